"""The words of the log that follows a frame on an RP2040 or RP2350 (docs/save-format.md).

A word is `kind * OPERANDS + operand`, which takes 13 bits, in two bytes. The first byte holds the
low eight and is written first. The second is one of `SEALS`.
"""

OPERANDS = 81

# A kind below OPERANDS is the high byte of a move, and the operand is its low byte. Then:
UNDO = 81  # the operand is the cursor's cell
CURSOR = 82  # likewise
FLAGS = 83  # the match's flags
DROP = 84  # the history has let go of its oldest span
OPEN = 85  # a log's first word

# A note is a word, as many bytes as its operand says, and then COMMIT.
SETTING = 90  # its place and its value
DEAL = 91  # the seed
ENTRY = 92  # the score
CHECKPOINT = 93  # the span's number and the squeezed position
MATCH = 94  # a whole new match, where a seed is not enough

WORD_BYTES = 2
BLANK = 0xFF
COMMIT = 0

# For each value of the high five bits: those bits, then a count of the zeros among them. A write
# that is cut short leaves ones where zeros should be, which lowers the one and raises the other.
SEAL_SHIFT = 3
SEALS = (
    b"\x05\x0c\x14\x1b\x24\x2b\x33\x3a\x44\x4b\x53\x5a\x63\x6a\x72\x79"
    b"\x84\x8b\x93\x9a\xa3\xaa\xb2\xb9\xc3\xca\xd2\xd9\xe2\xe9\xf1\xf8"
)

OPENING = b"\xe5\xd2"  # the bytes of the word OPEN
