"""The layouts of the three panel sizes. `panel.pyi` explains the names."""

import board

_SIZES = {"pimoroni_picosystem": "240x240", "raspberry_pi_pico": "128x64"}
_size = _SIZES.get(board.board_id, "160x128")

FOLDER = "/lib/pocketlines_ui/panel_" + _size + "/"
SCALE = 1
TOUCH = False

if _size == "160x128":
    WIDTH = 160
    HEIGHT = 128
    MONOCHROME = False
    LINE = 10
    MARGIN = 4
    PADDING = 3
    BAR_RISE = 2
    BODY = 19
    FOOTER = 118
    LOGO = 5
    CARD_WIDTH = 84
    BOARD = (0, 1, 126)
    STATS = ((143, 3, 143, 13), (143, 31, 143, 40), (143, 53, 143, 62))
    PREVIEW = (143, 42)
    SUM_CAPTION = 77
    SUM = (143, 87)
    LENS = None
elif _size == "240x240":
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
else:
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
ROW = LINE
