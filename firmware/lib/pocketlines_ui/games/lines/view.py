"""The board of Lines 98: selecting a ball, and watching it travel."""

from __future__ import annotations

from pocketlines.fields import SYMBOLS
from pocketlines.lines.rules import (
    CELLS,
    DROP,
    PREVIEW,
    REACHED,
    SOURCE_SHIFT,
    TARGET_MASK,
    Rules,
)

from ... import panel
from ...draw.theme import DIM
from ...draw.view import CURSOR, END, HINT, NO_MOVE, UNMARKED, View
from ...system.sound import LINE, SELECT
from .tiles import DROPPED, SELECTED, SMALL, WITHIN_REACH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketlines.game import Hint

    from ...draw.layer import Layer
    from ...system.sound import Sound

_NOWHERE = -1
_STEP_MS = 24
_DROP_MS = 70
_LINE_MS = 200
_SHRINK_MS = 90


def make_view(layer: Layer, settings: bytearray, sound: Sound) -> View:
    return LinesView(layer, settings, sound, Rules())


class LinesView(View):
    game: Rules

    def __init__(self, layer: Layer, settings: bytearray, sound: Sound, game: Rules) -> None:
        super().__init__(layer, settings, sound, game)
        if panel.NEXT_X:
            self.passing.text(panel.NEXT_X, panel.NEXT_Y, "NEXT", DIM)
        self._preview = self.passing.grid(
            self.pieces.sheet,
            panel.PREVIEW_LEFT,
            panel.PREVIEW_TOP,
            panel.PREVIEW_COLUMNS,
            panel.PREVIEW_ROWS,
        )
        self._symbols = 0  # the setting that the sheet is painted for
        self.forget()

    def restyle(self) -> None:
        if not panel.MONOCHROME and self._symbols != self.settings[SYMBOLS]:
            self._symbols = self.settings[SYMBOLS]
            self.pieces.sheet.paint(self._symbols)

    def make_hint(self) -> Hint:
        from pocketlines.lines.hint import Hint

        return Hint(self.game)

    def forget(self) -> None:
        self._selected = self._suggested = _NOWHERE
        self.holding = False

    def draw(self) -> None:
        game = self.game
        position = game.position
        pieces = self.pieces.tiles
        marks = self.marks.tiles
        reach = self._selected != _NOWHERE and self.aided
        for cell in range(CELLS):
            pieces[cell] = position[cell]
        if reach:
            game.flood(self._selected, self._selected)
            for cell in range(CELLS):
                if not position[cell] and game.trail[cell] >= REACHED:
                    pieces[cell] = WITHIN_REACH
        self.marks.clear()
        for index in range(game.drop_count):
            if position[game.dropped[index]]:
                marks[game.dropped[index]] = DROPPED
        if self._selected != _NOWHERE:
            pieces[self._selected] += SELECTED
        if self._suggested != _NOWHERE:
            pieces[self._suggested] = 0
            marks[self._suggested] = HINT
        for ball in range(DROP):
            if self._preview[ball] != position[PREVIEW + ball]:
                self._preview[ball] = position[PREVIEW + ball]
        self.draw_score()
        self.point(self.cursor)

    def point(self, cell: int) -> None:
        """The cursor's frame would hide what shows that a ball is selected, so it gives way."""
        super().point(cell)
        tile = UNMARKED if cell == self._selected else CURSOR
        if self.cursor_frame[0] != tile:
            self.cursor_frame[0] = tile

    def choose(self) -> int:
        if self.game.position[self.cursor]:
            if self.cursor != self._selected:
                self._select(self.cursor, _NOWHERE)
            self.sound.play(SELECT)
        elif self._selected != _NOWHERE:
            return self._selected << SOURCE_SHIFT | self.cursor
        return NO_MOVE

    def suggest(self, move: int) -> None:
        self.point(move & TARGET_MASK)
        self._select(move >> SOURCE_SHIFT, self.cursor)

    def script(self) -> Iterator[int]:
        game = self.game
        pieces = self.pieces.tiles
        while True:
            self.marks.clear()
            for cell in range(CELLS):
                pieces[cell] %= WITHIN_REACH
            cell = game.source
            colour = pieces[cell] - SELECTED
            while cell != game.target:
                pieces[cell] = 0
                cell = game.step_towards_target(cell)
                pieces[cell] = colour
                yield _STEP_MS

            if game.scored_by_drop or not game.vanish_count:
                for index in range(min(game.drop_count, DROP)):
                    cell = game.dropped[index]
                    pieces[cell] = game.dropped_colours[index] + SMALL
                    yield _DROP_MS
                    pieces[cell] -= SMALL

            if game.vanish_count:
                self.sound.play(LINE)
                self._change_vanished(SELECTED)
                yield _LINE_MS
                self._change_vanished(SMALL - SELECTED)
                yield _SHRINK_MS
            yield END

    def _select(self, ball: int, suggested: int) -> None:
        self._selected = ball
        self.holding = ball != _NOWHERE
        self._suggested = suggested
        self.draw()

    def _change_vanished(self, change: int) -> None:
        for index in range(self.game.vanish_count):
            self.pieces.tiles[self.game.vanished[index]] += change
