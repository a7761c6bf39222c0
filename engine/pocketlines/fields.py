"""The parts of the save format that are needed during play (docs/save-format.md)."""

# Places in the settings. Add to the end: an older save then gets the default.
VOLUME = 0
BRIGHTNESS = 1
SPEED = 2
AIDS = 3
SYMBOLS = 4
LESSONS_OFFERED = 5  # a bit for each game
LAST_GAME = 6
PUZZLE = 7  # the one last opened
SOLVED = 8  # a bit for each puzzle
SOLVED_BYTES = 16

# The flags of a match. A high score keeps the first two.
UNDONE = 1
HINTED = 2
PRACTICE = 4
