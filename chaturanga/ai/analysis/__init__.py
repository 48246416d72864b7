"""Each side's chances in a position, and what the throws and the moves of a game did to them."""
