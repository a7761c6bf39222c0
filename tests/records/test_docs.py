"""The examples in the pages on records and saves are true."""

import re
from pathlib import Path

from pocketlines.game import Game
from pocketlines_sim import records

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_example_records_play():
    assert [len(records.parse(text).moves) for text in examples("records.md", "toml")] == [3, 1, 2]


def test_the_documented_generator_is_the_engines():
    (source,) = examples("save-format.md", "python")
    documented = {}
    exec(source, documented)
    game = Game()
    for seed in (1, 40000, 999999):
        for draws in (0, 77, 1 << 20):
            game.reset(seed)
            game.draws = draws
            assert game.chance(32768) == documented["number"](seed, draws)
