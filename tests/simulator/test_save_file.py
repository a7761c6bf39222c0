"""The desktop's save file: what it keeps, what it keeps aside, and what it leaves alone."""

import os

import filelock
import pytest

from command import output, refusal
from firmware.player import image
from pocketlines.fields import COPIES_FILE_BYTES, VOLUME
from pocketlines.save import frame as frames
from pocketlines.save.payload import Save
from pocketlines_sim import saves
from pocketlines_sim.errors import UserError
from pocketlines_sim.player import save_file
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.save_file import SaveFile
from pocketlines_sim.player.session import Session
from simulator.desk import dummy_desktop, playing, pygame  # noqa: F401
from simulator.matches import played_out


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.sav"


def loud():
    return saves.read(image(volume=4))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


# With a log in nvm, with one on the drive, and with neither.
@pytest.mark.parametrize("board_id", ["raspberry_pi_pico", "pygamer", "pewpew_m4"])
def test_a_move_is_on_disk_before_its_animation_ends(board_id, path):
    moves = played_out("lines", 3, 9).history.made()
    with Session(
        board_id, file=SaveFile(path), match=played_out("lines", 3, 0), render=False
    ) as session:
        device = session.device
        pointer = Pointer(device, session.store)
        for made, move in enumerate(moves, 1):
            for cell in move.to_bytes(2):
                device.settle()
                pointer.choose(cell)
            assert device.busy
            assert saves.match_in(save_file.read(path), "lines").history.made() == moves[:made]
            assert device.app.autosave.status in (b"", b"Safe to switch off")
        assert not device.app.autosave.trouble


def test_the_window_writes_in_the_frame_of_the_move(path):
    with playing(file=SaveFile(path)) as desk:
        desk.type(pygame.K_LEFT)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
        desk.loop.frame()
        assert saves.match_in(save_file.read(path), "coolline").history.index == 1


def test_a_failed_write_leaves_the_old_save_and_the_next_makes_up_for_it(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    file = SaveFile(tmp_path / "new/folder/game.sav")
    with monkeypatch.context() as patch, pytest.raises(UserError, match="No space left"):
        patch.setattr(os, "fsync", full)
        file.store(loud())
    assert contents(file.path.parent) == {"game.sav": image()}
    file.store(loud())
    assert contents(file.path.parent) == {"game.sav": image(volume=4)}


def test_a_window_that_is_stuck_with_the_lock_is_reported(path, monkeypatch):
    monkeypatch.setattr(save_file, "_LOCK_SECONDS", 0)
    file = SaveFile(path)
    with filelock.FileLock(path.with_name(".game.sav.lock")):
        with pytest.raises(UserError, match="another window is stuck"):
            file.store(loud())
        assert path.read_bytes() == image()


def test_a_save_that_is_deleted_in_play_comes_back_whole(path):
    path.write_bytes(image(played_out("lines", 3, 2), scores=[(10, 1, 0)]))
    file = SaveFile(path)
    save = saves.read(file.image)
    save.settings[VOLUME] = 4
    path.unlink()
    file.store(save)
    assert path.read_bytes() == saves.to_bytes(save)


def test_every_damaged_save_is_kept_and_none_replaces_another(path, capsys):
    damaged = [image()[:-1], b"X" + image()[1:]]
    for each in damaged:
        path.write_bytes(each)
        SaveFile(path).store(loud())
    kept = {f"game.sav.damaged-{number}": each for number, each in enumerate(damaged, 1)}
    assert contents(path.parent) == {"game.sav": image(volume=4), **kept}
    assert capsys.readouterr().err.count("is kept as game.sav.damaged-") == len(damaged)


def test_rubbish_under_our_own_default_name_does_not_stop_the_games(path, monkeypatch):
    monkeypatch.setattr(save_file, "default_path", lambda: path)
    path.write_bytes(b"rubbish")
    SaveFile(path)
    assert contents(path.parent) == {"game.sav": image(), "game.sav.damaged-1": b"rubbish"}


def with_a_later_game(frame_bytes):
    size = frame_bytes - len(image()) - 3
    later = b"\x80" + size.to_bytes(2, "little") + b"Z" * size
    return bytes(frames.seal([*Save().parts(), later], 1))


def test_a_save_from_a_later_release_is_kept_and_play_starts_afresh(path, monkeypatch):
    with monkeypatch.context() as future:
        future.setattr(frames, "FORMAT_VERSION", frames.FORMAT_VERSION + 1)
        newer = image(volume=4)
    path.write_bytes(newer)
    assert "upgrade" in refusal("scores", "--save", path)
    for number, later in enumerate((newer, with_a_later_game(frames.CAPACITY + 1)), 1):
        path.write_bytes(later)
        assert SaveFile(path).image == image()
        assert contents(path.parent)[f"game.sav.newer-{number}"] == later


def test_a_game_that_would_not_fit_in_the_save_is_refused(path):
    full = with_a_later_game(frames.CAPACITY)
    path.write_bytes(full)
    assert "no room" in refusal("play", "--headless", "--game", "lines", "--save", path)
    assert path.read_bytes() == full


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("notes.txt", b"a shopping list", "is not a save"),
        ("disk.img", bytes(100_000), "is not a save"),
        ("film.mp4", bytes(300_000), "is not a save"),
        ("game.toml", b'game = "lines"', "leave out --save"),
        ("pocketlines.sav", bytes(COPIES_FILE_BYTES), "a board's own save file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_play_neither_replaces_nor_moves_a_file_of_another_kind(name, data, cause, tmp_path):
    (tmp_path / name).write_bytes(data)
    assert cause in refusal("play", "--headless", "--save", name)
    assert "is not a save" in refusal("play", "--headless", "--save", ".")
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [(name, data)]


@pytest.mark.parametrize("blank", [b"\xff" * 4096, bytes(8192)], ids=["ones", "zeros"])
def test_nvm_that_was_never_written_is_an_empty_save(path, blank):
    path.write_bytes(blank)
    assert "No scores yet" in output("scores", "--save", path)
    assert "no game of Lines 98" in refusal("export", "lines", "--save", path)
    SaveFile(path).store(loud())
    assert contents(path.parent) == {"game.sav": image(volume=4)}
