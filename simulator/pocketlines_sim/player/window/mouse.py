"""Playing by mouse: clicking, dragging a ball, and hovering. Places are the panel's pixels."""

from pocketlines_sim.player.pointer import NOTHING, Pointer, is_spot

Pixel = tuple[int, int]


class Mouse:
    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._at: Pixel | None = None
        self._cursor_lags = False
        self._dragged = NOTHING  # the cell that the button came down on

    def press(self, pixel: Pixel | None) -> None:
        self._dragged = self._cell_at(pixel)
        self._at = pixel
        self.give_way()
        if pixel:
            self._pointer.click(pixel)

    def release(self, pixel: Pixel | None) -> None:
        """A ball that is let go on its own cell, or off the board, stays selected."""
        pointer = self._pointer
        dragged, self._dragged = self._dragged, NOTHING
        if pixel and dragged != NOTHING and self._cell_at(pixel) not in (NOTHING, dragged):
            pointer.catch_up()  # the press may still be waiting behind an animation
            if pointer.screen and pointer.screen.holding:
                self.give_way()
                pointer.click(pixel)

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

    def _cell_at(self, pixel: Pixel | None) -> int:
        screen = self._pointer.screen
        target = self._pointer.target_at(pixel)
        return target if screen and screen.columns > 1 and is_spot(target) else NOTHING
