"""Figures that only a real board can give, and its controls, live."""

from __future__ import annotations

import sys
from gc import collect, mem_free  # type: ignore[attr-defined]

from supervisor import ticks_ms

from pocketlines import VERSION
from pocketlines_boards.clock import TICKS_MASK
from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, UP, B

from .. import panel
from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.theme import ACCENT, DIM
from ..system.flood import flood
from .page import BOTTOM, Page
from .screen import DRAWING, IDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.label import Label
    from .seams import Host

_ARROWS = {UP: "^", DOWN: "`", LEFT: "<", RIGHT: ">"}
_FLOODS = 10
_FLOOD_BYTES = 81
_READING_MS = 200
_LIVE_COLUMNS = 11
_RIGHT = panel.WIDTH - panel.MARGIN


class Diagnostics(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        handheld = host.handheld
        self.add_heading("Diagnostics", "", "v" + VERSION)
        self._names = {key: bytes(name, "utf-8") for key, name in handheld.labels.items()}
        self._names.update({key: bytes(name, "utf-8") for key, name in _ARROWS.items()})
        self._pointer = handheld.stick or handheld.touch  # whichever gives an x and a y
        self._y = panel.BODY
        if handheld.labels:
            self._key = self._live_row("Button")
        if self._pointer:
            self._reading = self._live_row("Stick" if handheld.stick else "Touch")
        flood_ms = _time_floods()
        collect()
        played = host.move_bytes >= 0
        self._row("Free heap", f"{mem_free()} B")
        self._row("Last move", f"{host.move_bytes} B" if played else "none yet")
        self._row("Worst frame", f"{host.worst_frame_ms} ms" if played else "-")
        self._row("One flood", f"{flood_ms // _FLOODS}.{flood_ms % _FLOODS} ms")
        self._row("CircuitPython", ".".join(str(part) for part in sys.implementation.version[:3]))
        self._reading_ms = 0
        self._leaving = False

    def press(self, key: int) -> None:
        if self.host.handheld.labels:
            self._key.show(self._names.get(key, b""))
        self._leaving |= key == B  # on its release, so that B can be seen to work too

    def tick(self, elapsed_ms: int) -> int:
        if self._leaving and not self.host.handheld.buttons.held & B:
            self.host.close()
            return DRAWING
        self._reading_ms = max(self._reading_ms - elapsed_ms, 0)
        if self._reading_ms or not self._pointer:
            return IDLE
        self._reading_ms = _READING_MS
        self._reading.show(b"# #", self._pointer.x, self._pointer.y)
        return DRAWING

    def _live_row(self, name: str) -> Label:
        label = self.layer.label(_RIGHT, self._y, _LIVE_COLUMNS, ACCENT, FLUSH_RIGHT)
        self._row(name, "")
        return label

    def _row(self, name: str, value: str) -> None:
        """A figure that the panel has no room for goes to the serial console."""
        if self._y + panel.LINE <= BOTTOM:
            self.layer.text(panel.MARGIN, self._y, name, DIM, FLUSH_LEFT)
            self.layer.text(_RIGHT, self._y, value, align=FLUSH_RIGHT)
        else:
            print(name, value)
        self._y += panel.LINE


def _time_floods() -> int:
    board, seen, queue = (bytearray(_FLOOD_BYTES) for _ in range(3))
    start_ms = ticks_ms()
    for _ in range(_FLOODS):
        flood(board, seen, queue)
    return (ticks_ms() - start_ms) & TICKS_MASK
