"""A save with its log worked in, and brought up to date by the rules. A board does less."""

from __future__ import annotations

from importlib import import_module

from . import _words as words
from . import catalogue
from ._log import Replay
from ._packed import parse
from ._resuming import resume
from ._stowing import stow
from .match import Match
from .save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._buffers import Image
    from ._resuming import Check
    from .save import Slot


def check_for(name: str) -> Check:
    """A game's test of positions that come from outside. Without one, any will pass."""
    try:
        possible: Check = import_module(f"pocketlines.{name}.limits").possible
    except ImportError:
        return bool
    return possible


def with_log(payload: bytes, image: Image, start: int) -> tuple[bytes, int]:
    """A frame's payload as the log at `start` leaves it, and the bytes of that log."""
    try:
        save = Save(payload)
    except ValueError:
        return payload, 0
    end = start
    if image[start : start + words.WORD_BYTES] == words.OPENING:
        end = Replay(save, image, start).end
    settled = [_settle(slot, name) for name, slot in zip(catalogue.NAMES, save.slots)]
    return save.pack() if end > start or any(settled) else payload, end - start


def _settle(slot: Slot, name: str) -> bool:
    """Bring a match up to date, if logged moves have left it otherwise."""
    try:
        packed = parse(slot.match)
        if packed.present:
            return False
        match = Match(import_module(f"pocketlines.{name}.rules").Rules())
        resume(match, packed, check_for(name))
    except (ValueError, IndexError):  # there is none, or none that can be played
        return False
    if match.game.over:  # the power may have gone just after the last move
        slot.enter(match)
    slot.match = stow(match).to_bytes()
    return True
