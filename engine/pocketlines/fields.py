"""The parts of the save format that are needed during play (docs/save-format.md)."""

# Places in the settings. Add to the end: an older save then gets the default.
VOLUME = 0
BRIGHTNESS = 1
SPEED = 2
AIDS = 3  # a bit for each game
SYMBOLS = 4
LESSONS_OFFERED = 5  # a bit for each game
LAST_GAME = 6
PUZZLE = 7  # the one last opened
SOLVED = 8  # a bit for each puzzle
SOLVED_BYTES = 16
# For each game, 1 more than the seed that the hint was last watched on, or 0.
WATCHED = SOLVED + SOLVED_BYTES
WATCHED_BYTES = 3  # of each, low byte first
MOST_GAMES = 8
SETTINGS_BYTES = WATCHED + MOST_GAMES * WATCHED_BYTES

# The flags of a match.
UNDONE = 1
HINTED = 2
PRACTICE = 4
FAMILIAR = 16  # the player had just played this deal, or watched the hint play it
ASSISTED = UNDONE | HINTED | FAMILIAR  # a high score keeps these

# The second byte of a word of the log. For each value of the word's high five bits: those bits,
# then a count of the zeros among them. A write that is cut short leaves ones where zeros should be,
# which lowers the one and raises the other.
SEAL_SHIFT = 3
SEALS = (
    b"\x05\x0c\x14\x1b\x24\x2b\x33\x3a\x44\x4b\x53\x5a\x63\x6a\x72\x79"
    b"\x84\x8b\x93\x9a\xa3\xaa\xb2\xb9\xc3\xca\xd2\xd9\xe2\xe9\xf1\xf8"
)

# The save's file on the drive. Its size says what it holds.
FILE_NAME = "pocketlines.sav"
COPIES_FILE_BYTES = 20 * 1024  # two copies of the save
BRIEF_FILE_BYTES = 40 * 1024  # two copies without the matches, on flash that erases 8 KB at a time
RING_FILE_BYTES = 256 * 1024  # two copies, and a ring of sectors for the log
