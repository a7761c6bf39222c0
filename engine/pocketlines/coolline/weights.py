"""The Cool Line hint's weights. Written by `pocketlines tune coolline`."""

# What the hint goes on to score from a new cycle, by the rounds already played.
OUTLOOK = (13360, 12550, 10580, 9810, 8302, 6416, 6288, 3976, 1376, 1376)
