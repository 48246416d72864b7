"""Analysis: the chances in any position, the review of a whole game, and its mistakes as puzzles."""
