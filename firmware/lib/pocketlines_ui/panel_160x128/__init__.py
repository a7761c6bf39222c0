"""Where things go on a 160x128 colour panel. The sheets beside this file are its art.

Every panel's layout has these names. A place is (x of the middle, y of the top).
"""

WIDTH = 160
HEIGHT = 128
MONOCHROME = False

LINE = 10  # from one row of text to the next
MARGIN = 4
PADDING = 3  # from a highlight's edge to its text
BAR_RISE = 2  # how far a highlight starts above its text
BODY = 19  # where a page starts, under its heading
FOOTER = 118  # the row that names the buttons, or 0 if there is no room for it
LOGO = 5  # the top of the title's picture
CARD_WIDTH = 84  # the pause menu

BOARD = (0, 1, 126)  # left, top and side of the square that a board is centred in
STATS = ((143, 3, 143, 13), (143, 31, 143, 40), (143, 53, 143, 62))  # places: caption, value
PREVIEW = (143, 42)
SUM_CAPTION = 77  # the row above the sum, or 0 if there is no room for it
SUM = (143, 87)
LENS = None  # where to show the disc under the cursor, if the board's discs are too small
