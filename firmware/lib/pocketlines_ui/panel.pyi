"""Where things go on the panel in hand. The build makes this module, and the sheets of art."""

FOLDER: str  # of the sheets, with its last slash

WIDTH: int
HEIGHT: int
SCALE: int  # pixels of the display, each way, to one of the units used here
MONOCHROME: bool
TOUCH: bool

LINE: int  # from one row of text to the next
ROW: int  # from one item of a menu to the next
MARGIN: int
PADDING: int  # from a highlight's edge to its text
BAR_RISE: int  # how far a highlight starts above its text
BODY: int  # where a page starts, under its heading
FOOTER: int  # the row that names the buttons, or 0 if there is no room for it
LOGO: int  # the top of the title's picture
CARD_WIDTH: int  # the pause menu

# A place is (x of the middle, y of the top).
BOARD: tuple[int, int, int]  # left, top and side of the square that a board is centred in
STATS: tuple[tuple[int, int, int, int], ...]  # places: caption, value
PREVIEW: tuple[int, int]
SUM_CAPTION: int  # the row above the sum, or 0 if there is no room for it
SUM: tuple[int, int]
LENS: tuple[int, int] | None  # the disc under the cursor, if the board's discs are too small
