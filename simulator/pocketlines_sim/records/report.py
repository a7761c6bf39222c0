"""A game's state after a move, as `replay` gives it: for scripts, and for people."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from pocketlines import catalogue
from pocketlines.coolline import rules as coolline
from pocketlines.game import Game
from pocketlines.grid import cell_name
from pocketlines.lines import rules as lines

State = dict[str, Any]


def state(game: Game, move: int | None) -> State:
    """The keys of `replay --json`, just after `move`, or at the start for None."""
    notation = catalogue.part(game.NAME, "notation")
    return {
        "move": None if move is None else notation.move_name(move),
        **dict(notation.position_keys(game)),
        "points": game.points,
        "score": game.score,
        "over": game.over,
        **_GAMES[game.NAME].keys(game),
    }


def happenings(name: str, after: State) -> str:
    """What a move did, in a few words."""
    return _GAMES[name].happenings(after)


def diagram(name: str, after: State) -> Iterator[str]:
    """The board, with its cells' letters and numbers."""
    return _GAMES[name].diagram(after)


def _lines_keys(game: lines.Rules) -> State:
    return {"dropped": [cell_name(cell, game.SIDE) for cell in game.dropped[: game.drop_count]]}


def _lines_happenings(after: State) -> str:
    parts = [f"drops on {' '.join(after['dropped'])}"] if after["dropped"] else []
    if after["points"]:
        parts.append(f"{after['points'] // lines.POINTS_A_BALL} balls vanish")
    return ", ".join(parts)


def _lines_diagram(after: State) -> Iterator[str]:
    yield "   a b c d e f g h i   next " + " ".join(after["next"])
    for number, row in enumerate(after["board"], 1):
        yield f"{number}  {' '.join(row)}"


def _coolline_keys(game: coolline.Rules) -> State:
    squares = "".join(".#"[game.green >> cell & 1] for cell in range(coolline.CELLS))
    return {
        "drive": game.drive,
        "aligned": game.aligned,
        "greened": game.greened,
        "multiplier": game.multiplier,
        "green": [squares[row : row + game.SIDE] for row in range(0, len(squares), game.SIDE)],
    }


def _coolline_happenings(after: State) -> str:
    if not after["drive"]:
        return "spent: the red sector faces the edge or the gap"
    terms = "(drive {drive} + aligned {aligned}) x greened {greened}".format_map(after)
    return terms + (f" x Complete {after['multiplier']}" if after["multiplier"] > 1 else "")


def _coolline_diagram(after: State) -> Iterator[str]:
    yield "   a  b  c  d  e    green"
    for number, (row, green) in enumerate(zip(after["board"], after["green"], strict=True), 1):
        yield f"{number}  {row}   {green}"


class _Reporter(NamedTuple):
    keys: Callable[[Any], State]
    happenings: Callable[[State], str]
    diagram: Callable[[State], Iterator[str]]


_GAMES = {
    "lines": _Reporter(_lines_keys, _lines_happenings, _lines_diagram),
    "coolline": _Reporter(_coolline_keys, _coolline_happenings, _coolline_diagram),
}
