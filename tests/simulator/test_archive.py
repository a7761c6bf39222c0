"""Finished games are kept as records beside the save file."""

import pytest

from command import output
from firmware.player import image
from pocketlines_sim import records
from pocketlines_sim.player.archive import Archive
from pocketlines_sim.player.saved_games import record_text
from simulator.matches import played_out


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kept(folder):
    return sorted(path.name for path in folder.glob("game-finished-*"))


def test_a_finished_game_is_kept_once_and_can_be_reviewed(tmp_path):
    def play(*words):
        output("play", "--headless", "--save", "game.sav", *words)

    (tmp_path / "game.sav").write_bytes(image(speed=0))
    match = played_out("coolline", 5, 1000)
    whole = record_text(match)
    last = match.history.made()[-1]
    match.history.undo()
    (tmp_path / "nearly.toml").write_text(record_text(match))
    play("nearly.toml")
    assert not kept(tmp_path)

    rows, columns = (goal - now for goal, now in zip(divmod(last, 5), (2, 2), strict=True))
    route = "down " * (rows % 5) + "right " * (columns % 5)
    play("nearly.toml", "--keys", f"{route} a select a")
    play("--keys", "a wait:100 select a")
    assert kept(tmp_path) == ["game-finished-0001-coolline.toml"]
    assert (tmp_path / kept(tmp_path)[0]).read_text().endswith(whole)
    assert records.read(kept(tmp_path)[0]).end().over


def test_a_game_that_is_opened_at_its_end_is_not_kept(tmp_path):
    (tmp_path / "over.toml").write_text(record_text(played_out("coolline", 5, 1000)))
    output("play", "--headless", "--save", "game.sav", "over.toml")
    assert not kept(tmp_path)


def test_no_record_is_ever_deleted_or_changed(tmp_path):
    heading = "# Pocket Lines keeps the last 100 finished games. Rename this file to keep it.\n"
    for number in range(1, 101):
        (tmp_path / f"game-finished-{number:04}-lines.toml").write_text(heading + 'game = "lines"')
    before = {path: path.read_text() for path in tmp_path.iterdir()}
    (tmp_path / "game-finished-0101-coolline.toml").mkdir()
    newest = Archive(tmp_path / "game.sav").keep_finished(played_out("coolline", 1, 1000))
    assert newest.name == "game-finished-0102-coolline.toml"
    assert {path: path.read_text() for path in before} == before


def test_a_replaced_game_overwrites_neither_another_nor_an_edit(tmp_path):
    archive = Archive(tmp_path / "game.sav")
    first = archive.keep_replaced(played_out("lines", 1, 1))
    first.write_text(edited := first.read_text() + "# mine")
    second = archive.keep_replaced(played_out("lines", 1, 2))
    third = Archive(tmp_path / "game.sav").keep_replaced(played_out("lines", 1, 3))
    assert [len(records.read(path).moves) for path in (first, second, third)] == [1, 2, 3]
    assert first.read_text() == edited
