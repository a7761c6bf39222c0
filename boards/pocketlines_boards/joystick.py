"""An analogue stick that acts as a d-pad, beside some buttons."""

from __future__ import annotations

from analogio import AnalogIn

from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from pocketlines_boards.handheld import Buttons

# The centre is fixed: one measured at start-up is wrong whenever a thumb is on the stick.
_CENTRE = 32768
# A direction lets go well short of where it engages, so a wavering thumb presses it only once.
_ENGAGE = 15000
_RELEASE = 9000
# The lesser axis, as a percentage of the greater. A diagonal begins within 8 degrees of a true
# one, so that a sloppy push goes straight, and lasts to 18 degrees from it.
_ENTER_WEDGE = 75
_LEAVE_WEDGE = 50


class Joystick:
    """Both a `Buttons` and a `Stick`. Low readings are left and up."""

    def __init__(self, x_pin: Pin, y_pin: Pin, buttons: Buttons) -> None:
        self.held = 0
        self.x = self.y = _CENTRE
        self._x_input = AnalogIn(x_pin)
        self._y_input = AnalogIn(y_pin)
        self._buttons = buttons
        self._directions = 0

    def poll(self) -> int:
        key = self._buttons.poll()
        if not key:
            self.x = self._x_input.value
            self.y = self._y_input.value
            leaning = self._leaning(self.x - _CENTRE, self.y - _CENTRE)
            fresh = leaning & ~self._directions
            key = fresh & -fresh  # the lowest bit; a diagonal's other one comes next time
            self._directions = self._directions & leaning | key
        self.held = self._buttons.held | self._directions
        return key

    def _leaning(self, x: int, y: int) -> int:
        across = LEFT if x < 0 else RIGHT
        along = UP if y < 0 else DOWN
        x = abs(x)
        y = abs(y)
        kept = self._directions & ((across if x > _RELEASE else 0) | (along if y > _RELEASE else 0))
        if max(x, y) < _ENGAGE:
            return kept
        diagonal = across | along
        if min(x, y) * 100 > max(x, y) * (_LEAVE_WEDGE if kept == diagonal else _ENTER_WEDGE):
            return diagonal
        return across if x > y else along
