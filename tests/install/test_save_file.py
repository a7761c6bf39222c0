"""The file that a board saves into: made in one piece, and never emptied."""

import pytest

from command import output, warnings
from install.drives import ENGINE, SAVE, leave_free
from pocketlines_sim.installer import save_file, steps

SAVED = b"a board's save".center(256 * 1024, b"\0")


def test_an_upgrade_and_an_uninstall_leave_it_where_it_lies(drive):
    assert "restart it once" in output("install")
    drive.put(SAVE, SAVED)
    lying = (drive / SAVE).stat()
    assert "restart it once" not in output("install", "--source")
    assert f"{SAVE} stays" in output("uninstall")
    after = (drive / SAVE).stat()
    assert (after.st_ino, after.st_mtime_ns) == (lying.st_ino, lying.st_mtime_ns)


@pytest.mark.parametrize("damaged", [SAVED[:-1], SAVED + b"!", b""], ids=["short", "long", "empty"])
def test_one_of_the_wrong_size_is_made_anew_and_what_it_held_is_kept(damaged, drive):
    drive.put(SAVE, damaged)
    assert ("pocketlines-damaged-1.sav" in output("install")) == bool(damaged)
    assert (drive / SAVE).read_bytes() == bytes(len(SAVED))
    assert [file.read_bytes() for file in drive.glob("*damaged*")] == [damaged] * bool(damaged)


@pytest.mark.parametrize("writes", [1, 2])
def test_mending_loses_nothing_even_if_it_is_interrupted(writes, drive, monkeypatch):
    output("install")
    drive.put(SAVE, SAVED)
    before, inode = drive.holdings(), (drive / SAVE).stat().st_ino
    calls = iter(range(1, writes))

    def unplug(_):
        if next(calls, None) is None:
            raise InterruptedError

    with monkeypatch.context() as patch, pytest.raises(InterruptedError):
        patch.setattr("os.fsync", unplug)
        steps.take(drive, save_file.install(drive, bytes(len(SAVED)), mend=True))
    assert drive.holdings().items() > before.items()
    output("install", "--mend")
    assert drive.holdings() == before and (drive / SAVE).stat().st_ino != inode


@pytest.mark.parametrize(("free_kb", "filler_kb"), [(8000, 64), (300, 36), (256, 0)])
def test_a_filler_holds_the_gaps_but_never_the_files_room(free_kb, filler_kb, drive, monkeypatch):
    written = []

    def look(_):
        written.append({file.name: file.stat().st_size for file in drive.glob("*.tmp")})

    monkeypatch.setattr("os.fsync", look)
    leave_free(monkeypatch, free_kb * 1024)
    (step,) = save_file.install(drive, bytes(len(SAVED)), mend=False)
    step.take(drive)
    filler = {steps.FILLER: filler_kb * 1024}
    assert written == [filler, filler | {steps.DRAFT: len(SAVED)}]


def test_a_drive_with_no_room_for_it_gets_the_games_and_a_warning(drive, monkeypatch):
    monkeypatch.setattr(steps, "cluster_bytes", lambda drive: 512)
    leave_free(monkeypatch, 300 * 1024)
    assert f"no room for {SAVE}" in warnings("install")
    assert (drive / ENGINE).exists() and not (drive / SAVE).exists()
    output("install")
    assert (drive / SAVE).exists()
