"""The puzzles as `pocketlines puzzles --json` gives them, proved with the plain model."""

import json
import zlib
from functools import cache
from pathlib import Path

import pytest

from command import output, refusal
from models.coolline import CELLS, Model, beside
from pocketlines.coolline import puzzle_data
from pocketlines.coolline.puzzles import CHAPTER_LENGTH, CHAPTERS, PUZZLE_COUNT, Puzzle
from pocketlines.coolline.rules import Rules
from pocketlines_sim import records
from pocketlines_sim.games.coolline.puzzles import making
from pocketlines_sim.games.coolline.puzzles.rounds import rounds_from

LISTED = json.loads(output("puzzles", "--json"))
NAMES = [column + row for row in "12345" for column in "abcde"]


THREES = [
    [(row + step * down, column + step * across) for step in range(3)]
    for row, column in CELLS
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
    if (row + 2 * down, column + 2 * across) in CELLS
]


class Quick(Model):
    """The model, but with its lines of three listed once: the searches spend most there."""

    def find_aligned(self):
        facing = {cell: disc.facing for cell, disc in self.discs.items()}.get
        lines = (line for line in THREES if facing(line[0]) == facing(line[1]) == facing(line[2]))
        return {cell for line in lines for cell in line}


def chapter(number):
    return [puzzle for puzzle in LISTED if puzzle["chapter"] == number]


def start(puzzle, rules=Quick):
    record = puzzle["record"]
    generator = Rules()
    generator.reset(record["seed"])
    model = rules(generator.chance, record.get("board"))
    for move in record["moves"]:
        assert model.play(NAMES.index(move))
    return model


def twin(original):
    other = object.__new__(type(original))
    other.__dict__.update(original.__dict__)
    return other


def after(model, move):
    other = twin(model)
    other.discs = {cell: twin(disc) for cell, disc in model.discs.items()}
    other.green, other.rounds = set(model.green), list(model.rounds)
    assert other.play(move)
    return other


def reaches(model, goal):
    if goal.get("complete"):
        return model.multiplier > 1
    return any(getattr(model, term) >= least for term, least in goal.items() if term != "within")


def hopeless(model, cell, goal):
    """The square that a disc leaves can't green that round, so it can't be brown in a Complete."""
    if "points" not in goal:
        return goal.get("complete") and cell not in model.green
    most = (16 + 24) * (25 - len(model.green)) * (10 if cell in model.green else 1)
    return most < goal["points"]


def solutions(model, goal, within):
    """Every line of play that reaches the goal at its last move, and not before."""
    for move, cell in enumerate(CELLS):
        if cell != model.gap and not (within == 1 and hopeless(model, cell, goal)):
            then = after(model, move)
            if reaches(then, goal):
                yield [NAMES[move]]
            elif within > 1:
                yield from ([NAMES[move], *rest] for rest in solutions(then, goal, within - 1))


@cache
def solutions_of(number, rules=Quick):
    puzzle = LISTED[number - 1]
    return list(solutions(start(puzzle, rules), puzzle["goal"], puzzle["goal"]["within"]))


def test_there_are_ten_chapters_of_seven_different_puzzles():
    assert [puzzle["number"] for puzzle in LISTED] == list(range(1, 71))
    assert [len(chapter(number)) for number in range(1, 11)] == [CHAPTER_LENGTH] * len(CHAPTERS)
    assert len({puzzle["record"]["seed"] for puzzle in LISTED}) == PUZZLE_COUNT


def test_a_saved_tick_still_stands_for_the_puzzle_that_earned_it():
    """The sum is of what release 1.1.0 lists. Only puzzles 2 to 4 are not as they were."""
    assert zlib.crc32(json.dumps([LISTED[0], *LISTED[4:63]]).encode()) == 1988767571


