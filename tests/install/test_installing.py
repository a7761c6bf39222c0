"""Install and uninstall lose nothing of the owner's."""

import os

import pytest

from command import output
from install.drives import (
    BACKUP,
    ENGINE,
    LIBRARY,
    PICO,
    SAVE,
    files_of,
    install_release,
    screens,
    show_in_capitals,
)
from pocketlines_sim.build import contents
from pocketlines_sim.installer import plan, steps


@pytest.mark.parametrize("board_id", ["pygamer", PICO])
def test_install_adds_our_files_and_a_backup_and_uninstall_undoes_it(board_id, plug_in):
    drive = plug_in(board_id)
    before, own = drive.holdings(), files_of(drive)
    said = output("install")
    assert board_id in said and BACKUP in said and "Eject" in said
    added = {BACKUP: own["code.py"], SAVE: bytes(1024 * (20 if board_id == PICO else 256))}
    assert files_of(drive) == {**own, **added, **contents.files(board_id)}
    assert "Your code.py is back" in output("uninstall")
    assert drive.holdings() == before
    assert "is not on" in output("uninstall")
    assert drive.holdings() == before


def test_art_comes_before_modules_and_code_py_comes_last(drive):
    _, *library, backup, code = plan.install(drive, contents.files("pygamer"))
    are_modules = [step.path.endswith(".mpy") for step in library]
    assert are_modules == sorted(are_modules) and not all(are_modules)
    assert (backup, code.path) == (steps.Rename("code.py", BACKUP), "code.py")


def test_every_file_is_flushed_to_the_drive(drive, monkeypatch):
    flushed = set()
    monkeypatch.setattr("os.fsync", lambda descriptor: flushed.add(os.fstat(descriptor).st_ino))
    output("install")
    assert flushed >= {(drive / path).stat().st_ino for path in contents.files("pygamer")}


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_dry_run_shows_the_plan_and_changes_nothing(command, drive):
    install_release(drive, "1.0.0")
    before = drive.holdings()
    said = output(command, "--dry-run")
    assert drive.holdings() == before
    output(command)
    after = files_of(drive)
    changed = {path for path in {*before, *after} if before.get(path) != after.get(path)}
    assert LIBRARY in changed
    assert {line.split()[1] for line in said.splitlines() if line[:4] != "wait"} == changed


def test_no_backup_is_ever_overwritten(drive):
    first = (drive / "code.py").read_bytes()
    output("install")
    edited = b"print('mine')\n"
    for _ in range(2):  # the second time, an identical backup is there
        drive.put("code.py", edited)
        output("install")
    assert [path.read_bytes() for path in sorted(drive.glob("code-*"))] == [first, edited]
    assert BACKUP in output("uninstall")
    assert ((drive / "code.py").read_bytes(), (drive / BACKUP).read_bytes()) == (edited, first)


RESAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("habit", RESAVINGS)
def test_our_code_py_is_still_ours_when_an_editor_has_saved_it(habit, drive):
    before = drive.holdings()
    output("install")
    for command in "install", "uninstall":
        drive.put("code.py", RESAVINGS[habit](contents.code().decode()))
        output(command)
    assert drive.holdings() == before


def test_the_backup_that_1_1_0_made_of_our_own_code_py_does_not_come_back(drive):
    own = (drive / "code.py").read_bytes()
    output("install")
    drive.put("code-before-pocketlines-2.py", RESAVINGS["CRLF"](contents.code().decode()))
    output("uninstall")
    assert (drive / "code.py").read_bytes() == own


@pytest.mark.parametrize("words", ["install --source", "install", "uninstall"])
def test_what_the_owner_edited_is_kept_and_they_are_told_where(words, drive):
    own = (drive / "code.py").read_bytes()
    output("install", "--source")
    files = files_of(drive)
    game, history, grid = (f"lib/pocketlines/{name}.py" for name in ("game", "history", "grid"))
    edits = {
        "code.py": b"print('hello')\n" + files["code.py"],
        game: files[game] + b"MINE = 1\n",
        history: files[history][:-100],
    }
    for path, content in (edits | {grid: RESAVINGS["CRLF"](files[grid].decode())}).items():
        drive.put(path, content)
    said = output(*words.split())
    assert files_of(drive / "pocketlines-edits-1") == edits
    assert all(f"Your {path} is now pocketlines-edits-1/{path}" in said for path in edits)
    if words != "uninstall":
        assert files_of(drive).items() >= contents.files("pygamer", "--source" in words).items()
        output("uninstall")
    assert (drive / "code.py").read_bytes() == own
    assert not list(drive.glob("lib/pocketlines*"))


def test_a_source_file_put_beside_its_bytecode_is_kept_each_time(drive):
    output("install")
    modules = (path for path in contents.files("pygamer") if path.endswith(".mpy"))
    path = min(modules, key=len).replace(".mpy", ".py")  # a name that the build made up
    for number in 1, 2:
        drive.put(path, b"MINE = %d" % number)
        output("install")
    kept = sorted(drive.glob(f"pocketlines-edits-*/{path}"))
    assert [file.read_bytes() for file in kept] == [b"MINE = 1", b"MINE = 2"]


def test_names_compare_without_case(drive):
    def in_lower_case():
        return sorted((path.lower(), content or b"") for path, content in drive.holdings().items())

    before = in_lower_case()
    output("install")
    installed = in_lower_case()
    show_in_capitals(drive)
    assert (drive / "LIB/pocketlines/MANIFEST").exists() and "already" in output("install")
    for words in "install --source", "install":
        output(*words.split())
        show_in_capitals(drive)
    assert in_lower_case() == installed
    output("uninstall")
    assert in_lower_case() == before


def test_an_owners_boot_txt_stays_in_charge(drive):
    drive.put("boot.txt", b"import storage")
    for command in "install", "uninstall":
        output(command)
        assert (drive / "boot.txt").read_bytes() == b"import storage"


def test_uninstall_leaves_a_code_py_that_the_owner_has_written_since(drive):
    output("install")
    drive.put("code.py", b"print('newer')")
    assert BACKUP in output("uninstall")
    assert (drive / "code.py").read_bytes() == b"print('newer')"
    assert not (drive / ENGINE).exists()


@pytest.mark.parametrize("content", [b"", None], ids=["empty", "missing"])
def test_an_empty_or_missing_code_py_is_left_as_it_was(content, drive):
    (drive / "code.py").unlink()
    if content is not None:
        drive.put("code.py", content)
    before = drive.holdings()
    for command in ("uninstall", "install", "uninstall"):
        output(command)
    assert drive.holdings() == before


def test_a_code_txt_that_would_run_in_our_place_is_moved_aside(drive):
    drive.put("code.txt", b"print('first in line')")
    before = drive.holdings()
    assert "code-before-pocketlines-1.txt" in output("install")
    assert not (drive / "code.txt").exists()
    output("uninstall")
    assert drive.holdings() == before


@pytest.mark.parametrize("path", [LIBRARY, LIBRARY.replace(".py", ".mpy")])
def test_an_owners_outdated_display_library_is_neither_used_nor_touched(path, plug_in):
    drive = plug_in(PICO)
    drive.put(path, b"C\x05 from CircuitPython 8")
    before = drive.holdings()
    output("install")
    assert files_of(drive)[path] == before[path]
    screens(PICO, drive)
    output("uninstall")
    assert drive.holdings() == before
