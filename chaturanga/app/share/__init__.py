"""Taking a game out: a link, PGN, FEN, a picture, or code for another page."""
