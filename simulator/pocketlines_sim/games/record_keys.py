"""The keys of a record, each read as the type that it must have."""

from collections.abc import Sequence

from pocketlines.grid import cell_name
from pocketlines_sim.errors import UserError
from pocketlines_sim.text import quoted, squeezed


def cells_by_name(side: int) -> dict[str, int]:
    return {cell_name(cell, side): cell for cell in range(side * side)}


class RecordKeys:
    """A TOML table whose keys may be in any letter case."""

    def __init__(self, table: dict[str, object]) -> None:
        self._values: dict[str, object] = {}
        for key, value in table.items():
            if squeezed(key) in self:
                raise UserError(f"the key {quoted(squeezed(key))} is given twice; keep one")
            self._values[squeezed(key)] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def allow_only(self, keys: Sequence[str], game: str) -> None:
        for key in self._values:
            if key not in keys:
                raise UserError(
                    f"a {game} record has no key {quoted(key)}; its keys are {', '.join(keys)}"
                )

    def refuse_without_board(self, *keys: str) -> None:
        for key in keys:
            if key in self:
                raise UserError(f"`{key}` belongs to a set position; add `board` or remove `{key}`")

    def number(self, key: str, lowest: int, highest: int, default: int) -> int:
        value = self._values.get(key, default)
        if type(value) is not int or not lowest <= value <= highest:  # a bool is an int too
            raise UserError(
                f"`{key}` is not a whole number from {lowest} to {highest}; write one, unquoted"
            )
        return value

    def text(self, key: str, example: str) -> str:
        """A string that must be there, squeezed."""
        value = self._values.get(key)
        if not isinstance(value, str):
            fault = "must be in quotes" if key in self else "is missing"
            raise UserError(f'`{key}` {fault}; write it like {key} = "{example}"')
        return squeezed(value)

    def texts(self, key: str) -> list[str]:
        """A list of strings as they were written, empty if it isn't there."""
        values = self._values.get(key, [])
        if not isinstance(values, list):
            raise UserError(f'`{key}` must be a list; write it like {key} = ["...", "..."]')
        for number, value in enumerate(values, 1):
            if not isinstance(value, str):
                raise UserError(f"item {number} of `{key}` is not text; put it in quotes")
        return values

    def board(self, side: int, symbols: dict[str, int], mend: str) -> bytes:
        """The cells of `board`, whose rows each hold `side` of some equally long symbols."""
        rows = self.texts("board")
        if len(rows) != side:
            raise UserError(f"`board` has {len(rows)} rows; write {side}, each in its own quotes")
        width = len(next(iter(symbols)))
        cells = bytearray()
        for number, written in enumerate(rows, 1):
            row = squeezed(written)
            found = [row[at : at + width] for at in range(0, len(row), width)]
            if len(found) != side or not symbols.keys() >= set(found):
                raise UserError(f"row {number} of `board` is {quoted(written)}; {mend}")
            cells.extend(symbols[symbol] for symbol in found)
        return bytes(cells)
