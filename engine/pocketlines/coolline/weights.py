"""The Cool Line hint's weights, written by `pocketlines tune`."""

# What the hint goes on to score from a new cycle, by the rounds already played.
OUTLOOK = (13321, 12480, 10533, 9779, 8241, 6390, 6252, 3970, 1376, 1376)
