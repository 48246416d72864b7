"""Lessons, puzzles and the pages to read."""
