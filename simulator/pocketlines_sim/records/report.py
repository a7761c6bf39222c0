"""A record as `replay` gives it: for scripts, and for people."""

from collections.abc import Iterator

from pocketlines.game import Game
from pocketlines_sim.games.kit import State
from pocketlines_sim.games.playing import each_position
from pocketlines_sim.games.registry import kit_of
from pocketlines_sim.records import Record
from pocketlines_sim.text import counted


def state(game: Game, move: int | None) -> State:
    """The keys of `replay --json`, just after `move`, or at the start for None."""
    kit = kit_of(game)
    return {
        "move": None if move is None else kit.notation.move_name(move),
        **dict(kit.notation.position_keys(game)),
        "points": game.points,
        "score": game.score,
        "over": game.over,
        **kit.own_state(game),
    }


def states(record: Record) -> Iterator[State]:
    """That of the start, and that after each move."""
    return map(state, each_position(record.start, record.moves), [None, *record.moves])


def story(record: Record, every_board: bool) -> Iterator[str]:
    """Lines of text: the start, what each move did, and the last position."""
    kit = record.kit
    yield f"{kit.title}, seed {record.start.seed}"
    for number, game in enumerate(each_position(record.start, record.moves)):
        if number:
            move = kit.notation.move_name(record.moves[number - 1])
            points = f"+{game.points}" if game.points else ""
            yield f"{number:4}. {move} {points:>6} {game.score:6}  {kit.happenings(game)}"
        if every_board or number in (0, len(record.moves)):
            yield from ("", *kit.diagram(game), "")
    ending = "game over" if game.over else "unfinished"
    yield f"Score {game.score} after {counted(number, 'move')}: {ending}."
