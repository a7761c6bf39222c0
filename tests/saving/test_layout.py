"""Saving stays small enough to follow."""

import ast
import sys
from pathlib import Path

from firmware.player import dealt, image, random_game
from pocketlines_sim.build import packages
from pocketlines_sim.hardware.card import Card
from saving.sitting import SAMD51, sitting

FILES = {path: file for path, file in packages.device_files().items() if file.suffix == ".py"}
SAVING = {
    file
    for file in FILES.values()
    if (file.parent.name in ("save", "saving") and file.stem != "__init__") or file.stem == "fields"
}


def test_a_whole_save_crosses_seven_of_its_eleven_modules():
    crossed = set()

    def note(frame, event, _):
        if event == "call" and frame.f_code.co_flags & 1:  # a function's, not a module's or class's
            crossed.add(Path(frame.f_code.co_filename))

    with sitting(SAMD51, image(dealt("lines")), Card(), computer=False) as now:
        now.open("lines")
        now.move(random_game("lines")[0])
        sys.setprofile(note)
        try:
            now.autosave.write()
        finally:
            sys.setprofile(None)
    assert (len(crossed & SAVING), len(SAVING)) == (7, 11)


def test_no_device_code_imports_a_private_name():
    imported = [
        f"{node.module}.{alias.name}"
        for file in FILES.values()
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module != "__future__"
        for alias in node.names
    ]
    assert len(imported) > 500 and [name for name in imported if "._" in name] == []
