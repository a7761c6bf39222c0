"""A third game takes its own folders, and one line in the catalogue."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
GAME = Path(__file__).parent / "harvest"
ROOTS = ("engine", "firmware/lib", "boards", "simulator")
FOLDERS = {
    "engine": "engine/pocketlines",
    "firmware": "firmware/lib/pocketlines_ui/games",
    "simulator": "simulator/pocketlines_sim/games",
}
LAST_LINE = '    ("coolline", "Cool Line"),\n'
NEW_LINE = '    ("harvest", "Harvest"),\n'


def test_it_gets_menus_undo_saves_and_replay(tmp_path):
    for root in ("engine", "firmware", "boards", "simulator"):
        shutil.copytree(ROOT / root, tmp_path / root)
    for part, folder in FOLDERS.items():
        shutil.copytree(GAME / part, tmp_path / folder / "harvest")
    catalogue = tmp_path / "engine/pocketlines/catalogue.py"
    catalogue.write_text(catalogue.read_text().replace(LAST_LINE, LAST_LINE + NEW_LINE))

    path = os.pathsep.join([*(str(tmp_path / root) for root in ROOTS), str(ROOT / "tests")])
    done = subprocess.run(
        [sys.executable, "-P", GAME / "sitting.py"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert done.stdout == "played\n", done.stderr
    built = zipfile.ZipFile(tmp_path / "drive.zip").namelist()
    assert any(name.endswith("harvest_view.mpy") for name in built)
