"""Finding a deal for each recipe, and writing what was found as the engine's module of data."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from pocketlines.coolline.notation import move_name
from pocketlines.coolline.puzzles import (
    CHAPTERS,
    COMPLETE,
    DRIVE,
    GOALS,
    POINTS,
    POINTS_UNIT,
    TWIST,
    Puzzle,
)
from pocketlines.coolline.rules import CELLS, GAP, STANDARD_LIMIT, turned
from pocketlines_sim import outputs
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.coolline.puzzles.recipes import LADDER, LESSON, Candidate, Recipe
from pocketlines_sim.games.coolline.puzzles.rounds import (
    Round,
    completes,
    deal,
    rounds_from,
    steps_to_read,
)

SEEDS = 1 << 16  # an entry has two bytes for one
SECTIONS = (*LADDER, LESSON)
_FIRST_SEEDS = (*range(0, 54000, 6000), 60000, 54000)  # where each section's search starts
_PROMISING = 6  # a person can be expected to try so many of the moves that green most
_LEAST_GREENED = 4  # by a move that looks good
_TWISTS_TRIED = 150
_MOST_TO_THIN = 25  # lines, in a deal that is worth twisting

_HEADER = '''"""Cool Line's puzzles, as `puzzles.Puzzle` reads them.

Written by `pocketlines puzzles --make FILE --seed {seed}`.
"""

ENTRIES = ('''
KIND = outputs.Kind.starting("a module of puzzles", _HEADER.splitlines()[0].encode())


@dataclass(frozen=True)
class Found:
    """A puzzle's entry, and what is known of it."""

    entry: bytes
    position: bytes
    solutions: int

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.entry)

    def difficulty(self) -> int:
        """The steps that must be read to try every line of play, for each line that solves it."""
        puzzle = self.puzzle
        enough = puzzle.amount if puzzle.goal == DRIVE else STANDARD_LIMIT
        return round(steps_to_read(self.position, puzzle.within, enough) / self.solutions)


def make_section(number: int, seed: int) -> list[Found]:
    """A chapter, easiest first, or the lesson. No two of its puzzles share a deal."""
    recipes = SECTIONS[number]
    found: dict[int, Found] = {}
    for step in range(SEEDS):
        dealt = (seed + _FIRST_SEEDS[number] + step) % SEEDS
        for place, recipe in enumerate(recipes):
            if place not in found and (made := follow(recipe, dealt)):
                found[place] = made
                break
        if len(found) == len(recipes):
            section = [found[place] for place in sorted(found)]
            return section if recipes is LESSON else sorted(section, key=Found.difficulty)
    raise UserError("the deals ran out before a chapter was full; try another --seed")


def module_text(sections: Iterable[Sequence[Found]], seed: int) -> str:
    lines = [_HEADER.format(seed=seed)]
    for title, section in zip((*CHAPTERS, "The lesson"), sections, strict=True):
        lines.append(f"    # {title}")
        for found in section:
            escaped = "".join(f"\\x{byte:02x}" for byte in found.entry)
            solution = " ".join(map(move_name, found.puzzle.solution))
            lines.append(f'    b"{escaped}",  # game {found.puzzle.seed}: {solution}')
    return "\n".join([*lines, ")", ""])


def follow(recipe: Recipe, seed: int) -> Found | None:
    """The puzzle that a recipe makes of a deal, if the deal suits it."""
    position = deal(seed)
    opening = []
    for _ in range(recipe.opening):
        best = _greenest_first(position)[0]
        if best.complete:
            return None
        opening.append(best.move)
        position = best.after
    if not recipe.start(position):
        return None
    twists: list[int] = []
    if recipe.twisted:
        twists = _thin_out(position, recipe, Random(seed))
        position = _with_twists(position, twists)

    rounds = rounds_from(position)
    if recipe.goal in (COMPLETE, POINTS):
        points = recipe.amount if recipe.goal == POINTS else 0
        solution = _promising_complete(position, recipe.within, points)
        if not solution:
            return None
        lines = list(islice(completes(position, recipe.within, points), recipe.most + 1))
    else:
        lines = [
            [each.move]
            for each in rounds
            if (each.drive, each.aligned, each.greened)[recipe.goal] >= recipe.amount
            and recipe.counts(each)
        ]
        solution = lines[0] if lines else []
    if not 0 < len(lines) <= recipe.most or any(len(line) < recipe.within for line in lines):
        return None

    firsts = {line[0] for line in lines}
    right = [each for each in rounds if each.move in firsts]
    wrong = [each for each in rounds if each.move not in firsts]
    if len(right) < recipe.firsts or not wrong:
        return None
    if not recipe.idea(Candidate(position, recipe.amount, right, wrong)):
        return None
    amount = recipe.amount // POINTS_UNIT if recipe.goal == POINTS else recipe.amount
    body = bytes([recipe.within * GOALS + recipe.goal, amount, *twists, *opening, *solution])
    return Found(seed.to_bytes(2, "little") + body, position, len(lines))


def _thin_out(position: bytes, recipe: Recipe, chance: Random) -> list[int]:
    """Twists that leave fewer Completes. Hardly one plain deal in 30,000 has as few as three."""
    quarters = {cell: 0 for cell in range(CELLS) if cell != position[GAP]}
    fewest = _completes_if_fair(position, recipe.within, _MOST_TO_THIN)
    for _ in range(_TWISTS_TRIED):
        if fewest is None or fewest <= recipe.most:
            break
        # Only `random` is promised to give the same numbers in every Python.
        cell = list(quarters)[int(chance.random() * len(quarters))]
        tried = quarters | {cell: (quarters[cell] + 1 + int(chance.random() * 3)) % 4}
        twisted = _with_twists(position, _twists(tried))
        if fewer := _completes_if_fair(twisted, recipe.within, fewest - 1):
            quarters, fewest = tried, fewer
    return _twists(quarters)


def _completes_if_fair(position: bytes, within: int, most: int) -> int | None:
    """How many lines there are, unless that is too many, one is short, or none looks good."""
    if not _promising_complete(position, within):
        return None
    lines = list(islice(completes(position, within), most + 1))
    return len(lines) if len(lines) <= most and min(map(len, lines)) == within else None


def _twists(quarters: dict[int, int]) -> list[int]:
    return [turns * TWIST + cell for cell, turns in quarters.items() if turns]


def _with_twists(position: bytes, twists: list[int]) -> bytes:
    twisted = bytearray(position)
    for quarters, cell in (divmod(twist, TWIST) for twist in twists):
        twisted[cell] = turned(twisted[cell], quarters)
    return bytes(twisted)


def _greenest_first(position: bytes) -> list[Round]:
    return sorted(rounds_from(position), key=lambda each: -each.greened)


def _promising_complete(position: bytes, within: int, points: int = 0) -> list[int] | None:
    """A line to a Complete whose earlier moves all look good when they are made.

    To a player who needs many `points`, and so many brown squares, a spent move looks good too.
    """
    if within == 1:
        return next(completes(position, 1, points), None)
    rounds = _greenest_first(position)
    promising = [each for each in rounds[:_PROMISING] if each.greened >= _LEAST_GREENED]
    spent = [each for each in rounds if points and not each.drive]
    for each in promising + spent:
        if rest := _promising_complete(each.after, within - 1, points):
            return [each.move, *rest]
    return None
