"""From any release or kind of install, a drive ends as a fresh one, even if it is cut off."""

import errno
import os
import zlib

import pytest

from command import output, refusal
from install.drives import ENGINE, PICO, files_of, install_release
from pocketlines_sim.build import contents, ownership
from pocketlines_sim.device import Device
from pocketlines_sim.installer import holdings, plan, steps


def some_files(source):
    """A quarter of a drive's, at each depth, so that it is quick to copy."""
    files = contents.files(PICO, source)
    paths = [path for path in files if zlib.crc32(path.partition(".")[0].encode()) % 4 == 0]
    some = {path: files[path] for path in (*paths, "code.py")}
    return some | {ownership.MANIFEST: ownership.manifest(some)}


def install(drive, files):
    for step in plan.install(drive, files):
        step.take(drive)


STARTS = {
    "nothing": lambda drive: None,
    "1.0.0": lambda drive: install_release(drive, "1.0.0"),
    "compiled": lambda drive: install(drive, some_files(source=False)),
    "source": lambda drive: install(drive, some_files(source=True)),
}


def interruptions(drive, changes):
    """Take some steps, and yield a copy of the drive before some and in the middle of writes.

    Of the like steps on files in our folders, the middle one stands for them all.
    """

    def kind(step):
        path = getattr(step, "path", "")
        plain = path.count("/") > 1 and path != ownership.MANIFEST
        return type(step) if plain else step

    kinds = {}
    for number, step in enumerate(changes):
        kinds.setdefault(kind(step), []).append(number)
    chosen = {numbers[len(numbers) // 2] for numbers in kinds.values()}
    for number, step in enumerate(changes):
        lengths = (0, len(step.content) // 2) if type(step) is steps.Write else ()
        for length in (None, *lengths) if number in chosen else ():
            cut = drive.copy(f"cut {number} {length}")
            if length is not None:
                cut.put(step.path, step.content[:length])
            yield cut
        step.take(drive)


@pytest.mark.parametrize(
    ("start", "source"),
    [("nothing", True), ("1.0.0", False), ("source", False), ("compiled", True)],
)
def test_a_rerun_mends_an_interrupted_install(start, source, plug_in):
    drive, fresh = plug_in(PICO), plug_in(PICO, place="fresh")
    files = some_files(source)
    install(fresh, files)
    finished = fresh.holdings()
    STARTS[start](drive)
    before = drive.holdings()
    for cut in interruptions(drive, plan.install(drive, files)):
        # The board restarts at any pause, and must never run with a mixture of modules.
        held = cut.holdings()
        if start != "nothing" and held["code.py"] in (before["code.py"], finished["code.py"]):
            assert held in (before, finished)
        install(cut, files)
        assert cut.holdings() == finished
    assert drive.holdings() == finished


@pytest.mark.parametrize(
    ("release", "source", "copied_over"),
    [
        ("1.0.0", [], False),
        ("1.0.0", ["--source"], True),
        ("1.1.0", [], True),
        ("1.1.0", ["--source"], False),
        ("1.1.0-source", [], True),
        ("1.1.0-source", ["--source"], False),
    ],
)
def test_nothing_of_an_earlier_release_is_left(release, source, copied_over, plug_in):
    drive, fresh = plug_in(PICO), plug_in(PICO, place="fresh")
    install_release(drive, release)
    if copied_over:  # as from a bundle, which replaces the manifest
        for path, content in contents.files(PICO).items():
            drive.put(path, content)
    for each in (drive, fresh):
        output("install", each, *source)
    assert drive.holdings() == fresh.holdings()


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0-source"])
def test_an_edit_of_an_earlier_release_is_kept_at_any_interruption(release, plug_in):
    drive = plug_in(PICO)
    install_release(drive, release)
    edits = ("lib/pocketlines/game.py", "lib/pocketlines_boards/raspberry_pi_pico2.py")
    for path in edits:
        drive.put(path, b"MINE = 1")
    files = some_files(source=True)
    changes = plan.install(drive, files)
    for step in changes[: changes.index(steps.Write("code.py", holdings.STUB)) + 1]:
        step.take(drive)
        moves = steps.renames(plan.install(drive, files))
        kept = list(drive.glob("pocketlines-edits-1/**/*.py"))
        assert len(moves) + len(kept) == len(edits)
    assert [file.read_bytes() for file in kept] == [b"MINE = 1"] * 2


def test_a_rerun_finishes_an_interrupted_uninstall(plug_in):
    drive = plug_in(PICO)
    before = drive.holdings()
    install_release(drive, "1.0.0")
    for cut in interruptions(drive, plan.uninstall(drive)):
        output("uninstall", cut)
        assert cut.holdings() == before
    assert drive.holdings() == before


def test_uninstall_clears_up_after_an_upgrade_that_stopped_in_the_manifest(drive, monkeypatch):
    def unplug(*_):
        raise OSError(errno.EIO, "Input/output error")

    before = drive.holdings()
    output("install")
    with monkeypatch.context() as patch:
        patch.setattr("os.replace", unplug)
        assert "plugged in" in refusal("install", "--source")
    output("uninstall")
    assert drive.holdings() == before


@pytest.mark.parametrize("words", ["install --source", "uninstall"])
def test_a_game_in_play_is_saved_before_any_module_changes(words, drive, monkeypatch):
    output("install")
    modules = {path: data for path, data in files_of(drive).items() if path.startswith("lib/")}
    code = (drive / "code.py").read_bytes()
    saves = []
    with Device("pygamer", drive=drive, render=False) as device:
        device.keys("a wait:200 a wait:200 a wait:500 a wait:500 right")  # into a new game
        unsaved = device.nvm.image()

        def reload(seconds):
            """The first write to its drive ends a board's program."""
            assert seconds >= 3
            assert files_of(drive).get("code.py") != code
            assert files_of(drive).items() >= modules.items()
            device.stop()
            saves.append(device.nvm.image())

        monkeypatch.setattr(steps, "sleep", reload)
        output(*words.split())
        assert "could not be saved" not in device.console
    assert len(saves) == 1 and saves[0] != unsaved


def test_the_wait_is_made_again_only_if_it_was_cut_short(drive):
    output("install")
    files = contents.files("pygamer", source=True)
    for stand_in, waits in (holdings.STOPPER, 1), (holdings.STUB, 0):
        drive.put("code.py", stand_in)
        assert plan.install(drive, files).count(steps.Wait()) == waits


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


def test_an_upgrade_removes_our_stale_files_and_none_of_the_owners(plug_in):
    drive, fresh = plug_in(), plug_in(place="fresh")
    install_release(drive, "1.0.0")  # for another board, too
    drive.put("lib/pocketlines_ui/lines/._view.py", b"attributes, from macOS")
    for each in (drive, fresh):
        each.put("lib/pocketlines_boards/my_board.py", b"MINE = 1")
        output("install", each)
    assert drive.holdings() == fresh.holdings()
    output("uninstall", drive)
    assert [path for path in files_of(drive) if "pocketlines" in path] == [
        "lib/pocketlines_boards/my_board.py"
    ]
