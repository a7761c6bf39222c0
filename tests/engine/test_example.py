"""The program in docs/engine.md prints what that page says."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "engine.md").read_text("utf-8")
PROGRAM, PRINTED = re.findall(r"```\w+\n(.*?)```", PAGE, re.S)


def test_the_example(capsys):
    exec(PROGRAM, {})
    assert capsys.readouterr().out == PRINTED
