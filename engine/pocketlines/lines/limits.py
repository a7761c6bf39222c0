"""Which bytes are safe to draw and to play on from: a save can hold any."""

from __future__ import annotations

from .rules import DROP, EDGE, PREVIEW, WALL

_POSITION_BYTES = 95
_CONTENTS = b"\0\1\2\3\4\5\6\7"  # of a cell: nothing, or a colour


def possible(position: bytes) -> bool:
    preview = position[PREVIEW : PREVIEW + DROP]
    return (
        len(position) == _POSITION_BYTES
        and position[EDGE] == WALL
        and not (position[:EDGE] + preview).strip(_CONTENTS)
        and all(preview)
    )