@pytest.mark.parametrize("puzzle", LISTED, ids=lambda puzzle: puzzle["number"])
def test_each_can_be_solved_and_by_few_lines(puzzle):
    within = puzzle["goal"]["within"]
    lines = solutions_of(puzzle["number"])
    assert puzzle["solution"] in lines
    assert {len(line) for line in lines} == {within}
    assert start(puzzle).move_of_cycle + within <= 3  # so a Complete is worth ten times
    if puzzle["chapter"] > 1:
        assert 8 * len(lines) <= 24**within
    if puzzle["chapter"] == 9:
        assert len(lines) <= 3


def test_the_handheld_sets_out_what_each_record_says():
    for puzzle, entry in zip(LISTED, puzzle_data.ENTRIES, strict=False):
        text = "\n".join(f"{key} = {json.dumps(value)}" for key, value in puzzle["record"].items())
        recorded, game = records.parse(text).end(), Rules()
        Puzzle(entry).set_out(game, [])
        assert (game.position[:30], game.green) == (recorded.position[:30], recorded.green)


def test_a_goal_is_judged_as_the_model_judges_it():
    game = Rules()
    for puzzle, entry in zip(LISTED, puzzle_data.ENTRIES, strict=False):
        own, lines = Puzzle(entry), solutions_of(puzzle["number"])
        for move, name in enumerate(NAMES):
            own.set_out(game, own.solution[:-1])
            solved = game.play(move) and own.met_by(game)
            assert solved == ([*puzzle["solution"][:-1], name] in lines)


class StoppedByZero(Model):
    """Rules without the left turn at a 0: the drive ends there."""

    def stops(self, cell, way):
        return self.discs[cell].shows[way] == 0 and beside(cell, way) in self.discs

    def run_drive(self, cell):
        self.stopped = False
        return super().run_drive(cell)

    def blocked(self, cell, way):
        self.stopped = self.stopped or self.stops(cell, way)
        return self.stopped or super().blocked(cell, way)


class StoppedByEdge(StoppedByZero):
    def stops(self, cell, way):
        return beside(cell, way) not in CELLS


@pytest.mark.parametrize("number, rules", [(2, StoppedByZero), (3, StoppedByEdge)])
def test_without_its_left_turn_a_chapter_could_not_be_solved(number, rules):
    assert all(solutions_of(puzzle["number"], rules) for puzzle in chapter(1))
    assert not any(solutions_of(puzzle["number"], rules) for puzzle in chapter(number))


def first_rounds(puzzle):
    """The model after each first move: those that start a solution, and then the others."""
    model = start(puzzle)
    firsts = {line[0] for line in solutions_of(puzzle["number"])}
    rounds = {NAMES[move]: after(model, move) for move in range(25) if CELLS[move] != model.gap}
    return [rounds.pop(name) for name in firsts], list(rounds.values())


def moved_disc(puzzle, then):
    return start(puzzle).discs[then.gap]


def test_in_puzzle_2_a_good_aim_can_face_the_square_that_the_disc_left():
    right, wrong = first_rounds(LISTED[1])
    aims = {moved_disc(LISTED[1], then).facing for then in right}
    assert any(beside(start(LISTED[1]).gap, aim) == then.gap for aim in aims for then in wrong)
    assert any(moved_disc(LISTED[1], then).facing in aims for then in wrong)


def test_in_puzzle_3_a_good_aim_needs_the_right_number():
    right, wrong = first_rounds(LISTED[2])
    good = [moved_disc(LISTED[2], then) for then in right]
    short = [moved_disc(LISTED[2], then) for then in wrong if then.drive]
    assert any(
        one.facing == other.facing and one.red != other.red for one in good for other in short
    )


def test_in_puzzle_4_a_standing_line_counts_unless_the_move_breaks_it():
    line = start(LISTED[3]).find_aligned()
    right, wrong = first_rounds(LISTED[3])
    assert len(line) == 3 and all(line <= then.find_aligned() for then in right)
    assert any(then.drive for then in wrong)


