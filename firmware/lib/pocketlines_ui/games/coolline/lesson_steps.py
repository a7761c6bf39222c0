"""The steps of Cool Line's lesson, from deals in which a move shows one rule by itself."""

STEPS = (
    (
        26,
        (8,),
        "Go to the marked disc and press {A} to move it to the gap. Watch its red sector.",
        "Red 2 turned the next disc counterclockwise by 2 quarters, and greened its square.",
    ),
    (
        296,
        (11,),
        "A turned disc turns the next one on, by the number on that side: a drive.",
        "It drove 3 discs and greened 3 squares: 3*3=9 points. A drive can reach 16.",
    ),
    (
        8363,
        (1,),
        "A 0, the edge or the gap blocks a drive. It then tries a left turn.",
        "It met a 0 and turned left. It ended when ahead and left were both blocked.",
    ),
    (
        165,
        (6,),
        "Three discs in any line, with red facing the same way, are aligned.",
        "They go green and add to the drive, so this made (1+3)*3=12 points.",
    ),
    (
        2,
        (20, 14),
        "Green all 25 squares on move 2 or 3 for a Complete: ten times the points.",
        "A Complete or a 4th move resets to brown. You have 10 rounds. Good luck!",
    ),
)
