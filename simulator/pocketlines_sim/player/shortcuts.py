"""What a shortcut does: it finds an item in the handheld's own menus, and chooses it."""

from dataclasses import dataclass

from pocketlines.catalogue import TITLES
from pocketlines.fields import LAST_GAME
from pocketlines_sim.player.pointer import NOTHING, Pointer

_OVER_A_BOARD = ("pause", "more", "ending", "rewind")
_MORE = "More"
_MOST_TURNS = 6  # to let go of a ball, pause, go a level down and choose, with some to spare


@dataclass(frozen=True)
class Shortcut:
    names: tuple[str, ...]  # the item's, in the menus that have it
    key: str = ""  # what does the same in play, on a board that has such a key
    on_the_board: bool = True  # whether its result shows there, and not on a screen of its own


HINT = Shortcut(("Hint",), "hint")
UNDO = Shortcut(("Undo",), "select")
REDO = Shortcut(("Redo",), "redo")
NEW_GAME = Shortcut(("New game", "New deal", "Retry"), on_the_board=False)
HELP = Shortcut(("Help",), on_the_board=False)


def run(pointer: Pointer, shortcut: Shortcut) -> bool:
    """Returns whether the item was found. If it wasn't, no menu is left open for it."""
    start = pointer.screen_name
    if start in ("play", "puzzle") and shortcut.key in pointer.device.model.keys:
        return pointer.press(shortcut.key)
    if start == "puzzle":
        return _in_a_puzzle(pointer, shortcut)
    found = _seek(pointer, shortcut)
    if shortcut.on_the_board if found else start in ("play", "result"):
        _close_menus(pointer)
    return found


def _seek(pointer: Pointer, shortcut: Shortcut) -> bool:
    for _ in range(_MOST_TURNS):
        if any(map(pointer.choose_named, shortcut.names)):
            return True
        if not shortcut.on_the_board and pointer.target_named(_MORE) != NOTHING:
            pointer.choose_named(_MORE)
        elif not shortcut.on_the_board and pointer.screen_name == "title":
            pointer.choose_named(_game_in_mind(pointer))
        elif pointer.screen_name == "result":
            pointer.press("a")
            pointer.catch_up()
        elif pointer.screen_name in ("play", "rewind", "more"):
            pointer.press("b")
            pointer.catch_up()
        else:
            break
    return False


def _in_a_puzzle(pointer: Pointer, shortcut: Shortcut) -> bool:
    """There, B takes back a move, and opens the menu only when there is none to take."""
    if shortcut == UNDO:
        pointer.press("b")
        pointer.catch_up()
        return not pointer.choose_named("Resume")
    if shortcut not in (HINT, NEW_GAME):
        return False
    for _ in range(_MOST_TURNS):
        if pointer.screen_name == "puzzle":
            pointer.press("start" if "start" in pointer.device.model.keys else "b")
            pointer.catch_up()
    return any(map(pointer.choose_named, shortcut.names))


def _game_in_mind(pointer: Pointer) -> str:
    """At the title: the game that is lit, or else the one last played."""
    assert pointer.app
    lit = [title for title in TITLES if pointer.target_named(title) == pointer.app.screen.spot]
    return lit[0] if lit else TITLES[pointer.app.settings[LAST_GAME] % len(TITLES)]


def _close_menus(pointer: Pointer) -> None:
    for _ in range(_MOST_TURNS):
        if pointer.screen_name not in _OVER_A_BOARD:
            break
        pointer.press("b")
        pointer.catch_up()
