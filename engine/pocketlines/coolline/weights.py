"""The Cool Line hint's weights, written by `pocketlines tune`."""

# What the hint goes on to score from a new cycle, by the rounds already played.
OUTLOOK = (13206, 12204, 10362, 9594, 8104, 6302, 6098, 3931, 1361, 1361)
