"""Giving up the game in play, and beginning another in its place."""

from __future__ import annotations

from pocketlines.familiar import is_familiar
from pocketlines.fields import FAMILIAR, PRACTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host, Sitting


def begin(host: Host, play: Sitting, seed: int, option: int) -> None:
    """An option makes it a practice."""
    match = play.match
    if match.game.score:
        host.autosave.finish()
    saved = host.autosave.overview(play.number)
    known = is_familiar(host.settings, play.number, seed, match, saved.clean + saved.assisted)
    match.game.start(seed)
    if option:
        play.view.set_option(option)
    match.begin(PRACTICE if option else FAMILIAR if known else 0)
    play.view.point(match.cursor)
    host.autosave.begun()
