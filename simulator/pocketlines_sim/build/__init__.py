"""Making the files that a board's drive gets."""
