"""The Cool Line hint's weights. Written by `pocketlines tune coolline`."""

# What the hint goes on to score from a new cycle, by the rounds already played.
OUTLOOK = (13314, 12498, 10499, 9848, 8333, 6357, 6196, 4011, 1504, 1504)