def test_setting_up_takes_a_first_move_that_is_neither_greenest_nor_best_paid():
    spent = 0
    for puzzle in chapter(10):
        assert set(puzzle["goal"]) == {"within", "points"} and puzzle["goal"]["within"] in (2, 3)
        right, wrong = first_rounds(puzzle)
        assert max(then.greened for then in right) < max(then.greened for then in wrong)
        assert max(then.points for then in right) < max(then.points for then in wrong)
        spent += not any(then.points for then in right)
    assert spent >= 2


def test_an_alignment_has_to_be_made():
    assert not any(start(puzzle).find_aligned() for puzzle in chapter(5))


def test_the_longest_drive_does_not_green_what_is_left():
    for right, wrong in map(first_rounds, chapter(6)):
        assert max(then.drive for then in right) < max(then.drive for then in wrong)


def test_each_chapter_starts_with_its_easiest():
    game = Rules()
    for number in range(1, len(CHAPTERS) + 1):
        measures = []
        for puzzle in chapter(number):
            entry = puzzle_data.ENTRIES[puzzle["number"] - 1]
            Puzzle(entry).set_out(game, [])
            found = making.Found(entry, bytes(game.position), len(solutions_of(puzzle["number"])))
            measures.append(found.difficulty())
        assert measures == sorted(measures) and measures[0] < measures[-1]


def test_the_measure_counts_moves_and_turned_discs_for_each_solution():
    entry, game = puzzle_data.ENTRIES[0], Rules()
    Puzzle(entry).set_out(game, [])
    position = bytes(game.position)
    driving = sum(each.drive > 0 for each in rounds_from(position))
    assert making.Found(entry, position, 1).difficulty() == 24 + driving


@pytest.mark.parametrize("number", [3, 5, 6, 7])
def test_the_chapters_that_are_quick_to_make_are_not_stale(number):
    first = number * CHAPTER_LENGTH
    made = tuple(found.entry for found in making.make_section(number, 0))
    assert made == puzzle_data.ENTRIES[first : first + CHAPTER_LENGTH]


def test_every_other_entry_is_what_one_of_its_recipes_makes_of_its_deal():
    sections = []
    entries = iter(puzzle_data.ENTRIES)
    for recipes in making.SECTIONS:
        sections.append([])
        for _, entry in zip(recipes, entries, strict=False):
            sections[-1].append(making.Found(entry, b"", 0))
            made = (making.follow(recipe, Puzzle(entry).seed) for recipe in recipes)
            assert recipes[0].twisted or any(found and found.entry == entry for found in made)
    assert making.module_text(sections, 0) == Path(puzzle_data.__file__).read_text("utf-8")


def test_another_seed_makes_other_puzzles(tmp_path, monkeypatch):
    monkeypatch.setattr(making, "SECTIONS", (making.SECTIONS[3][:2],) * 11)
    monkeypatch.setattr("multiprocessing.cpu_count", lambda: 1)
    output("puzzles", "--make", tmp_path / "data.py", "--seed", 500)
    module = {}
    exec((tmp_path / "data.py").read_text("utf-8"), module)
    assert len(module["ENTRIES"]) == 22 and not set(module["ENTRIES"][6:8]) <= set(
        puzzle_data.ENTRIES
    )


def test_the_plain_list_names_every_puzzle_and_no_solution():
    rows = output("puzzles").splitlines()
    assert len(rows) == PUZZLE_COUNT + len(CHAPTERS)
    assert rows[:2] == ["Chapter 1: Take aim", "   1  drive 1           game 25"]


def test_what_cannot_be_done_is_refused(tmp_path):
    assert "--make" in refusal("puzzles", "--seed", 3)
    assert "can't write" in refusal("puzzles", "--make", tmp_path / "no" / "file.py")
    (tmp_path / "mine.py").write_text("mine = 1")
    assert "is not a module of puzzles" in refusal("puzzles", "--make", tmp_path / "mine.py")
