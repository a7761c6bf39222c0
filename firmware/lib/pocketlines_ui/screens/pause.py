"""The pause menu, which is the game-over card too."""

from __future__ import annotations

from pocketlines.fields import PRACTICE
from pocketlines_boards.handheld import NO_BATTERY, SELECT, START

from .. import panel
from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.menu import Menu
from ..draw.theme import ACCENT, CARD, DIM, GOOD, TEXT
from .game_screen import fresh_seed
from .screen import DRAWING, IDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Host, Sitting

_ENDINGS = ("GAME OVER", "NEW BEST!", "2ND BEST!", "3RD BEST!", "4TH BEST!", "5TH BEST!")


class Pause(Screen):
    covers = False

    def __init__(self, host: Host, play: Sitting, index: int) -> None:
        super().__init__(host)
        self._play = play
        self._index = index
        self.uncover()

    def uncover(self) -> None:
        self.layer.clear()
        play = self._play
        layer = self.layer
        game = play.match.game
        width = panel.CARD_WIDTH
        left = panel.WIDTH - width
        bottom = panel.HEIGHT - panel.LINE - panel.BAR_RISE
        play.view.summarise(layer, left - 1, bottom - 1)
        layer.card(left, 0, width, bottom)

        middle = left + width // 2
        y = panel.BAR_RISE
        facts = [(f"No. {game.seed}", DIM), (f"{game.score} pts", TEXT)]
        if game.over:
            facts.insert(0, (_ENDINGS[play.place], ACCENT))
            if play.place and panel.FOOTER:  # a panel with room for a footer has a line to spare
                facts.insert(0, (_ENDINGS[0], TEXT))
        elif play.match.flags & PRACTICE:
            facts.insert(0, ("PRACTICE", ACCENT))
        for text, ink in facts:
            layer.text(middle, y, text, ink)
            y += panel.LINE
        self.menu = Menu(
            layer, self.host.sound, self._items(), left, y - panel.BAR_RISE + 1, width, bottom
        )
        self.menu.select(self._index)

        layer.card(0, bottom, panel.WIDTH, panel.HEIGHT - bottom)
        y = panel.HEIGHT - panel.LINE + panel.BAR_RISE // 2
        # Each has room for the longest of the notes in `tick`.
        self._safe = layer.label(panel.MARGIN, y, 18, GOOD, FLUSH_LEFT)
        self._unsafe = layer.label(panel.MARGIN, y, 18, DIM, FLUSH_LEFT)
        self._unsaved: bool | None = None
        battery = self.host.handheld.battery
        percent = battery.percent() if battery else NO_BATTERY
        if percent != NO_BATTERY:
            self._draw_battery(percent, y)

    def press(self, key: int) -> None:
        if key == START:
            self.host.close()
        elif key == SELECT:
            self._rewind(True)
        else:
            super().press(key)

    def tick(self, elapsed_ms: int) -> int:
        autosave = self.host.autosave
        if autosave.unsaved == self._unsaved:
            return IDLE
        self._unsaved = autosave.unsaved
        warning = b"Saving is off" if autosave.locked else b"Saving..." if autosave.unsaved else b""
        self._unsafe.show(warning)
        self._safe.show(b"" if warning else b"Safe to switch off")
        return DRAWING

    def _items(self) -> list[Item]:
        host = self.host
        play = self._play
        history = play.match.history
        items: list[Item] = [("Undo", (lambda: self._rewind(True)) if history.index else None)]
        if play.match.game.over:
            items.insert(0, ("Play again", self._again))
            items.append(("Scores", lambda: self._aside().open("scores", play.number)))
        else:
            ahead = history.index < history.length
            items += [
                ("Redo", (lambda: self._rewind(False)) if ahead else None),
                ("Hint", self._hint),
                ("Resume", host.close),
                ("New game", self._ask_first),
                ("Help", lambda: self._aside().open("help", play.number)),
            ]
        return items + [
            ("Settings", lambda: self._aside().open("settings")),
            ("Record", lambda: self._aside().open("printer", history)),
            ("Quit", lambda: host.go("title")),
        ]

    def _aside(self) -> Host:
        """Give up this screen's RAM, for one that will cover it."""
        self._index = self.spot
        self.menu = None
        self.layer.clear()
        return self.host

    def _rewind(self, back: bool) -> None:
        self.host.close()
        self.host.open("rewind", self._play, back)

    def _hint(self) -> None:
        self.host.close()
        self._play.think()  # which takes this menu's place in RAM

    def _again(self) -> None:
        play = self._play
        play.begin(fresh_seed(), play.view.option() if play.match.flags & PRACTICE else 0)
        self.host.close()

    def _ask_first(self) -> None:
        choices: list[Item] = [("Keep playing", None), ("Start a new game", self._again)]
        self._aside().open("dialog", "Give up this game?", choices)

    def _draw_battery(self, percent: int, y: int) -> None:
        layer = self.layer
        unit = layer.theme.font.width
        height = layer.theme.font.height * 7 // 8
        left = panel.WIDTH - panel.MARGIN - 2 * unit
        layer.text(left - 1, y, f"{percent}%", DIM, FLUSH_RIGHT)
        layer.box(left, y, 2 * unit, height, DIM)
        layer.box(left + 2 * unit, y + height // 3, 1, height - height // 3 * 2, DIM)
        layer.box(left + 1, y + 1, 2 * unit - 2, height - 2, CARD)
        layer.box(left + 2, y + 2, 1 + (2 * unit - 5) * percent // 100, height - 4, GOOD)
