"""The first screen. A, pressed at once, goes on with the game last played."""

from __future__ import annotations

from microcontroller import reset

from pocketlines.catalogue import TITLES
from pocketlines.fields import LAST_GAME

from .. import panel
from ..loader import SCREENS, Loan, load, load_game
from ..saving.recovery import DAMAGED, NEWER, NO_COPY
from . import roles
from .game_preview import GamePreview
from .screen import DRAWING, IDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Host

_DAMAGED = "The save was damaged, perhaps by a power cut. Games and scores start afresh."
_NEWER = "The save is from a newer Pocket Lines. Install that to go on with it."
_NO_COPY = "Eject the drive and restart, to give the save a copy."
_BAD_FILE = "The save file needs mending. Run pocketlines install --mend"


class Title(GamePreview):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        logo = host.theme.sheet("logo")
        self.layer.grid(logo, (panel.WIDTH - logo.width) // 2, panel.LOGO)

        items = [self._game(number) for number in range(len(TITLES))]
        items.append(("Demo", self._offer_demos))
        items.append(("Settings", lambda: host.open("settings")))
        last = host.settings[LAST_GAME]
        saved = host.autosave.overview(last)
        self._continues = saved.started
        if saved.started:
            words = "Last game" if saved.over else "Continue"
            items.insert(0, (words, lambda: host.go("play", last)))
        top = panel.LOGO + logo.height + panel.BAR_RISE
        self.add_preview(last, saved, items, top, panel.HEIGHT)

    def load_ahead(self) -> Loan | None:
        """Continue's code loads while the player is reading."""
        if not self._continues:
            return None
        loan = Loan()
        load(SCREENS + "play")
        load_game(self.host.settings[LAST_GAME], "view")
        return loan

    def press(self, key: int) -> None:
        self.menu.press(key)

    def tick(self, elapsed_ms: int) -> int:
        autosave = self.host.autosave
        trouble = autosave.trouble
        if not trouble:
            return IDLE
        autosave.trouble = 0
        if trouble == DAMAGED:
            self.host.open("dialog", _DAMAGED, [("OK", autosave.start_afresh)])
        elif trouble == NEWER:
            choices: list[Item] = [
                ("Keep it; don't save", None),
                ("Erase it", autosave.start_afresh),
            ]
            self.host.open("dialog", _NEWER, choices)
        elif trouble == NO_COPY:
            self.host.open("dialog", _NO_COPY, [("Restart", reset), ("Later", None)], 1)
        else:
            self.host.open("dialog", _BAD_FILE)
        return DRAWING

    def _game(self, number: int) -> Item:
        return TITLES[number], lambda: self.host.open("game_menu", number), roles.GAME + number

    def _offer_demos(self) -> None:
        games = [self._demo(number) for number in range(len(TITLES))]
        self.host.open("dialog", "Watch the hint play", games + [("Back", None)], len(games))

    def _demo(self, number: int) -> Item:
        return TITLES[number], lambda: self.host.go("demo", number)
