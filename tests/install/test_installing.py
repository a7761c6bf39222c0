"""Install, upgrade and uninstall, interrupted or not, lose nothing of the owner's."""

import os
import shutil

import pytest

from command import output
from pocketlines_sim.build import contents, ownership
from pocketlines_sim.installer import plan, steps

BACKUP = "code-before-pocketlines-1.py"
DRIVER = "lib/adafruit_displayio_ssd1306.py"
ENGINE = "lib/pocketlines/game.py"
STALE = "lib/pocketlines_ui/retired/screen.py"
PICO = "raspberry_pi_pico"


def files_of(drive):
    return {path: content for path, content in drive.holdings().items() if content is not None}


def install_an_older_release(drive, board_id="pygamer"):
    """One with another code.py, another engine module, and a module that has since gone."""
    older = {**contents.files(board_id), ENGINE: b"OLD = 1", STALE: b"GONE = 1"}
    older["code.py"] = ownership.stamped(b"import pocketlines_ui.retired.screen")
    del older[ownership.MANIFEST]
    older[ownership.MANIFEST] = ownership.manifest(filter(contents.is_in_our_folders, older))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(contents, "files", lambda board_id: dict(older))
        output("install", drive)


@pytest.mark.parametrize("board_id", contents.BOARDS)
def test_install_adds_our_files_and_a_backup_and_uninstall_undoes_it(board_id, plug_in):
    drive = plug_in(board_id)
    before, own = drive.holdings(), files_of(drive)
    said = output("install")
    assert board_id in said and BACKUP in said and "Eject" in said
    assert files_of(drive) == {**own, BACKUP: own["code.py"], **contents.files(board_id)}
    assert "Your code.py is back" in output("uninstall")
    assert drive.holdings() == before
    assert "is not on" in output("uninstall")
    assert drive.holdings() == before


def test_a_second_run_writes_only_what_differs(drive):
    def rewritten():
        for path in files_of(drive):
            os.utime(drive / path, (1e9, 1e9))
        output("install")
        return {path for path in files_of(drive) if (drive / path).stat().st_mtime != 1e9}

    output("install")
    installed = drive.holdings()
    assert rewritten() == set()
    drive.put(ENGINE, b"damaged")
    assert rewritten() == {ENGINE, "code.py"}  # which is a stub meanwhile
    assert drive.holdings() == installed


def test_art_comes_before_modules_and_code_py_comes_last(drive):
    _, *library, backup, code = plan.install(drive, "pygamer")
    are_modules = [step.path.endswith(".py") for step in library]
    assert are_modules == sorted(are_modules) and not all(are_modules)
    assert (backup, code.path) == (steps.Rename("code.py", BACKUP), "code.py")


def test_every_file_is_flushed_to_the_drive(drive, monkeypatch):
    flushed = set()
    monkeypatch.setattr("os.fsync", lambda descriptor: flushed.add(os.fstat(descriptor).st_ino))
    output("install")
    assert flushed >= {(drive / path).stat().st_ino for path in contents.files("pygamer")}


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_dry_run_shows_the_plan_and_changes_nothing(command, drive):
    install_an_older_release(drive)
    before = drive.holdings()
    said = output(command, "--dry-run")
    assert drive.holdings() == before
    output(command)
    after = files_of(drive)
    changed = {path for path in {*before, *after} if before.get(path) != after.get(path)}
    assert STALE in changed
    assert {line.split()[1] for line in said.splitlines()} == changed


def test_an_upgrade_removes_our_stale_files_and_none_of_the_owners(plug_in):
    drive, fresh = plug_in(), plug_in(place="fresh")
    install_an_older_release(drive)
    drive.put("lib/pocketlines_ui/retired/._screen.py", b"attributes, from macOS")
    for each in (drive, fresh):
        each.put("lib/pocketlines_boards/my_board.py", b"MINE = 1")
        output("install", each)
    assert drive.holdings() == fresh.holdings()
    output("uninstall", drive)
    assert [path for path in files_of(drive) if "pocketlines" in path] == [
        "lib/pocketlines_boards/my_board.py"
    ]


def test_the_files_of_another_board_are_stale_too(plug_in):
    drive, fresh = plug_in(PICO), plug_in(place="fresh")
    output("install", drive)
    drive.boot("pygamer")
    output("install", drive)
    output("install", fresh)
    assert drive.holdings() == fresh.holdings()


def test_no_backup_is_ever_overwritten(drive):
    first = (drive / "code.py").read_bytes()
    output("install")
    edited = (drive / "code.py").read_bytes() + b"print('mine')\n"
    for _ in range(2):  # the second time, an identical backup is there
        drive.put("code.py", edited)
        output("install")
    assert [path.read_bytes() for path in sorted(drive.glob("code-*"))] == [first, edited]
    assert BACKUP in output("uninstall")
    assert ((drive / "code.py").read_bytes(), (drive / BACKUP).read_bytes()) == (edited, first)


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


@pytest.mark.parametrize("path", [DRIVER, DRIVER.replace(".py", ".mpy")])
def test_the_owners_copy_of_the_display_driver_is_used_and_kept(path, plug_in):
    drive = plug_in(PICO)
    drive.put(path, b"the owner's")
    before = drive.holdings()
    output("install")
    assert {name: data for name, data in files_of(drive).items() if "ssd1306" in name} == {
        path: b"the owner's"
    }
    output("uninstall")
    assert drive.holdings() == before


def interruptions(drive, changes):
    """Take some steps, and yield a copy of the drive before each and in the middle of writes.

    Of the like steps on files at one depth in our folders, the first stands for them all.
    """
    cut = type(drive)(drive.parent.parent / "interrupted")
    kinds = set()
    for step in changes:
        kind = type(step), step.path.count("/") or step
        if kind not in kinds or step.path in (ownership.MANIFEST, DRIVER):
            kinds.add(kind)
            lengths = (0, len(step.content) // 2) if isinstance(step, steps.Write) else ()
            for length in (None, *lengths):
                shutil.rmtree(cut, ignore_errors=True)
                shutil.copytree(drive, cut)
                if length is not None:
                    cut.put(step.path, step.content[:length])
                yield cut
        step.take(drive)


@pytest.mark.parametrize("upgrading", [False, True], ids=["first install", "upgrade"])
def test_a_rerun_mends_an_interrupted_install(upgrading, plug_in):
    drive, fresh = plug_in(PICO), plug_in(PICO, place="fresh")
    output("install", fresh)
    finished = fresh.holdings()
    if upgrading:
        install_an_older_release(drive, PICO)
    before = drive.holdings()
    for cut in interruptions(drive, plan.install(drive, PICO)):
        # The board restarts at any pause, and must never run one release with another's modules.
        held = cut.holdings()
        if held.get("code.py") == finished["code.py"]:
            assert held == finished
        if upgrading and held["code.py"] == before["code.py"]:
            assert held == before
        output("install", cut)
        assert cut.holdings() == finished
    assert drive.holdings() == finished


def test_a_rerun_finishes_an_interrupted_uninstall(plug_in):
    drive = plug_in(PICO)
    before = drive.holdings()
    install_an_older_release(drive, PICO)
    for cut in interruptions(drive, plan.uninstall(drive)):
        output("uninstall", cut)
        assert cut.holdings() == before
    assert drive.holdings() == before


def test_uninstall_clears_up_after_an_upgrade_that_stopped_in_the_manifest(drive):
    before = drive.holdings()
    output("install")
    drive.put("code.py", plan.STUB)
    drive.put(ownership.MANIFEST, b"")
    output("uninstall")
    assert drive.holdings() == before
