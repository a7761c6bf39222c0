"""The pause menu, which is the game-over card too."""

from __future__ import annotations

from pocketlines.catalogue import Loan, part
from pocketlines.fields import PRACTICE
from pocketlines_boards.handheld import SELECT, START

from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.menu import Menu
from ..draw.theme import ACCENT, CARD, DIM, GOOD, TEXT
from .game_screen import fresh_seed
from .screen import DRAWING, IDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..draw.menu import Item
    from .play import Play

_ENDINGS = ("GAME OVER", "NEW BEST!", "2ND BEST!", "3RD BEST!", "4TH BEST!", "5TH BEST!")


class Pause(Screen):
    covers = False

    def __init__(self, app: App, play: Play, index: int) -> None:
        super().__init__(app)
        self._play = play
        self._index = index
        self.uncover()

    def uncover(self) -> None:
        self.layer.clear()
        play = self._play
        layout = self.layout
        layer = self.layer
        game = play.game
        width = layout.CARD_WIDTH
        left = layout.WIDTH - width
        bottom = layout.HEIGHT - layout.LINE - layout.BAR_RISE
        play.view.summarise(layer, left - 1, bottom - 1)
        layer.card(left, 0, width, bottom)

        middle = left + width // 2
        y = layout.BAR_RISE
        facts = [(f"No. {game.seed}", DIM), (f"{game.score} pts", TEXT)]
        if game.over:
            facts.insert(0, (_ENDINGS[play.place], ACCENT))
            if play.place and layout.FOOTER:  # a panel with room for a footer has a line to spare
                facts.insert(0, (_ENDINGS[0], TEXT))
        elif play.match.flags & PRACTICE:
            facts.insert(0, ("PRACTICE", ACCENT))
        for text, ink in facts:
            layer.text(middle, y, text, ink)
            y += layout.LINE
        self.menu = Menu(self, self._items(), left, y - layout.BAR_RISE + 1, width, bottom)
        self.menu.select(self._index)

        layer.card(0, bottom, layout.WIDTH, layout.HEIGHT - bottom)
        y = layout.HEIGHT - layout.LINE + layout.BAR_RISE // 2
        # Each has room for the longest of the notes in `tick`.
        self._safe = layer.label(layout.MARGIN, y, 18, GOOD, FLUSH_LEFT)
        self._unsafe = layer.label(layout.MARGIN, y, 18, DIM, FLUSH_LEFT)
        self._unsaved: bool | None = None
        battery = self.app.handheld.battery
        if battery:
            self._draw_battery(battery.percent(), y)

    def press(self, key: int) -> None:
        if key == START:
            self.app.close()
        elif key == SELECT:
            self._rewind(True)
        else:
            super().press(key)

    def tick(self, elapsed_ms: int) -> int:
        autosave = self.app.autosave
        if autosave.unsaved == self._unsaved:
            return IDLE
        self._unsaved = autosave.unsaved
        warning = b"Saving is off" if autosave.locked else b"Saving..." if autosave.unsaved else b""
        self._unsafe.show(warning)
        self._safe.show(b"" if warning else b"Safe to switch off")
        return DRAWING

    def _items(self) -> list[Item]:
        app = self.app
        play = self._play
        history = play.match.history
        items: list[Item] = [("Undo", (lambda: self._rewind(True)) if history.index else None)]
        if play.game.over:
            items.insert(0, ("Play again", self._again))
            items.append(("Scores", lambda: self._visit("scores", play.number)))
        else:
            ahead = history.index < history.length
            items += [
                ("Redo", (lambda: self._rewind(False)) if ahead else None),
                ("Hint", self._hint),
                ("Resume", app.close),
                ("New game", self._ask_first),
                ("Help", lambda: self._visit("help", play.number)),
            ]
        return items + [
            ("Settings", lambda: self._visit("settings")),
            ("Record", lambda: self._visit("printer", history)),
            ("Quit", lambda: app.go("title")),
        ]

    def _visit(self, name: str, *arguments: object) -> None:
        """Open a screen that covers this one, which gives up its RAM meanwhile."""
        self._index = self.menu.index  # type: ignore[union-attr]
        self.menu = None
        self.layer.clear()
        self.app.open(name, *arguments)

    def _rewind(self, back: bool) -> None:
        self.app.close()
        self.app.open("rewind", self._play, back)

    def _hint(self) -> None:
        self.app.close()
        play = self._play
        with Loan():  # the hint takes this menu's place in RAM
            play.hint = part(play.game.NAME, "hint").Hint(play.game)
        play.hint.start()

    def _again(self) -> None:
        play = self._play
        play.begin(fresh_seed(), play.view.option() if play.match.flags & PRACTICE else 0)
        self.app.close()

    def _ask_first(self) -> None:
        choices = [("Keep playing", None), ("Start a new game", self._again)]
        self._visit("dialog", "Give up this game?", choices)

    def _draw_battery(self, percent: int, y: int) -> None:
        layer = self.layer
        unit = layer.theme.font.width
        height = layer.theme.font.height * 7 // 8
        left = self.layout.WIDTH - self.layout.MARGIN - 2 * unit
        layer.text(left - 1, y, f"{percent}%", DIM, FLUSH_RIGHT)
        layer.box(left, y, 2 * unit, height, DIM)
        layer.box(left + 2 * unit, y + height // 3, 1, height - height // 3 * 2, DIM)
        layer.box(left + 1, y + 1, 2 * unit - 2, height - 2, CARD)
        layer.box(left + 2, y + 2, 1 + (2 * unit - 5) * percent // 100, height - 4, GOOD)
