A_DOES = "take"
B_DOES = "pause"
TAPS = "Tap a number to take it."
PAGES = (("The aim", "Take the three highest numbers.", (7, 8, 9), ()),)
