"""Where things go on a 128x64 monochrome panel. `panel_160x128` explains the names."""

WIDTH = 128
HEIGHT = 64
MONOCHROME = True

LINE = 8
MARGIN = 1
PADDING = 1
BAR_RISE = 1
BODY = 11
FOOTER = 0
LOGO = 1
CARD_WIDTH = 65

BOARD = (0, 0, 63)
STATS = ((80, 3, 113, 1), (78, 14, 113, 14), (78, 22, 113, 22))
PREVIEW = (80, 24)
SUM_CAPTION = 0
SUM = (78, 32)
LENS = (112, 32)
