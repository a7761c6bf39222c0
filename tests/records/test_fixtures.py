"""What the first release wrote, every release opens. Mend the code, never these figures."""

from pathlib import Path

import pytest

from pocketlines.catalogue import NAMES
from pocketlines.fields import HINTED, UNDONE
from pocketlines_sim import records, saves
from pocketlines_sim.records import report

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize(
    ("file", "moves", "score", "over", "top_row"),
    [
        ("lines.toml", 50, 90, True, "261554542"),
        ("lines-long.toml", 1200, 4558, False, ".7.4444.6"),
        ("coolline.toml", 11, 3657, True, "2E 2W 2S 1E 1E"),
    ],
)
def test_records(file, moves, score, over, top_row):
    record = records.read(FIXTURES / file)
    end = report.state(record.end(), None)
    assert len(record.moves) == moves
    assert (end["score"], end["over"], end["board"][0]) == (score, over, top_row)


@pytest.fixture
def save():
    return saves.read((FIXTURES / "format-1.save").read_bytes())


def test_saved_settings_and_scores(save):
    assert list(save.settings[:7]) == [1, 2, 1, 0, 1, 2, 0]
    assert save.slots[0].scores == [(412, 5, HINTED), (90, 98, 0)]
    assert save.slots[1].scores == [(3657, 2053, 0)]


@pytest.mark.parametrize(
    ("number", "file", "flags", "cursor", "score", "undos", "redos"),
    [
        (0, "lines-long.toml", UNDONE, 12, 4528, 998, 10),
        (1, "coolline.toml", UNDONE | HINTED, 7, 1251, 6, 5),
    ],
)
def test_saved_matches(save, number, file, flags, cursor, score, undos, redos):
    match = saves.match_in(save, NAMES[number])
    assert (match.flags, match.cursor, match.game.score) == (flags, cursor, score)
    assert match.history.index == undos

    match.history.seek(0)
    assert sum(iter(match.history.redo, False)) == undos + redos
    assert match.game.position == records.read(FIXTURES / file).end().position
