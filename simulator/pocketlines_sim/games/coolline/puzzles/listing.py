"""The puzzles as `pocketlines puzzles` gives them."""

from typing import NotRequired, TypedDict

from pocketlines.coolline.notation import move_name, position_keys
from pocketlines.coolline.puzzle_data import ENTRIES
from pocketlines.coolline.puzzles import CHAPTER_LENGTH, CHAPTERS, COMPLETE, PUZZLE_COUNT, Puzzle
from pocketlines.coolline.rules import Rules
from pocketlines_sim.text import counted

_GOAL_KEYS = ("drive", "aligned", "greened", "complete", "points")
_GOAL_WORDS = ("drive {}", "align {}", "green {}", "Complete in {}", "{} points in {}")


class RecordKeys(TypedDict):
    game: str
    seed: int
    moves: list[str]
    board: NotRequired[list[str]]


class Listed(TypedDict):
    number: int
    chapter: int
    record: RecordKeys
    goal: dict[str, int | bool]
    solution: list[str]


def listed(index: int) -> Listed:
    puzzle = Puzzle(ENTRIES[index])
    least = True if puzzle.goal == COMPLETE else puzzle.amount
    return Listed(
        number=index + 1,
        chapter=index // CHAPTER_LENGTH + 1,
        record=_record(puzzle),
        goal={"within": puzzle.within, _GOAL_KEYS[puzzle.goal]: least},
        solution=_names(puzzle.solution),
    )


def table() -> list[str]:
    """A row for each puzzle, under its chapter. It gives no solution away."""
    rows = []
    for index in range(PUZZLE_COUNT):
        chapter, place = divmod(index, CHAPTER_LENGTH)
        if not place:
            rows.append(f"Chapter {chapter + 1}: {CHAPTERS[chapter]}")
        puzzle = Puzzle(ENTRIES[index])
        goal = _GOAL_WORDS[puzzle.goal].format(puzzle.amount, puzzle.within)
        after = " after " + " ".join(_names(puzzle.opening)) if puzzle.opening else ""
        after += f" with {counted(len(puzzle.twists), 'disc')} turned" if puzzle.twists else ""
        rows.append(f"{index + 1:4}  {goal:18}game {puzzle.seed}{after}")
    return rows


def _record(puzzle: Puzzle) -> RecordKeys:
    record = RecordKeys(game=Rules.NAME, seed=puzzle.seed, moves=_names(puzzle.opening))
    if puzzle.twists:  # such a puzzle has no opening
        game = Rules()
        puzzle.set_out(game, [])
        record["board"] = list(dict(position_keys(game))["board"])
    return record


def _names(moves: list[int]) -> list[str]:
    return [move_name(move) for move in moves]
