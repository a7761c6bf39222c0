"""Why the hint chose its move: where its plan leads, on a card, and then each move on trial."""

from __future__ import annotations

from pocketlines.coolline.rules import CELLS
from pocketlines_boards.handheld import DIRECTIONS, HINT, LEFT, RIGHT, A, B

from ... import panel
from ...draw.layer import KEY
from ...draw.theme import ACCENT, GOOD, TEXT
from ...screens.screen import DRAWING, IDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.coolline.hint import Hint

    from ...screens.seams import Host, Sitting
    from .view import CoolLineView

_ROOMY = panel.BOARD_SIDE >= 20 * panel.FONT_WIDTH  # else a row has ten characters
_WIDTH = (20 if _ROOMY else 10) * panel.FONT_WIDTH
_HEIGHT = 3 * panel.LINE + panel.BAR_RISE
_MIDDLE = panel.BOARD_LEFT + panel.BOARD_SIDE // 2


class Plan(Screen):
    """Step 0 has the card, and there most keys close it and do as they would in play."""

    covers = restful = False
    explains = True
    repeating = 0
    view: CoolLineView

    def __init__(self, host: Host, number: int, play: Sitting, hint: Hint) -> None:
        super().__init__(host)
        self._play = play
        self.view = play.view  # type: ignore[assignment]
        self._moves = hint.plan[: hint.length]
        self._tags = [bytes(f"<{step + 1}/{hint.length}>", "utf-8") for step in range(hint.length)]
        self._step = 0
        self.ready = True

        self._top = y = panel.BOARD_TOP + 1  # at the end of the board that is far from the disc
        if hint.move < CELLS // 2:
            self._top = y = y + panel.BOARD_SIDE - _HEIGHT - 2
        self._card = card = self.layer.card(_MIDDLE - _WIDTH // 2, y, _WIDTH, _HEIGHT)
        inks = GOOD if hint.points else TEXT, TEXT, ACCENT
        for row, words in enumerate(_words(hint)):
            card.text(_MIDDLE, y + panel.BAR_RISE + row * panel.LINE, words, inks[row])

    def press(self, key: int) -> None:
        if key & (RIGHT | HINT) or (key == A and self._step):
            self._go_to((self._step + 1) % (len(self._moves) + 1))
        elif key == LEFT and self._step:
            self._go_to(self._step - 1)
        elif not (key & DIRECTIONS and self._step):
            self.view.keep_mark.hidden = False
            self.view.point(self._moves[0])
            self.host.close()
            self._mark()
            if key != B and not self._step:
                self._play.press(key)

    def tick(self, elapsed_ms: int) -> int:
        self.ready = not self.view.tick(elapsed_ms, hurry=self.host.keys.waiting > 0)
        return IDLE if self.ready else DRAWING

    def target_at(self, x: int, y: int) -> int:
        cell = self.view.target_at(x, y)
        if self._step:
            return KEY + (B if cell < 0 else RIGHT)
        if 0 <= y - self._top < _HEIGHT and abs(x - _MIDDLE) < _WIDTH // 2:
            return KEY + RIGHT
        return cell if cell == self._moves[0] else KEY + B

    def _go_to(self, step: int) -> None:
        view = self.view
        self._step = step
        self._card.group.hidden = step > 0
        view.keep_mark.hidden = True
        view.forget()
        for made in range(step):
            view.try_move(self._moves[made])
        if step:
            view.tag(self._tags[step - 1])
        else:
            self._mark()
        view.draw()

    def _mark(self) -> None:
        self.view.suggest(self._moves[0])
        self.view.tag(b"HINT")


def _words(hint: Hint) -> tuple[str, str, str]:
    if not _ROOMY:
        if hint.points:
            return "Complete", f"{hint.points} in {hint.length}", "Steps >"
        return "Can't", "complete", "Steps >"
    onward = "Tap for each step >" if panel.TOUCH else "See each step >"
    if not hint.points:
        return "No Complete", "is in reach", onward
    when = f"in {hint.length} moves" if hint.length > 1 else "now"
    return "Complete " + when, f"Sweeps {hint.greened} for {hint.points}", onward
