"""The settings in use and those in the save, where a later release may have put other values."""

from __future__ import annotations

from pocketlines.catalogue import GAMES
from pocketlines.fields import LAST_GAME
from pocketlines.save import DEFAULTS

_HIGHEST = (4, 3, 3, 1, 1, 0xFF)  # of those before LAST_GAME, in the order of `fields`


def usable(saved: bytearray) -> bytearray:
    """The settings that we know, with the default for any value that we don't."""
    settings = saved[: len(DEFAULTS)]
    for place in range(LAST_GAME + 1):
        if settings[place] > (len(GAMES) - 1 if place == LAST_GAME else _HIGHEST[place]):
            settings[place] = DEFAULTS[place]
    return settings
