"""Where things go on a 240x240 colour panel. `panel_160x128` explains the names."""

WIDTH = 240
HEIGHT = 240
MONOCHROME = False

LINE = 18
MARGIN = 8
PADDING = 6
BAR_RISE = 4
BODY = 40
FOOTER = 221
LOGO = 16
CARD_WIDTH = 132

BOARD = (0, 42, 198)
STATS = ((99, 3, 99, 18), (28, 5, 28, 23), (170, 5, 170, 23))
PREVIEW = (219, 46)
SUM_CAPTION = 46
SUM = (219, 68)
LENS = None
