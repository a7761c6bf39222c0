"""The most emulated milliseconds from a press to its last pixel, in the worse game."""

START = "`code.py`'s first line to the title"
CONTINUE = "Continue"
CURSOR = "A step of the cursor"
PAUSE = "Pause"
RESUME = "Resume"
UNDO = "Undo from the menu"
NEXT_PUZZLE = "The next puzzle"
HINT = "The slowest Cool Line hint"

TARGETS_MS = {
    START: {"hat": 900, "oled": 500},
    CONTINUE: {"hat": 750, "oled": 400},
    CURSOR: {"hat": 50, "oled": 35},
    PAUSE: {"hat": 200, "oled": 100},
    RESUME: {"hat": 200, "oled": 100},
    UNDO: {"hat": 250, "oled": 100},
    NEXT_PUZZLE: {"hat": 500},
    HINT: {"hat": 3000, "oled": 3000},
}

# A press that takes longer than the first must change a pixel within the second.
SLOW_MS = 200
HEARD_MS = 100
