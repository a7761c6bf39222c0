"""What a shortcut does: it finds an item in the handheld's own menus, and chooses it."""

from dataclasses import dataclass

from pocketlines.catalogue import NAMES
from pocketlines.fields import LAST_GAME
from pocketlines_sim.player.pointer import NOTHING, Pointer
from pocketlines_ui.screens import roles

_AT_THE_END = ("result", "comparison")
_OVER_A_BOARD = ("pause", "more", "ending", "rewind")
_MENUS = (*_OVER_A_BOARD, "game_menu")  # those that a shortcut goes through
_MOST_TURNS = 6  # to let go of a ball, pause, go a level down and choose, with some to spare


@dataclass(frozen=True)
class Shortcut:
    role: int  # the item's
    key: str = ""  # what does the same in play, on a board that has such a key
    on_the_board: bool = True  # whether its result shows there, and not on a screen of its own


HINT = Shortcut(roles.HINT, "hint")
UNDO = Shortcut(roles.UNDO, "select")
REDO = Shortcut(roles.REDO, "redo")
NEW_GAME = Shortcut(roles.NEW_GAME, on_the_board=False)
HELP = Shortcut(roles.HELP, on_the_board=False)


class WayBack:
    """A page that a shortcut opened closes to where the player was, not to the menu that has it."""

    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._start = ""

    def run(self, shortcut: Shortcut) -> None:
        start = self._pointer.screen_name
        if run(self._pointer, shortcut) and not shortcut.on_the_board:
            self._start = start

    def follow(self) -> None:
        """Call after each frame, before it is shown."""
        pointer = self._pointer
        if self._start and pointer.screen_name in _MENUS:
            _close_menus(pointer, _MENUS, self._start)
            self._start = ""
        elif on_a_board(pointer):
            self._start = ""


def on_a_board(pointer: Pointer) -> bool:
    return pointer.screen_name == "play" or _b_undoes(pointer)


def run(pointer: Pointer, shortcut: Shortcut) -> bool:
    """Returns whether the item was found. If it wasn't, no menu is left open for it."""
    if pointer.screen and pointer.screen.explains:
        if shortcut == HINT:  # which is to see the next step
            return pointer.press("right")
        pointer.press("b")
        pointer.catch_up()
    if shortcut == UNDO and pointer.trying:  # the move on trial is the one to take back
        return pointer.press("b")
    start = pointer.screen_name
    if on_a_board(pointer) and shortcut.key in pointer.device.model.keys:
        return pointer.press(shortcut.key)
    if _b_undoes(pointer):
        return _where_b_undoes(pointer, shortcut)
    found = _seek(pointer, shortcut)
    if shortcut.on_the_board if found else start in ("play", *_AT_THE_END):
        _close_menus(pointer, _OVER_A_BOARD)
    return found


def _seek(pointer: Pointer, shortcut: Shortcut) -> bool:
    for _ in range(_MOST_TURNS):
        if pointer.choose_role(shortcut.role):
            return True
        if not shortcut.on_the_board and pointer.target_for(roles.MORE) != NOTHING:
            pointer.choose_role(roles.MORE)
        elif not shortcut.on_the_board and pointer.screen_name == "title":
            pointer.choose_role(_game_in_mind(pointer))
        elif pointer.screen_name in _AT_THE_END:
            pointer.press("a")
            pointer.catch_up()
        elif pointer.screen_name in ("play", "rewind", "more"):
            pointer.press("b")
            pointer.catch_up()
        else:
            break
    return False


def _b_undoes(pointer: Pointer) -> bool:
    return bool(pointer.screen and pointer.screen.b_undoes)


def _where_b_undoes(pointer: Pointer, shortcut: Shortcut) -> bool:
    """There, B takes back a move, and opens the menu only when there is none to take."""
    if shortcut == UNDO:
        pointer.press("b")
        pointer.catch_up()
        return not pointer.choose_role(roles.RESUME)
    if shortcut not in (HINT, NEW_GAME):
        return False
    for _ in range(_MOST_TURNS):
        if _b_undoes(pointer):
            pointer.press("start" if "start" in pointer.device.model.keys else "b")
            pointer.catch_up()
    return pointer.choose_role(shortcut.role)


def _game_in_mind(pointer: Pointer) -> int:
    """At the title: the role of the game that is lit, or else the one last played."""
    assert pointer.app
    games = range(roles.GAME, roles.GAME + len(NAMES))
    lit = [role for role in games if pointer.target_for(role) == pointer.app.screen.spot]
    return lit[0] if lit else games[pointer.app.settings[LAST_GAME] % len(games)]


def _close_menus(pointer: Pointer, menus: tuple[str, ...], until: str = "") -> None:
    for _ in range(_MOST_TURNS):
        if pointer.screen_name not in menus or pointer.screen_name == until:
            break
        pointer.press("b")
        pointer.catch_up()
