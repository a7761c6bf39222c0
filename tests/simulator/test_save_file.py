import os

import pytest

from pocketlines.fields import VOLUME
from pocketlines.save import frame as envelope
from pocketlines.save.payload import Save
from pocketlines_sim.errors import UserError
from pocketlines_sim.player import save_file
from pocketlines_sim.player.save_file import SaveFile


def frame(volume, sequence=1):
    save = Save()
    save.settings[VOLUME] = volume
    return bytes(envelope.seal(save.parts(), sequence))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_only_the_newest_frame_of_the_memory_is_written(tmp_path):
    path = tmp_path / "new/folder/game.sav"
    SaveFile(path).store(frame(1, 8).ljust(256, b"\xff") + frame(4, 9).ljust(3840, b"\xff"))
    assert contents(path.parent) == {"game.sav": frame(4)}
    assert SaveFile(path).image == frame(4)


def test_a_failed_write_leaves_the_old_save_and_no_litter(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    file = SaveFile(tmp_path / "game.sav")
    file.store(frame(1))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space left"):
        file.store(frame(4, 2))
    assert contents(tmp_path) == {"game.sav": frame(1)}


def test_every_damaged_save_is_kept_and_none_replaces_another(tmp_path, capsys):
    path = tmp_path / "game.sav"
    damaged = [frame(1)[:-1], b"X" + frame(1)[1:], b"a shopping list"]
    for each in damaged:
        path.write_bytes(each)
        SaveFile(path).store(frame(4))
    kept = {f"game.sav.damaged-{number}": each for number, each in enumerate(damaged, 1)}
    assert contents(tmp_path) == {"game.sav": frame(4), **kept}
    assert capsys.readouterr().err.count("is kept as game.sav.damaged-") == len(damaged)


def test_a_newer_save_is_kept_and_play_starts_afresh(tmp_path, monkeypatch):
    path = tmp_path / "game.sav"
    with monkeypatch.context() as future:
        future.setattr(envelope, "FORMAT_VERSION", envelope.FORMAT_VERSION + 1)
        newer = frame(1)
    path.write_bytes(newer)
    with pytest.raises(UserError, match="upgrade"):
        save_file.read(path)
    assert SaveFile(path).image == b""
    assert contents(tmp_path)["game.sav.newer-1"] == newer


def test_two_windows_lose_neither_save(tmp_path):
    one, other = SaveFile(tmp_path / "game.sav"), SaveFile(tmp_path / "game.sav")
    one.store(frame(1))
    other.store(frame(4))
    assert contents(tmp_path) == {"game.sav": frame(4), "game.sav.other-1": frame(1)}


def test_a_folder_or_a_large_file_is_refused_untouched(tmp_path):
    film = tmp_path / "film.mp4"
    film.write_bytes(bytes(300_000))
    for path in (tmp_path, film):
        with pytest.raises(UserError, match="is not a save file"):
            SaveFile(path)
    assert contents(tmp_path) == {"film.mp4": bytes(300_000)}


def test_the_newest_whole_copy_on_a_card_is_read(tmp_path):
    (tmp_path / "pocketlines-1.sav").write_bytes(frame(1, 5))
    (tmp_path / "pocketlines-2.sav").write_bytes(frame(4, 6))
    assert save_file.read(tmp_path).settings[VOLUME] == 4
    (tmp_path / "pocketlines-2.sav").write_bytes(frame(4, 6)[:-2])
    assert save_file.read(tmp_path).settings[VOLUME] == 1


def test_a_record_given_as_the_save_is_refused_untouched(tmp_path):
    path = tmp_path / "game.toml"
    path.write_bytes(b'game = "lines"')
    with pytest.raises(UserError, match="leave out --save"):
        SaveFile(path)
    assert contents(tmp_path) == {"game.toml": b'game = "lines"'}


def test_no_replaced_game_replaces_another(tmp_path):
    file = SaveFile(tmp_path / "game.sav")
    paths = [file.keep_record("lines", text) for text in ("first", "second")]
    assert [path.read_text() for path in paths] == ["first", "second"]
