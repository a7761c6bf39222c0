"""The pause menu, on a card over the board. It has what is wanted often; `more` has the rest."""

from __future__ import annotations

from pocketlines.fields import PRACTICE
from pocketlines_boards.handheld import HINT, NO_BATTERY, REDO, SELECT, START, B

from .. import panel
from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.layer import KEY
from ..draw.menu import Menu
from ..draw.theme import ACCENT, CARD, DIM, GOOD, TEXT
from ..system.saving.state import SAFE
from . import roles
from .screen import DRAWING, IDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Host, Sitting

_LEFT = panel.WIDTH - panel.CARD_WIDTH
_BOTTOM = panel.HEIGHT - panel.LINE - panel.BAR_RISE  # of the card; the status lies under it
_STATUS_TOP = panel.HEIGHT - panel.LINE + panel.BAR_RISE // 2
_BATTERY_COLUMNS = 7  # "100%", and a picture of it


class Pause(Screen):
    """It opens on the item whose role is `lit`, or else on the one last left, or on Resume."""

    covers = False
    menu: Menu

    def __init__(self, host: Host, play: Sitting, lit: int = roles.NONE) -> None:
        super().__init__(host)
        self.play = play
        layer = self.layer
        match = play.match
        play.view.cursor_frame.hidden = True
        if panel.SCORE_ABOVE:  # the card would cut through the figures above and below the board
            foot = panel.BOARD_TOP + panel.BOARD_SIDE
            layer.box(0, 0, _LEFT, panel.BOARD_TOP, CARD)
            if foot < _BOTTOM:
                layer.box(0, foot, _LEFT, _BOTTOM - foot, CARD)
        play.view.summarise(layer, _LEFT - 1, _BOTTOM - 1)
        layer.card(_LEFT, 0, panel.CARD_WIDTH, _BOTTOM)
        middle = _LEFT + panel.CARD_WIDTH // 2
        layer.text(middle, panel.BAR_RISE, f"No. {match.game.seed}", DIM)
        y = panel.BAR_RISE + panel.LINE
        if match.flags & PRACTICE:
            layer.text(middle, y, "PRACTICE", ACCENT)
        else:
            layer.text(middle, y, f"{match.game.score} pts", TEXT)

        items = self.items()
        top = 2 * panel.LINE + 1
        self.menu = menu = Menu(layer, host.sound, items, _LEFT, top, panel.CARD_WIDTH, _BOTTOM)
        index = menu.find(lit or play.last_role)
        if index > 0 and (lit or items[index][1]):
            menu.aim(index)

        layer.card(0, _BOTTOM, panel.WIDTH, panel.HEIGHT - _BOTTOM)
        self._status = layer.label(panel.MARGIN, _STATUS_TOP, len(SAFE), DIM, FLUSH_LEFT)
        self._shown = b""
        battery = host.handheld.battery
        if battery:
            self._draw_battery(battery.percent())

    def items(self) -> list[Item]:
        history = self.play.match.history
        items: list[Item] = [
            ("Resume", self._close, roles.RESUME),
            ("Hint", self._hint, roles.HINT),
            ("Undo", self._undo if history.index else None, roles.UNDO),
            ("Redo", self._redo if history.index < history.length else None, roles.REDO),
            ("More", self._more, roles.MORE),
        ]
        if self.play.view.replays:
            items.insert(-1, ("Last drive", self._replay if history.index else None, roles.REPLAY))
        return items

    def press(self, key: int) -> None:
        if key & (B | START):
            self._close()
        elif key == SELECT:
            self._undo()
        elif key == REDO:
            self._redo()
        elif key == HINT:
            self._hint()
        else:
            self.menu.press(key)

    def tick(self, elapsed_ms: int) -> int:
        status = self.host.autosave.status
        if status == self._shown:
            return IDLE
        self._shown = status
        self._status.show(status)
        self._status.ink(self.host.theme.inks[GOOD if status == SAFE else DIM])
        return DRAWING

    def target_at(self, x: int, y: int) -> int:
        return KEY + B if x < _LEFT else self.menu.target_at(x, y)

    def _close(self) -> None:
        self.play.remember(self.menu.role)
        self.host.close()

    def _hint(self) -> None:
        self._close()
        self.play.think()  # which takes this menu's place in RAM

    def _undo(self) -> None:
        self._close()
        self.host.open("rewind", self.play, True)

    def _redo(self) -> None:
        self._close()
        self.host.open("rewind", self.play, False)

    def _replay(self) -> None:
        self._close()
        self.play.view.replay()

    def _more(self) -> None:
        self._close()
        self.host.open("more", self.play, roles.NONE)

    def _draw_battery(self, percent: int) -> None:
        if percent == NO_BATTERY:
            return
        layer = self.layer
        font = layer.theme.font
        y = _STATUS_TOP
        width = 2 * font.width - 1
        height = font.height * 7 // 8
        left = panel.WIDTH - panel.MARGIN // 2 - width - 1
        if panel.COLUMNS - len(SAFE) >= _BATTERY_COLUMNS:
            layer.text(left - 1, y, f"{percent}%", DIM, FLUSH_RIGHT)
        layer.box(left, y, width, height, DIM)
        layer.box(left + width, y + height // 3, 1, height - height // 3 * 2, DIM)
        layer.box(left + 1, y + 1, width - 2, height - 2, CARD)
        layer.box(left + 2, y + 2, 1 + (width - 5) * percent // 100, height - 4, GOOD)
