"""What is particular to each game on screen, in a package that is named after it."""
