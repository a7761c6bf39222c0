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


class Joystick:
    """Both a `Buttons` and a `Stick`. Low readings are left and up."""

    def __init__(self, x_pin: Pin, y_pin: Pin, buttons: Buttons) -> None:
        self.held = 0
        self.x = self.y = _CENTRE
        self._x_input = AnalogIn(x_pin)
        self._y_input = AnalogIn(y_pin)
        self._buttons = buttons
        self._direction = 0

    def poll(self) -> int:
        key = self._buttons.poll()
        if not key:
            self.x = self._x_input.value
            self.y = self._y_input.value
            direction = self._leaning(self.x - _CENTRE, self.y - _CENTRE)
            if direction != self._direction:
                key = self._direction = direction
        self.held = self._buttons.held | self._direction
        return key

    def _leaning(self, x: int, y: int) -> int:
        across = LEFT if x < 0 else RIGHT
        along = UP if y < 0 else DOWN
        x = abs(x)
        y = abs(y)
        direction = self._direction
        if (direction == across and x > _RELEASE) or (direction == along and y > _RELEASE):
            return direction
        if max(x, y) < _ENGAGE:
            return 0
        return across if x > y else along
