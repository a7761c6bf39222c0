"""The first screen."""

from __future__ import annotations

from pocketlines.catalogue import TITLES
from pocketlines.fields import LAST_GAME
from pocketlines.packing import unfinished_score

from ..draw.menu import Menu
from ..draw.theme import DIM
from ..system.store import Store
from .screen import DRAWING, IDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..draw.menu import Item

_DAMAGED = "The save was damaged, perhaps by a power cut. Games and scores start afresh."
_NEWER = "The save is from a newer Pocket Lines. Install that to go on with it."
_MENU_COLUMNS = 15


class Title(Screen):
    menu: Menu

    def __init__(self, app: App, first_time: bool = False) -> None:
        super().__init__(app)
        self._first_time = first_time
        layout = self.layout
        logo = app.theme.sheet("logo")
        self.layer.grid(logo, (layout.WIDTH - logo.width) // 2, layout.LOGO)

        items = [self._game(number) for number in range(len(TITLES))]
        items.append(("Demo", self._offer_demos))
        items.append(("Settings", lambda: app.open("settings")))
        items.append(("Diagnostics", lambda: app.open("diagnostics")))
        last = app.settings[LAST_GAME]
        slot = Store(app.handheld).save.slots[last]
        note = "No saved games"  # which is news, after a power cut in mid-save
        if slot.match:
            score = unfinished_score(slot.match)
            words = "Last game" if score is None else "Continue"
            items.insert(0, (words, lambda: app.go("play", last)))
            note = TITLES[last] + (", finished" if score is None else f", {score} pts")
        top = layout.LOGO + logo.height
        bottom = layout.FOOTER or layout.HEIGHT - layout.LINE
        if bottom - top > len(items) * layout.LINE:
            self.layer.text(layout.WIDTH // 2, bottom, note, DIM)
        else:
            bottom = layout.HEIGHT
        width = _MENU_COLUMNS * app.theme.font.width
        top += max(bottom - top - len(items) * layout.LINE, 0) // 2
        self.menu = Menu(self, items, (layout.WIDTH - width) // 2, top, width, bottom)

    def press(self, key: int) -> None:
        self.menu.press(key)

    def tick(self, elapsed_ms: int) -> int:
        if not self._first_time:
            return IDLE
        self._first_time = False
        autosave = self.app.autosave
        if autosave.damaged:
            self.app.open("dialog", _DAMAGED)
        elif autosave.locked:
            choices = [("Keep it; don't save", None), ("Erase it", self._unlock)]
            self.app.open("dialog", _NEWER, choices)
        return DRAWING

    def _unlock(self) -> None:
        autosave = self.app.autosave
        autosave.locked = False
        autosave.damaged = autosave.unsaved = True  # so that it is written over at the first chance

    def _game(self, number: int) -> Item:
        return TITLES[number], lambda: self.app.open("lobby", number)

    def _offer_demos(self) -> None:
        games = [self._demo(number) for number in range(len(TITLES))]
        self.app.open("dialog", "Watch the hint play", games + [("Back", None)], len(games))

    def _demo(self, number: int) -> Item:
        return TITLES[number], lambda: self.app.go("demo", number)
