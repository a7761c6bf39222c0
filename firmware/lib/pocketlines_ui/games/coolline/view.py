"""The board of Cool Line: choosing a disc, and following its drive."""

from __future__ import annotations

from pocketlines.coolline.rules import (
    CELLS,
    GAP,
    LIMIT,
    RED_SHIFT,
    STEPS,
    WAY,
    Rules,
    turned,
)
from pocketlines.fields import AIDS

from ...draw.view import END, HINT, REFUSED, View
from ...system.sound import COMPLETE, DRIVE_STEP, LINE, REFUSE
from .scoreboard import Scoreboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketlines.game import Hint

    from ...draw.layer import Layer
    from ...system.sound import Sound

# Pieces: the gap, the twelve discs and four discs in mid-turn, on brown and then on green.
_DISC_BASE = (1 << RED_SHIFT) - 1
_TURNING = 13
GREEN = 17

# This game's own marks.
ALIGNED = 4
TRAIL = 5  # plus the way by which the drive leaves
DRIVE_END = 9

_NOWHERE = -1
_SLIDE_FRAMES = 6
_SLIDE_MS = 24
_STEP_MS = 110
_TURN_MS = 40
_PAUSE_MS = 450
_BANNER_MS = 900


def tile(disc: int) -> int:
    """The tile of a disc, or of the gap, on brown."""
    return disc and disc - _DISC_BASE


def make_view(layer: Layer, settings: bytearray, sound: Sound) -> View:
    return CoolLineView(layer, settings, sound, Rules())


class CoolLineView(View):
    game: Rules

    def __init__(self, layer: Layer, settings: bytearray, sound: Sound, game: Rules) -> None:
        super().__init__(layer, settings, sound, game)
        self._slider = self.layer.grid(self.pieces.sheet, 0, 0)
        self._slider.hidden = True
        self._scoreboard = Scoreboard(self.layer, self.passing, game)
        self._trial = Rules()  # for the aid
        self.forget()

    def make_hint(self) -> Hint:
        from pocketlines.coolline.hint import Hint

        return Hint(self.game)

    def forget(self) -> None:
        self._suggested = _NOWHERE

    def draw(self) -> None:
        position = self.game.position
        green = self.game.green
        for cell in range(CELLS):
            self.pieces.tiles[cell] = tile(position[cell]) + (green >> cell & 1) * GREEN
        self.draw_score()
        self._scoreboard.draw_progress()
        self._draw_for_cursor()

    def steer(self, key: int) -> None:
        super().steer(key)
        self._draw_for_cursor()

    def choose(self) -> int:
        return self.cursor

    def suggest(self, move: int) -> None:
        self._suggested = move
        self.point(move)
        self._draw_for_cursor()

    def option(self) -> int:
        return self.game.position[LIMIT]

    def set_option(self, value: int) -> None:
        self.game.position[LIMIT] = value

    def summarise(self, layer: Layer, width: int, height: int) -> None:
        from .rounds import list_rounds  # in RAM only during a pause

        list_rounds(layer, self.game, width, height)

    def script(self) -> Iterator[int]:
        game = self.game
        pieces = self.pieces.tiles
        marks = self.marks.tiles
        scoreboard = self._scoreboard
        while True:
            self.marks.clear()
            scoreboard.draw_terms(0, 0)
            yield _SLIDE_MS
            self._slider[0] = moved = pieces[game.source] % GREEN
            pieces[game.source] -= moved
            self._slide(0)
            self._slider.hidden = False
            for frame in range(_SLIDE_FRAMES):
                yield _SLIDE_MS
                self._slide(frame + 1)
            pieces[game.target] += moved
            yield _SLIDE_MS
            self._slider.hidden = True

            cell = game.target
            for step in range(game.drive):
                cell = self._mark_step(cell, game.drive_cells[step])
                yield _STEP_MS
                self.sound.play(DRIVE_STEP)
                scoreboard.draw_terms(step + 1, 0)
                disc = pieces[cell] % GREEN + _DISC_BASE
                for _ in range(game.drive_quarters[step]):
                    pieces[cell] = GREEN + _TURNING + (disc & WAY)
                    yield _TURN_MS
                    disc = turned(disc, 1)
                    pieces[cell] = GREEN + tile(disc)
                    scoreboard.magnify(tile(disc))
                    yield _TURN_MS
                if self.skipping:  # nobody would see the other steps, and they take time
                    break
            marks[cell] = DRIVE_END if game.drive else REFUSED
            if not game.drive:
                self.sound.play(REFUSE)
            yield _PAUSE_MS

            if game.aligned:
                for cell in range(CELLS):
                    marks[cell] = (game.aligned_squares >> cell & 1) * ALIGNED
                    if marks[cell]:
                        pieces[cell] = pieces[cell] % GREEN + GREEN
                self.sound.play(LINE)
                scoreboard.draw_terms(game.drive, game.aligned)
                yield _PAUSE_MS
                yield _PAUSE_MS

            if not self.skipping:  # else `draw` is about to
                scoreboard.draw_sum(game)
                self.draw_score()
            if game.ended_cycle:
                self.marks.clear()
                yield _PAUSE_MS
                if game.multiplier > 1:
                    self.sound.play(COMPLETE)
                scoreboard.raise_banner()
                yield _BANNER_MS
                scoreboard.lower_banner()
            yield END

    def _draw_for_cursor(self) -> None:
        """The marks and the sum: the last round's, or with the aid on, this disc's."""
        game = self.game
        self.marks.clear()
        if self.settings[AIDS] and self.cursor != game.position[GAP] and not game.over:
            self._trial.restore(game.position)
            game = self._trial
            game.apply(self.cursor)
            cell = game.target
            for step in range(game.drive):
                cell = self._mark_step(cell, game.drive_cells[step])
            self.marks.tiles[cell] = DRIVE_END if game.drive else REFUSED
        if self._suggested != _NOWHERE:
            self.marks.tiles[self._suggested] = HINT
        self._scoreboard.draw_sum(game)
        self._scoreboard.magnify(tile(self.game.position[self.cursor]))

    def _mark_step(self, cell: int, onward: int) -> int:
        for way in range(len(STEPS)):
            if STEPS[way][cell] == onward:
                self.marks.tiles[cell] = TRAIL + way
        return onward

    def _slide(self, frame: int) -> None:
        """Put the moving disc some frames along its way."""
        side = self.game.SIDE
        source = self.game.source
        target = self.game.target
        rest = _SLIDE_FRAMES - frame
        across = source % side * rest + target % side * frame
        down = source // side * rest + target // side * frame
        self._slider.x = self.left + across * self.pitch // _SLIDE_FRAMES
        self._slider.y = self.top + down * self.pitch // _SLIDE_FRAMES
