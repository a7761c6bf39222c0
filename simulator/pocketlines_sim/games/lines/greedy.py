"""What a greedy player of Lines looks at."""

from collections.abc import Iterator

from pocketlines.lines.rules import AXES, CELLS, REACHED, SOURCE_SHIFT, Rules


def gains(game: Rules) -> Iterator[tuple[int, int]]:
    """Each allowed move, with the run of one colour that it joins, if longer than it leaves.

    Points would be no guide, since hardly any move has them until runs are built.
    """
    trial = Rules()
    for source in range(CELLS):
        colour = game.position[source]
        if colour:
            trial.restore(game.position)
            trial.position[source] = 0
            trial.flood(source, source)
            left = _longest_run(trial.position, source, colour)
            for target in range(CELLS):
                if target != source and trial.trail[target] >= REACHED:
                    joined = _longest_run(trial.position, target, colour)
                    yield source << SOURCE_SHIFT | target, joined if joined > left else 0


def _longest_run(board: bytearray, cell: int, colour: int) -> int:
    """How many balls of a colour would lie in a row through an empty cell, with one put there."""
    longest = 0
    for axis in AXES:
        length = 1
        for step in axis:
            beyond = step[cell]
            while board[beyond] == colour:
                beyond = step[beyond]
                length += 1
        longest = max(longest, length)
    return longest
