"""Starting a new game from a menu."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from ..saving.saved_games import Overview
    from .seams import Host


def deal(host: Host, number: int, saved: Overview, seed: int, option: int = 0) -> None:
    """Ask first, if that would give up the `saved` game."""

    def play() -> None:
        host.go("play", number, seed, option)

    if saved.started and not saved.over:
        choices: list[Item] = [("Keep it", None), ("Start a new game", play)]
        host.open("dialog", f"Give up your game?\nIt has {saved.score} points.", choices)
    else:
        play()
