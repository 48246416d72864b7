"""What the features share: the state of one board, its handling, narration and effects."""
