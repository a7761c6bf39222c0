"""The pause menu, on a card over the board. It has what is wanted often; `more` has the rest."""

from __future__ import annotations

from pocketlines.fields import PRACTICE
from pocketlines_boards.handheld import HINT, NO_BATTERY, REDO, SELECT, START, B

from .. import panel
from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.layer import KEY
from ..draw.menu import Menu
from ..draw.theme import ACCENT, CARD, DIM, FAINT, GOOD
from ..saving.autosave import SAFE
from . import roles
from .screen import DRAWING, IDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.label import Label
    from ..draw.layer import Layer
    from ..draw.menu import Item
    from .seams import Host, Sitting

_LEFT = panel.WIDTH - panel.CARD_WIDTH
_ON_THE_BOARD = panel.BOARD_LEFT + panel.BOARD_SIDE - _LEFT  # of the card's width
_MIDDLE = _LEFT + panel.CARD_WIDTH // 2
_FOOT = panel.HEIGHT - panel.LINE - panel.BAR_RISE  # for any status of the save, and any battery
_STATUS_TOP = panel.HEIGHT - panel.LINE + panel.BAR_RISE // 2
_BATTERY_COLUMNS = 7  # "100%", and a picture of it
_ROOM_FOR_BOTH = panel.COLUMNS - len(SAFE) >= _BATTERY_COLUMNS


class Pause(Screen):
    """It opens on the item whose role is `lit`, or else on the one last left, or on Resume."""

    covers = False
    menu: Menu
    _status: Label | None = None
    _shown = b""

    def __init__(self, host: Host, play: Sitting, lit: int = roles.NONE) -> None:
        super().__init__(host)
        self.play = play
        battery = host.handheld.battery
        percent = battery.percent() if battery else NO_BATTERY
        status = host.autosave.status
        if status:
            self._draw_card(lit, _FOOT, _FOOT)
            card = self.layer.card(0, _FOOT, panel.WIDTH, panel.HEIGHT - _FOOT)
            self._status = card.label(panel.MARGIN, _STATUS_TOP, len(SAFE), DIM, FLUSH_LEFT)
            self._inks = card.inks
        elif percent != NO_BATTERY:
            card = self._draw_card(lit, _FOOT, panel.HEIGHT)
        else:
            card = self._draw_card(lit, panel.CARD_BOTTOM, panel.CARD_BOTTOM)
        if percent != NO_BATTERY:
            _draw_battery(card, percent, not status or _ROOM_FOR_BOTH)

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
            # A monochrome menu puts brackets round what is greyed out, and they need the room.
            words = "No drive" if panel.MONOCHROME and not history.index else "Last drive"
            items.insert(-1, (words, self._replay if history.index else None, roles.REPLAY))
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
        if status == self._shown or not self._status:
            return IDLE
        self._shown = status
        self._status.show(status)
        self._status.ink(self._inks[GOOD if status == SAFE else DIM])
        return DRAWING

    def target_at(self, x: int, y: int) -> int:
        on_card = x >= _LEFT and panel.CARD_TOP <= y < self._bottom
        return self.menu.target_at(x, y) if on_card else KEY + B

    if panel.MONOCHROME and not panel.SCORE_ABOVE:

        def _make_way(self, bottom: int) -> Layer:
            """An unlit card is only a line, once what lay there is hidden."""
            layer = self.layer
            view = self.play.view
            view.beside.group.hidden = True
            self.covers = layer.bare = view.summarises
            view.summarise(layer, _LEFT - 1, bottom - 1)
            if _ON_THE_BOARD > 0:
                layer.box(_LEFT, 0, _ON_THE_BOARD, panel.HEIGHT, CARD)
            layer.box(_LEFT - 1, 0, 1, panel.HEIGHT, FAINT)
            return layer

    else:

        def _make_way(self, bottom: int) -> Layer:
            """Returns the card to write on."""
            layer = self.layer
            foot = panel.BOARD_TOP + panel.BOARD_SIDE
            if panel.SCORE_ABOVE and foot < bottom:  # the card would cut through what is down there
                layer.box(0, foot, _LEFT, bottom - foot, CARD)
            self.play.view.summarise(layer, _LEFT - 1, bottom - 1)
            return layer.card(_LEFT, panel.CARD_TOP, panel.CARD_WIDTH, bottom - panel.CARD_TOP)

    def _draw_card(self, lit: int, menu_bottom: int, bottom: int) -> Layer:
        play = self.play
        game = play.match.game
        self._bottom = bottom
        card = self._make_way(bottom)
        card.text(_MIDDLE, panel.CARD_TOP + panel.BAR_RISE, f"No. {game.seed}", DIM)
        top = panel.CARD_TOP + panel.LINE
        if play.match.flags & PRACTICE:
            card.text(_MIDDLE, top + panel.BAR_RISE, "PRACTICE", ACCENT)
            top += panel.LINE
        elif not panel.SCORE_ABOVE:
            card.text(_MIDDLE, top + panel.BAR_RISE, f"{game.score} pts")
            top += panel.LINE
        items = self.items()
        self.menu = Menu(
            card, self.host.sound, items, _LEFT, top + 1, panel.CARD_WIDTH, menu_bottom
        )
        index = self.menu.find(lit or play.last_role)
        if index > 0 and (lit or items[index][1]):
            self.menu.aim(index)
        return card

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


def _draw_battery(layer: Layer, percent: int, in_figures: bool) -> None:
    font = layer.theme.font
    y = _STATUS_TOP
    width = 2 * font.width - 1
    height = font.height * 7 // 8
    left = panel.WIDTH - panel.MARGIN // 2 - width - 1
    if in_figures:
        layer.text(left - 1, y, f"{percent}%", DIM, FLUSH_RIGHT)
    layer.box(left, y, width, height, DIM)
    layer.box(left + width, y + height // 3, 1, height - height // 3 * 2, DIM)
    layer.box(left + 1, y + 1, width - 2, height - 2, CARD)
    layer.box(left + 2, y + 2, 1 + (width - 5) * percent // 100, height - 4, GOOD)
