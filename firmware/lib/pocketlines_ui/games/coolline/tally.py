"""Every round's points in a list, with a star by each Complete."""

from __future__ import annotations

from pocketlines.coolline.rules import PLAYED, ROUNDS

from ... import panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.coolline.rules import Rules

    from ...draw.layer import Layer

_LISTS = ROUNDS // panel.TALLY_ROWS + 1
_LIST_PITCH = panel.TALLY_COLUMNS + 1
COLUMNS = _LISTS * _LIST_PITCH - 1
_POINTS_COLUMNS = 5

# Tiles: the first of ten digits in each ink, and some signs.
_PLAIN_DIGITS = 1
_COMPLETE_DIGITS = 11
_DIM_DIGITS = 21
_STAR = 31
_TO_COME = 32
_IN_HAND = 33
_STRIP = 34

# What a row shows is its round's points, plus this for a Complete, or minus the tile of a sign.
_COMPLETE = 1 << 16
_NO_ROUND = -1


class Tally:
    def __init__(self, layer: Layer, left: int, top: int) -> None:
        sheet = layer.theme.sheet("coolline_tally")
        self._grid = layer.grid(sheet, left, top, COLUMNS, panel.TALLY_ROWS)
        self._shown = [_NO_ROUND] * (ROUNDS + 1)

    def draw(self, game: Rules) -> None:
        played = game.position[PLAYED]
        rounds = game.rounds
        for index in range(ROUNDS + 1):
            if index < played:
                entry = game.round_points(index) + game.completed(index) * _COMPLETE
            elif index < rounds:
                entry = -_IN_HAND if index == played else -_TO_COME
            else:
                entry = _NO_ROUND
            if entry != self._shown[index]:
                self._shown[index] = entry
                self._draw_row(index, entry)

    def _draw_row(self, index: int, entry: int) -> None:
        grid = self._grid
        first = index % panel.TALLY_ROWS * COLUMNS + index // panel.TALLY_ROWS * _LIST_PITCH
        last = first + panel.TALLY_COLUMNS - 1
        for cell in range(first, last + 1):
            grid[cell] = 0 if entry == _NO_ROUND else _STRIP
        if entry == _NO_ROUND:
            return
        if panel.TALLY_COLUMNS > _POINTS_COLUMNS:
            self._write(first + 1, index + 1, _DIM_DIGITS)
        if entry < 0:
            grid[last] = -entry
        elif entry < _COMPLETE:
            self._write(last, entry, _PLAIN_DIGITS)
        else:
            star = self._write(last, entry - _COMPLETE, _COMPLETE_DIGITS) - 1
            if last - star < _POINTS_COLUMNS:  # five figures, in practice, take its place
                grid[star] = _STAR

    def _write(self, last: int, number: int, digits: int) -> int:
        """Put a number's units in the cell `last`. Returns the cell of its first figure."""
        self._grid[last] = digits + number % 10
        while number > 9:
            number //= 10
            last -= 1
            self._grid[last] = digits + number % 10
        return last
