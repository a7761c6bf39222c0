"""Writing a game as a record (docs/records.md). Reading one is the desktop's job."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any, Protocol, TypeVar

    from .game import Game

    Rules = TypeVar("Rules", bound=Game, contravariant=True)

    class Notation(Protocol[Rules]):
        """What each game's `notation` module holds."""

        def move_name(self, move: int) -> str: ...

        def position_keys(self, game: Rules) -> list[tuple[str, str | list[str]]]: ...

        def option_keys(self, game: Rules) -> list[tuple[str, int]]: ...


_MOVES_A_LINE = 8


def written(notation: Notation[Rules], start: Rules, moves: Sequence[int]) -> Iterator[str]:
    """The TOML of a game that makes `moves` from the position `start`, a line at a time."""
    yield f'game = "{start.NAME}"'
    yield f"seed = {start.seed}"
    for key, number in notation.option_keys(start):
        yield f"{key} = {number}"

    dealt = type(start)()
    dealt.start(start.seed)
    keys = notation.position_keys(start)
    if keys != notation.position_keys(dealt) or start.draws != dealt.draws or start.score:
        for key, value in keys:
            if isinstance(value, str):
                yield f'{key} = "{value}"'
            else:
                yield from _array(key, value, str, 1)
        if start.score or start.draws:
            yield f"score = {start.score}"
            yield f"draws = {start.draws}"
    yield from _array("moves", moves, notation.move_name, _MOVES_A_LINE)


def _array(key: str, items: Sequence[Any], name: Callable[[Any], str], width: int) -> Iterator[str]:
    yield key + " = ["
    for first in range(0, len(items), width):
        yield '  "' + '", "'.join(name(item) for item in items[first : first + width]) + '",'
    yield "]"
