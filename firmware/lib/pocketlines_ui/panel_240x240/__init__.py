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
STATS = ((52, 3, 52, 18), (140, 3, 140, 22), (200, 3, 200, 22))
PREVIEW = (219, 46)
SUM_CAPTION = 46
SUM = (218, 68)
LENS = None
