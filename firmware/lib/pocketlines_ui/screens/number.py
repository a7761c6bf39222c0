"""Entering a number a digit at a time."""

from __future__ import annotations

from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, UP, A, B

from .. import panel
from ..draw.label import CENTRED
from ..draw.layer import KEY, NOTHING
from ..draw.prose import wrap, write
from ..draw.theme import ACCENT, DIM
from .page import BOTTOM, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .seams import Host


class Number(Page):
    """Each digit rolls round by itself, unless the number has narrower limits than its digits."""

    def __init__(
        self,
        host: Host,
        heading: str,
        note: str,
        lowest: int,
        value: int,
        highest: int,
        given: Callable[[int], None],
    ) -> None:
        super().__init__(host)
        self._lowest = lowest
        self._highest = highest
        self._given = given
        layer = self.layer
        self.add_heading(heading, "OK")
        digits = layer.theme.sheet("digits")
        count = len(str(highest))
        self._pitch = pitch = min(
            digits.width * (4 if panel.TOUCH else 3) // 2, panel.WIDTH // count
        )
        rows = wrap(layer, note)
        foot = BOTTOM - len(rows) * panel.LINE - 2 * panel.BAR_RISE
        write(layer, foot, rows, DIM, CENTRED)
        y = (panel.BODY + foot - digits.height) // 2
        # From the units up.
        middles = [(panel.WIDTH + (count - 1) * pitch) // 2 - at * pitch for at in range(count)]
        self._units_x = middles[0]
        self._middle_y = y + digits.height // 2
        self._digits = [layer.label(x, y, 1, digits="digits") for x in middles]
        self._ups = [layer.label(x, y - panel.LINE, 1, ACCENT) for x in middles]
        below = y + digits.height + panel.BAR_RISE
        self._downs = [layer.label(x, below, 1, ACCENT) for x in middles]
        self._at = 0
        self.show(value)

    def press(self, key: int) -> None:
        if key & (A | B):
            self.host.close()
            if key == A:
                self._given(self.value)
            return
        self._at = (self._at + (key == LEFT) - (key == RIGHT)) % len(self._digits)
        step = (key == UP) - (key == DOWN)
        place = 10**self._at
        if self._highest + 1 == 10 ** len(self._digits):
            digit = self.value // place % 10
            step = (digit + step) % 10 - digit
        self.show(self.value + step * place)

    def target_at(self, x: int, y: int) -> int:
        """The key that leads to the digit at a point, or once it is there, rolls it."""
        at = self._digit_at(x, y)
        if at == NOTHING:
            return super().target_at(x, y) if y >= panel.FOOTER > 0 else NOTHING
        if at != self._at:
            return KEY + (LEFT if at > self._at else RIGHT)
        return KEY + (UP if y < self._middle_y else DOWN)

    if panel.TOUCH:

        def tap(self, x: int, y: int) -> None:
            at = self._digit_at(x, y)
            if at != NOTHING:
                self._at = at
            super().tap(x, y)

    def _digit_at(self, x: int, y: int) -> int:
        at = (self._units_x + self._pitch // 2 - x) // self._pitch
        return at if 0 <= at < len(self._digits) and panel.BODY <= y < BOTTOM else NOTHING

    def show(self, value: int) -> None:
        """Make the number this, or the nearest that its limits allow."""
        self.value = max(self._lowest, min(value, self._highest))
        for at, label in enumerate(self._digits):
            label.show(b"#", self.value // 10**at % 10)
            rolls = panel.TOUCH or at == self._at
            self._ups[at].show(b"^" if rolls else b"")
            self._downs[at].show(b"`" if rolls else b"")
