"""Where things go on the panel in hand. The build makes this module, and the sheets of art.

Text is placed by its middle and its top, NAME_X and NAME_Y; a picture by NAME_LEFT and NAME_TOP.
A name that ends in FONT is that of a sheet, which may stop at Z unless the name ends in PROSE_FONT.
docs/panels.md says how they are all chosen.
"""

FOLDER: str  # of the sheets, with its last slash

WIDTH: int
HEIGHT: int
SCALE: int  # pixels of the display, each way, to one of the units used here
MONOCHROME: bool
TOUCH: bool
LARGE: bool  # whether the short side is 200 or more

# Text and menus.
FONT_WIDTH: int
FONT_HEIGHT: int
COLUMNS: int  # of text between the margins: 20 or more
LINE: int  # from one row of text to the next
ROW: int  # from one item of a menu to the next
ROW_RISE: int  # how far an item's bar starts above its text
MARGIN: int
PADDING: int  # from a highlight's edge to its text
BAR_RISE: int  # the least space above or below a row of text
BODY: int  # where a page starts, under its heading
FOOTER: int  # the row that names the buttons, or 0 if there is no room for it
LOGO: int  # the top of the title's picture
CARD_WIDTH: int  # the pause menu, which on a wide panel covers all that is beside the board
CARD_TOP: int
CARD_BOTTOM: int  # unless it has to reach a status at the foot of the panel

# The title and its like.
MINI: int  # the side of the square that holds a board drawn with a game's `_mini` sheet
MINI_X: int  # the middle of that, and of ten characters under it
MENU_LEFT: int
MENU_WIDTH: int
MENU_BELOW: bool  # whether the menu is under those, or else beside them

# Every game's playing screen.
BOARD_LEFT: int  # of the square that a board is centred in
BOARD_TOP: int
BOARD_SIDE: int
NARROW_DIGITS: str  # the sheet for a long score
SCORE_ABOVE: bool  # whether the score is above the board, or else beside it
SCORE_CAPTION_X: int  # five characters
SCORE_CAPTION_Y: int
SCORE_X: int
SCORE_Y: int
RESULT_X: int  # two rows of five characters, over what is hidden once a game has ended
RESULT_Y: int
PAUSE_X: int  # the top left of the `pause` sheet's tile, on a touch panel
PAUSE_Y: int
PAUSE_SIZE: int

# Lines.
NEXT_X: int  # or 0, if there is no room for the caption
NEXT_Y: int
PREVIEW_LEFT: int
PREVIEW_TOP: int
PREVIEW_COLUMNS: int
PREVIEW_ROWS: int

# Cool Line. Where the tally numbers the rounds, ROUND_X may be 0: there is no counter of them.
PROGRESS_FONT: str
ROUND_CAPTION_X: int
ROUND_CAPTION_Y: int
ROUND_X: int
ROUND_Y: int
MOVE_CAPTION_X: int
MOVE_CAPTION_Y: int
MOVE_X: int
MOVE_Y: int

SUM_FONT: str  # of the terms and the points
FACTOR_FONT: str  # of the caption and the two factors
SUM_CAPTION_X: int  # or 0, if there is no room for it
SUM_CAPTION_Y: int
TERMS_X: int
TERMS_Y: int
GREENED_X: int
GREENED_Y: int
MULTIPLIER_X: int
MULTIPLIER_Y: int
POINTS_X: int
POINTS_Y: int

TALLY_IN_PLAY: bool  # whether the rounds' points are beside the board, or else one press away
TALLY_RESULT_X: int  # as RESULT_X, but clear of the tally
TALLY_RESULT_Y: int
TALLY_LEFT: int
TALLY_TOP: int
TALLY_ROWS: int  # of one list; if they are too few, other lists stand beside it
TALLY_COLUMNS: int  # of one list: five for the points, and any more for the round's number

LENS_SIZE: int  # of the disc under the cursor, or 0 if the board's own show all four numbers
LENS_LEFT: int
LENS_TOP: int

# Cool Line's lesson and puzzles: the board, a note, and any room that is left. None overlap.
STUDY_SHEET: str  # its marks are in the sheet of that name with `_marks`
STUDY_LEFT: int
STUDY_TOP: int
STUDY_PITCH: int
STUDY_NUMBERED: bool  # whether its discs show all four numbers, or only the red one
NOTE_PROSE_FONT: str
NOTE_LEFT: int
NOTE_TOP: int
NOTE_COLUMNS: int
NOTE_ROWS: int
NOTE_PITCH: int  # from one character to the next
NOTE_LINE: int
ASIDE_LEFT: int
ASIDE_TOP: int
ASIDE_WIDTH: int  # or 0
ASIDE_HEIGHT: int
