"""What the desktop knows of each game: a folder a game, behind `kit.Kit`, listed in `registry`."""
