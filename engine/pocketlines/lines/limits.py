"""Which bytes are safe to draw and to play on from: a save can hold any."""

from __future__ import annotations

from .rules import COLOURS, DROP, EDGE, PREVIEW, WALL

_POSITION_BYTES = 95


def possible(position: bytes) -> bool:
    preview = position[PREVIEW : PREVIEW + DROP]
    return (
        len(position) == _POSITION_BYTES
        and position[EDGE] == WALL
        and max(position[:EDGE] + preview) <= COLOURS
        and all(preview)
    )
