"""The help of Cool Line. Tiles are numbered as in `view`."""

A_DOES = "move the disc"
B_DOES = "pause"
TAPS = "Tap a disc to move it to the gap."
PAGES = (
    (
        "The aim",
        "Turn the desert green. In each of 10 rounds, {choose} any disc to move it to the gap.",
        (7, 2, 0, 26, 21),
        (1,),
    ),
    (
        "Activation",
        "The disc that red faces turns counterclockwise, 1, 2 or 3 quarters. Its square greens.",
        (6, 22),
        (6, 9),
    ),
    (
        "A spent round",
        "If red faces the edge or the gap, nothing turns and the round scores 0.",
        (6, 0),
        (1,),
    ),
    (
        "The drive",
        "The turned disc passes it on, by the number on its far side, for up to 16 discs.",
        (6, 19, 27, 23, 26),
        (6, 6, 6, 6, 9),
    ),
    (
        "Left turn",
        "A 0, the edge or the gap sends the drive left. If that is blocked too, it ends.",
        (6, 27, 20),
        (6, 6, 5),
    ),
    (
        "Alignment",
        "Three or more in any line, with red facing one way, go green too.",
        (20, 24, 28),
        (4, 4, 4),
    ),
    (
        "Points",
        "Discs driven plus discs aligned, times the squares that went green.",
        (19, 23, 27, 9, 4),
        (),
    ),
    (
        "Complete",
        "All green: *10 on move 2 or 3, *2 on move 4. That or a 4th move resets to brown.",
        (18, 24, 17, 29, 23),
        (),
    ),
    (
        "Round 11",
        "If round 10 is the first move after a reset, you get one more round.",
        (3, 8, 0, 1, 10),
        (),
    ),
    (
        "Advice",
        "Drive 16 discs without turning one twice, and aim to complete on move 2 or 3.",
        (6, 19, 27, 23, 26),
        (6, 6, 6, 6, 9),
    ),
)
