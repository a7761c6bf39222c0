"""Every command works from a wheel, away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from command import output

ROOT = Path(__file__).parents[2]

# The editable install is on the path too, so the script shows that nothing came from there.
SCRIPT = """
import shlex, sys
from importlib.metadata import distribution

site, checkout, *commands = sys.argv[1:]
def refuse_the_checkout(event, arguments):
    if event == "open" and str(arguments[0]).startswith(checkout):
        assert str(arguments[0]).startswith(sys.prefix), arguments[0]
sys.addaudithook(refuse_the_checkout)

(script,) = distribution("pocketlines").entry_points
main = script.load()
assert sys.modules[main.__module__].__file__.startswith(site)
for command in commands:
    assert main(shlex.split(command)) == 0, command
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The wheel, unpacked as pip would."""
    folder = tmp_path_factory.mktemp("site")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "packages")
    return folder / "packages"


def test_the_wheel_adds_only_our_own_names(site):
    names = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert names == {"pocketlines", "pocketlines_ui", "pocketlines_boards", "pocketlines_sim"}


def test_the_commands(site, drive, tmp_path):
    (tmp_path / "game.toml").write_text('game = "coolline"\nseed = 7\nmoves = ["a1"]')
    (tmp_path / "ending.toml").write_text(f'game = "coolline"\nmoves = {["a1", "b1"] * 4}')
    (tmp_path / "lines.toml").write_text('game = "lines"')
    commands = [
        "replay game.toml",
        "hint game.toml",
        "review lines.toml",
        "solve ending.toml",
        "autoplay lines --games 1 --seed 0 --player random --jobs 1 --json",
        "play game.toml --headless --save game.sav --screenshot panel.png",
        "export coolline --save game.sav",
        "bundle --board pygamer wheel.zip",
        "boards",
        f"install '{drive}'",
        f"uninstall '{drive}'",
    ]
    done = subprocess.run(
        [sys.executable, "-B", "-c", SCRIPT, site, f"{ROOT}{os.sep}", *commands],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(site), "TZ": "Asia/Tokyo", "PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert 'game = "coolline"\nseed = 7\nmoves = [\n  "a1",\n]\n' in done.stdout
    assert (tmp_path / "panel.png").read_bytes().startswith(b"\x89PNG")
    output("bundle", "--board", "pygamer", tmp_path / "checkout.zip")
    assert (tmp_path / "wheel.zip").read_bytes() == (tmp_path / "checkout.zip").read_bytes()
