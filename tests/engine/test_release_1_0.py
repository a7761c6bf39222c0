"""Programs written for 1.0.0 still work.

Beside each program in release_1_0/ is what it printed with that release's `pocketlines` package.
names.txt lists every constant, class and call that the package had, with the parameters.
"""

import inspect
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).with_name("release_1_0")
OLD_SAVE = Path(__file__).parents[1] / "fixtures" / "format-1.save"


@pytest.mark.parametrize("program", ["games", "hints", "saves"])
def test_a_program_prints_what_it_did(program):
    command = [sys.executable, FOLDER / f"{program}.py", OLD_SAVE]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stderr == ""
    assert done.stdout.splitlines() == (FOLDER / f"{program}.txt").read_text().splitlines()


def test_every_name_is_still_there_and_takes_the_same_arguments():
    for line in (FOLDER / "names.txt").read_text().splitlines():
        name, is_call, listed = line.rstrip(")").partition("(")
        thing = pkgutil.resolve_name(f"pocketlines.{name}")
        if is_call:
            old = listed.split(", ") if listed else []
            signature = inspect.signature(thing)
            assert list(signature.parameters)[: len(old)] == old, line
            signature.bind(*old)  # so any new parameter is optional
