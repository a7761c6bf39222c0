"""The first screen."""

from __future__ import annotations

from pocketlines.catalogue import TITLES
from pocketlines.fields import LAST_GAME

from .. import panel
from ..draw.menu import Menu
from ..draw.theme import DIM
from .screen import DRAWING, IDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Host

_DAMAGED = "The save was damaged, perhaps by a power cut. Games and scores start afresh."
_NEWER = "The save is from a newer Pocket Lines. Install that to go on with it."
_MENU_COLUMNS = 15


class Title(Screen):
    menu: Menu

    def __init__(self, host: Host, first_time: bool = False) -> None:
        super().__init__(host)
        self._first_time = first_time
        logo = host.theme.sheet("logo")
        self.layer.grid(logo, (panel.WIDTH - logo.width) // 2, panel.LOGO)

        items = [self._game(number) for number in range(len(TITLES))]
        items.append(("Demo", self._offer_demos))
        items.append(("Settings", lambda: host.open("settings")))
        items.append(("Diagnostics", lambda: host.open("diagnostics")))
        last = host.settings[LAST_GAME]
        saved = host.autosave.overview(last)
        note = "No saved games"  # which is news, after a power cut in mid-save
        if saved.started:
            score = saved.score
            words = "Last game" if score is None else "Continue"
            items.insert(0, (words, lambda: host.go("play", last)))
            note = TITLES[last] + (", finished" if score is None else f", {score} pts")
        top = panel.LOGO + logo.height
        bottom = panel.FOOTER or panel.HEIGHT - panel.LINE
        if bottom - top > len(items) * panel.LINE:
            self.layer.text(panel.WIDTH // 2, bottom, note, DIM)
        else:
            bottom = panel.HEIGHT
        width = _MENU_COLUMNS * host.theme.font.width
        top += max(bottom - top - len(items) * panel.LINE, 0) // 2
        self.menu = Menu(
            self.layer, host.sound, items, (panel.WIDTH - width) // 2, top, width, bottom
        )

    def press(self, key: int) -> None:
        self.menu.press(key)

    def tick(self, elapsed_ms: int) -> int:
        if not self._first_time:
            return IDLE
        self._first_time = False
        autosave = self.host.autosave
        if autosave.damaged:
            self.host.open("dialog", _DAMAGED)
        elif autosave.locked:
            choices: list[Item] = [("Keep it; don't save", None), ("Erase it", autosave.unlock)]
            self.host.open("dialog", _NEWER, choices)
        return DRAWING

    def _game(self, number: int) -> Item:
        return TITLES[number], lambda: self.host.open("lobby", number)

    def _offer_demos(self) -> None:
        games = [self._demo(number) for number in range(len(TITLES))]
        self.host.open("dialog", "Watch the hint play", games + [("Back", None)], len(games))

    def _demo(self, number: int) -> Item:
        return TITLES[number], lambda: self.host.go("demo", number)
