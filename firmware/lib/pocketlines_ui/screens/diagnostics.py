"""Figures that only a real board can give, and its buttons and stick, live."""

from __future__ import annotations

import sys
from gc import collect, mem_free  # type: ignore[attr-defined]

from supervisor import ticks_ms

from pocketlines import VERSION
from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, UP, B

from .. import panel
from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.theme import ACCENT, DIM, FAINT, ON_ACCENT
from ..system.clock import TICKS_MASK
from ..system.flood import flood
from .page import Page
from .screen import DRAWING, IDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host

_ARROWS = {UP: "^", DOWN: "`", LEFT: "<", RIGHT: ">"}
_FLOODS = 10
_STICK_MS = 200


class Diagnostics(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        layer = self.layer
        handheld = host.handheld
        top = self.add_heading("Diagnostics", "")
        self._right = panel.WIDTH - panel.MARGIN
        layer.text(self._right, top, "v" + VERSION, DIM, FLUSH_RIGHT)
        self._y = panel.BODY
        flood_ms = _time_floods()
        collect()
        played = host.move_bytes >= 0
        self._row("CircuitPython", ".".join(str(part) for part in sys.implementation.version[:3]))
        self._row("Free heap", f"{mem_free()} B")
        self._row("Last move", f"{host.move_bytes} B" if played else "none yet")
        self._row("Worst frame", f"{host.worst_frame_ms} ms" if played else "-")
        self._row("One flood", f"{flood_ms // _FLOODS}.{flood_ms % _FLOODS} ms")
        if handheld.stick:
            self._stick = layer.label(self._right, self._y, 11, align=FLUSH_RIGHT)
            self._row("Stick", "")

        names = dict(_ARROWS)
        names.update(handheld.labels)
        self._lamps = {}
        x = panel.MARGIN
        unit = layer.theme.font.width
        for key in sorted(names):
            layer.text(x, self._y, names[key], FAINT, FLUSH_LEFT)
            width = len(names[key]) * unit
            lamp = layer.part()
            lamp.box(x - 1, self._y - 1, width + 1, layer.theme.font.height + 1, ACCENT)
            lamp.text(x, self._y, names[key], ON_ACCENT, FLUSH_LEFT)
            self._lamps[key] = lamp.group
            x += width + unit * 3 // 4
        self._held = -1
        self._stick_ms = 0
        self._leaving = False

    def press(self, key: int) -> None:
        self._leaving |= key == B  # on its release, so that B's lamp can be seen too

    def tick(self, elapsed_ms: int) -> int:
        handheld = self.host.handheld
        held = handheld.buttons.held
        if self._leaving and not held & B:
            self.host.close()
            return DRAWING
        self._stick_ms -= elapsed_ms
        if held == self._held and not (handheld.stick and self._stick_ms <= 0):
            return IDLE
        self._held = held
        self._stick_ms = _STICK_MS
        for key, lamp in self._lamps.items():
            lamp.hidden = not held & key
        if handheld.stick:
            self._stick.show(b"# #", handheld.stick.x, handheld.stick.y)
        return DRAWING

    def _row(self, name: str, value: str) -> None:
        self.layer.text(panel.MARGIN, self._y, name, DIM, FLUSH_LEFT)
        self.layer.text(self._right, self._y, value, align=FLUSH_RIGHT)
        self._y += panel.LINE


def _time_floods() -> int:
    board, seen, queue = (bytearray(81) for _ in range(3))
    start_ms = ticks_ms()
    for _ in range(_FLOODS):
        flood(board, seen, queue)
    return (ticks_ms() - start_ms) & TICKS_MASK
