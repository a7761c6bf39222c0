"""What a drive was built for. The build replaces this file; these values stand for "not known"."""

BOARD_FILE = ""  # the module to load, if not the one that is named after the board's ID
WIDTH = 0  # of the display that the art was drawn for, in its own pixels
HEIGHT = 0
ROTATION = -1  # of `board.DISPLAY` at power-on
SAVE_FILE_BYTES = 0  # of the save's file on the drive

# If not, the drive lacks the code for it.
MAY_APPEND = True
MAY_HAVE_CARD = True
MAY_HAVE_GLOBAL_PARTS = True  # as an owner's board file may; ours don't
