"""The settings that this board can honour."""

from __future__ import annotations

from pocketlines.catalogue import NAMES, TITLES
from pocketlines.fields import AIDS, BRIGHTNESS, SPEED, SYMBOLS, VOLUME
from pocketlines_boards.handheld import LEFT, RIGHT, A

from .. import panel
from ..draw.prose import wrap, write
from ..draw.theme import DIM
from ..system import sound
from ..system.power import AWAKE
from .page import BOTTOM, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.history import History

    from ..draw.menu import Item, Menu
    from .seams import Host

_SWITCH = ("Off", "On")
# The place of each, its lowest bit there, its name, its values and a note.
_SETTINGS = (
    (VOLUME, 0, "Volume", ("Off", "1", "2", "3", "4"), "How loud the cues are."),
    (BRIGHTNESS, 0, "Brightness", ("1", "2", "3", "4"), "Lower spares the battery."),
    (SPEED, 0, "Animation", ("Off", "Fast", "Normal", "Slow"), "Any press hurries it too."),
    (SYMBOLS, 0, "Symbols", _SWITCH, "Give each colour of ball a shape of its own."),
)
_AID_NOTE = "Show what a move can do, before it is made."
_TOOL_NOTES = (
    "Try the controls, and see how fast this board is.",
    "Print this game on the USB serial console.",
)


class Settings(Page):
    restful = False  # or each pause for thought would cost the flash an erase
    menu: Menu

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        handheld = host.handheld
        lacking = {
            VOLUME: not handheld.speaker,
            BRIGHTNESS: not handheld.dims,
            SYMBOLS: panel.MONOCHROME,  # the balls are symbols already
        }
        self._settings = [setting for setting in _SETTINGS if not lacking.get(setting[0])]
        match = host.autosave.match
        for number, title in enumerate(TITLES):
            if not match or NAMES[number] == match.game.NAME:
                name = "Aid" if match else title + " aid"
                self._settings.append((AIDS, number, name, _SWITCH, _AID_NOTE))
        self.add_heading("Settings", "" if panel.TOUCH else "Change")
        self._columns = panel.COLUMNS
        self._tools: list[Item] = [("Diagnostics", lambda: host.open("diagnostics"))]
        if match:
            self._tools.append(("Record", lambda: self._print(match.history)))
        if (len(self._settings) + len(self._tools)) * panel.ROW > BOTTOM - panel.BODY:
            self._columns -= 1  # for the arrows of a menu that scrolls
        self.add_menu(self._items())
        self._note = self.layer.part()
        self._draw()

    def press(self, key: int) -> None:
        host = self.host
        if key in (LEFT, RIGHT, A) and self.menu.index < len(self._settings):
            place, bit, _, values, _ = self._settings[self.menu.index]
            old = (host.settings[place] >> bit) % len(values)
            new = (old + (-1 if key == LEFT else 1)) % len(values)
            host.settings[place] += (new - old) << bit
            host.autosave.changed()
            host.power.enter(AWAKE)
            host.sound.play(sound.SELECT)
        else:
            super().press(key)
        self._draw()

    def _print(self, history: History) -> None:
        self.host.close()  # the heap has no room to spare for both pages
        self.host.open("record", history)

    def _items(self) -> list[Item]:
        items: list[Item] = []
        for place, bit, name, values, _ in self._settings:
            value = values[(self.host.settings[place] >> bit) % len(values)]
            items.append(
                (name + " " * (self._columns - len(name) - len(value)) + value, self._draw)
            )
        return items + self._tools

    def _draw(self) -> None:
        menu = self.menu
        menu.fill(self._items())
        self._note.clear()
        notes = [setting[-1] for setting in self._settings] + list(_TOOL_NOTES)
        rows = wrap(self._note, notes[menu.index])
        top = BOTTOM - len(rows) * panel.LINE - panel.BAR_RISE
        if top >= menu.top + menu.rows * panel.ROW + panel.PADDING:
            write(self._note, top, rows, DIM)
