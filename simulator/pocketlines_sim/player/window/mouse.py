"""Playing by mouse: clicking, dragging a ball, and hovering. Places are the panel's pixels."""

from pocketlines_sim.player.pointer import NOTHING, Pointer, is_spot

Pixel = tuple[int, int]


class Mouse:
    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._at: Pixel | None = None
        self._cursor_lags = False
        self._dragged = NOTHING  # the cell of the ball that the button came down on

    def press(self, pixel: Pixel | None) -> None:
        pointer = self._pointer
        screen = pointer.screen
        target = pointer.target_at(pixel)
        self._at = pixel
        self.give_way()
        if pixel:
            pointer.click(pixel)
        picked_up = screen and screen is pointer.screen and screen.holding and is_spot(target)
        self._dragged = target if picked_up else NOTHING

    def release(self, pixel: Pixel | None) -> None:
        """A ball that is let go on its own cell, or off the board, stays selected."""
        screen = self._pointer.screen
        target = self._pointer.target_at(pixel)
        dragged, self._dragged = self._dragged, NOTHING
        on_a_board = screen and screen.holding and screen.columns > 1
        if pixel and on_a_board and dragged not in (NOTHING, target) and is_spot(target):
            self.give_way()
            self._pointer.click(pixel)

    def move(self, pixel: Pixel | None) -> None:
        """Only a move to another target counts, so a nudge doesn't pull the cursor off a hint."""
        if self._pointer.target_at(pixel) != self._pointer.target_at(self._at):
            self._cursor_lags = True
        self._at = pixel

    def give_way(self) -> None:
        """Something else has moved the cursor since the mouse did."""
        self._cursor_lags = False

    def lead_cursor(self) -> None:
        """Call before each frame. It waits for a still board: a key would hurry the animation.

        It never scrolls a menu, or the item would slide away just as it was about to be clicked.
        """
        pointer = self._pointer
        if self._cursor_lags and not pointer.device.busy:
            self._cursor_lags = False
            target = pointer.target_at(self._at)
            if is_spot(target) and pointer.screen and not pointer.screen.scrolls_at(target):
                pointer.walk_to(target)
