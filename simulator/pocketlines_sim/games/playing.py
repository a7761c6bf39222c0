"""Small steps in playing any game, which the games' coaches share."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from pocketlines.game import Game
from pocketlines_sim.games.kit import Rules

if TYPE_CHECKING:
    from pocketlines.game import Hint

Chooser = Callable[[], int]  # gives a move for its game's present position


def think(hint: "Hint") -> int:
    """Run a hint to its answer."""
    hint.start()
    while not hint.step():
        pass
    return hint.move


def play_out(game: Game, choose: Chooser) -> list[int]:
    """Play a game to its end. Returns the moves."""
    moves = []
    while not game.over:
        moves.append(choose())
        game.apply(moves[-1])
    return moves


def after(start: Rules, moves: Iterable[int] = ()) -> Rules:
    """A new game, some allowed moves on from `start`."""
    game = type(start)()
    game.restore(start.position)
    for move in moves:
        game.apply(move)
    return game


def each_position(start: Rules, moves: Iterable[int]) -> Iterator[Rules]:
    """A new game at the start, and one after each move, with that move's trace."""
    game = after(start)
    yield game
    for move in moves:
        game = after(game, [move])
        yield game
