"""Every record in tests/cases gives the expected output, from the command and from the model."""

import json
from pathlib import Path

import pytest

from command import output
from models import coolline, lines
from pocketlines_sim import records

CASES = [
    pytest.param(case["record"], case["expect"], id=f"{file.stem}: {case['name']}")
    for file in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for case in map(json.loads, file.read_text().splitlines())
]


def toml(record):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in record.items())


def test_both_games_have_cases():
    assert {case.values[0]["game"] for case in CASES} == {"lines", "coolline"}


@pytest.mark.parametrize(("record", "expect"), CASES)
def test_replay(record, expect, tmp_path):
    file = tmp_path / "case.toml"
    file.write_text(toml(record))
    start, *states = map(json.loads, output("replay", file, "--json").splitlines())
    assert start["board"] == record["board"]
    for state, expected in zip(states, expect, strict=True):
        assert {key: state[key] for key in expected} == expected


@pytest.mark.parametrize(("record", "expect"), CASES)
def test_model(record, expect):
    parsed = records.parse(toml(record))
    chance = parsed.beginning().chance
    if record["game"] == "lines":
        model = lines.Model(chance, record["board"], record["next"])
    else:
        model = coolline.Model(chance, record["board"], record.get("limit", 16))
    for move, expected in zip(parsed.moves, expect, strict=True):
        assert model.play(move)
        state = {**model.state(), "move": expected["move"]}
        assert {key: state[key] for key in expected} == expected
