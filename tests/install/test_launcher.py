"""simulator/run.py sets .venv up again when the Python under it has changed."""

import runpy
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(sys.platform == "win32", reason="a script stands for Python")
@pytest.mark.parametrize(
    ("python", "remedies"),
    [
        ("#!/bin/sh\n", []),
        ('#!/bin/sh\n[ "$4" = "import os" ]', ["ensurepip", "pip"]),
        ("#!/bin/sh\nexit 127", ["venv", "ensurepip", "pip"]),
        ("#!/no/such/python", ["venv", "ensurepip", "pip"]),
    ],
    ids=["as it was", "without its packages", "without its library", "gone"],
)
def test_a_second_run(python, remedies, tmp_path):
    for folder in "simulator", ".venv/bin":
        (tmp_path / folder).mkdir(parents=True)
    for path in "simulator/run.py", "pyproject.toml":
        shutil.copy(ROOT / path, tmp_path / path)
    set_up = runpy.run_path(str(tmp_path / "simulator/run.py"))["_set_up"]
    run = []
    set_up.__globals__["_run"] = lambda command, failure: run.append(command[2])
    set_up("")
    run.clear()
    (tmp_path / ".venv/bin/python").write_text(python)
    (tmp_path / ".venv/bin/python").chmod(0o755)
    set_up("")
    assert run == remedies
