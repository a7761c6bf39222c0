"""What a menu's item is for. Code finds an item by its role, so its words are free to change."""

NONE = 0
RESUME = 1
HINT = 2
UNDO = 3
REDO = 4
REPLAY = 5
MORE = 6
NEW_GAME = 7
HELP = 8
SETTINGS = 9
SCORES = 10
QUIT = 11
GAME = 12  # plus the game's number; so this comes last
