"""The generator is uniform, unrelated from seed to seed, and the same for ever."""

from collections import Counter
from itertools import pairwise

import pytest

from models.players import dealt
from pocketlines.coolline import rules as coolline
from pocketlines.game import SEED_COUNT, Game
from pocketlines.lines import rules as lines

WIDEST = 32768


def stream(seed, bound, length, draws=0):
    game = Game()
    game.reset(seed)
    game.draws = draws
    return [game.chance(bound) for _ in range(length)]


def is_uniform(samples, kinds):
    """Whether all kinds occur, with chi-squared within four deviations of its mean."""
    counts = Counter(samples)
    expected = counts.total() / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    freedom = kinds - 1
    return len(counts) == kinds and abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5


def test_the_measure_refuses_a_bias_and_a_counter():
    assert not is_uniform([number % 81 for number in stream(1, 256, 20_000)], 81)
    assert not is_uniform([number % 81 for number in range(20_000)], 81)


@pytest.mark.parametrize(
    ("seed", "draws", "numbers"),
    [
        (0, 0, [0, 7968, 32721, 21558]),
        (1, 0, [31852, 30982, 13062, 30025]),
        (7, 0, [5598, 1718, 2156, 12672]),
        (32768, 0, [9563, 32201, 15632, 28674]),
        (999999, 0, [6849, 44, 15461, 1486]),
        (999999, 0xFFFFFE, [6156, 22911, 6849]),  # the count wraps
    ],
)
def test_pinned_numbers(seed, draws, numbers):
    assert stream(seed, WIDEST, len(numbers), draws) == numbers


@pytest.mark.parametrize("bound", [2, 7, 25, 81, 343])
def test_numbers_are_uniform(bound):
    assert is_uniform(stream(bound, bound, 10_000), bound)


def test_a_bound_that_does_not_divide_the_range_favours_nothing():
    # A plain remainder would give the lowest third half of the draws.
    assert is_uniform([number // 1024 for number in stream(5, 24 * 1024, 5000)], 24)


def test_one_number_says_nothing_of_the_next():
    assert is_uniform(pairwise(stream(123456, 9, 10_000)), 81)


@pytest.mark.parametrize("apart", [1, 2, 10, 1000, 32768])
@pytest.mark.parametrize("draws", [0, 5])
def test_neighbouring_seeds_are_unrelated(apart, draws):
    pairs = (
        (*stream(seed, 8, 1, draws), *stream(seed + apart, 8, 1, draws)) for seed in range(2500)
    )
    assert is_uniform(pairs, 64)


def test_no_seed_is_its_neighbour_a_few_draws_on():
    runs = Counter()
    for seed in [*range(100), *range(SEED_COUNT - 100, SEED_COUNT)]:
        numbers = stream(seed, WIDEST, 40)
        runs.update(zip(numbers, numbers[1:], numbers[2:], strict=False))
    assert max(runs.values()) == 1


def test_lines_deals_are_uniform():
    positions = [dealt("lines", seed).position for seed in range(4000)]
    balls = [(cell, at[cell]) for at in positions for cell in range(lines.CELLS) if at[cell]]
    assert len(balls) == 3 * len(positions)
    assert is_uniform(balls, lines.CELLS * lines.COLOURS)
    assert is_uniform((bytes(at[lines.PREVIEW :][:3]) for at in positions), lines.COLOURS**3)


def test_drops_are_uniform_over_the_empty_cells_and_the_one_just_left():
    game = lines.Rules()
    landings = []
    for seed in range(3000):
        game.reset(seed)
        game.position[:72] = (1 + (cell % 9 + 2 * (cell // 9)) % 7 for cell in range(72))
        game.position[lines.PREVIEW : lines.PREVIEW + 3] = 1, 2, 3
        assert game.play(63 << lines.SOURCE_SHIFT | 72)
        landings.append(tuple(game.dropped[:3]))
    assert {cell for cells in landings for cell in cells} == {63, *range(73, 81)}
    assert is_uniform((cells[:2] for cells in landings), 9 * 8)
    assert is_uniform((cells[1:] for cells in landings), 9 * 8)


def test_coolline_deals_are_uniform():
    boards = [dealt("coolline", seed).position[: coolline.CELLS] for seed in range(1000)]
    for board in boards:
        assert Counter(disc >> coolline.RED_SHIFT for disc in board) == {0: 1, 1: 8, 2: 8, 3: 8}
    assert is_uniform((board.index(0) for board in boards), coolline.CELLS)
    discs = ((cell, disc) for board in boards for cell, disc in enumerate(board) if disc)
    assert is_uniform(discs, coolline.CELLS * 12)
