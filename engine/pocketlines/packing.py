"""A match as bytes (docs/save-format.md). Those that version 1.0.0 packed are read too."""

from __future__ import annotations

from . import _format1
from ._packed import COMPACT, parse
from ._resuming import resume
from ._settling import check_for
from ._stowing import stow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .match import Match


def pack(match: Match) -> bytes:
    return stow(match).to_bytes()


def unpack(match: Match, data: bytes) -> None:
    """Make a match of the same game into the one that was packed, or raise ValueError."""
    game = match.game
    try:
        if data[0] & COMPACT:
            packed = parse(data)
        else:
            packed = _format1.parse(data, len(game.position), game.MOVE_BYTES)
        resume(match, packed, check_for(game.NAME))
    except IndexError as error:
        raise ValueError("not a match") from error
