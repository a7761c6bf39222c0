"""The games: each one's name, which is also that of its folders, and its title."""

from __future__ import annotations

# A game's place in this list is its number in a save: add to the end, and never reorder.
GAMES = (
    ("lines", "Lines 98"),
    ("coolline", "Cool Line"),
)
NAMES = tuple(name for name, _ in GAMES)
TITLES = tuple(title for _, title in GAMES)
