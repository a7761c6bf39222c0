"""Finished games are kept as records beside the save file."""

import pytest

from command import output
from pocketlines_sim import records
from pocketlines_sim.player.archive import KEPT, Archive
from pocketlines_sim.player.saved_games import record_text
from simulator.matches import played_out


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kept(folder):
    return sorted(path.name for path in folder.glob("game-finished-*"))


def finish(archive, match):
    match.history.undo()
    archive.watch(match)
    match.history.redo()
    return archive.watch(match)


def test_a_finished_game_is_kept_once_and_can_be_reviewed(tmp_path):
    def play(*words):
        output("play", "--headless", "--save", "game.sav", *words)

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
    archive = Archive(tmp_path / "game.sav")
    archive.watch(played_out("coolline", 4, 3))
    assert not archive.watch(played_out("coolline", 5, 1000))
    assert not kept(tmp_path)


def test_only_the_last_hundred_stay_and_no_other_file_goes(tmp_path):
    first = finish(Archive(tmp_path / "game.sav"), played_out("coolline", 0, 1000))
    ours = first.read_text()
    others = {
        "game-finished-0000-lines.toml": 'game = "lines"',
        "game-finished-0001-coolline copy.toml": ours,
        "other-finished-0001-coolline.toml": ours,
    }
    for name, text in others.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "game-finished-0002-lines.toml").mkdir()
    for number in range(3, KEPT + 2):
        (tmp_path / f"game-finished-{number:04}-coolline.toml").write_text(ours)
    before = {path.name for path in tmp_path.iterdir()}

    newest = finish(Archive(tmp_path / "game.sav"), played_out("coolline", 1, 1000))
    assert newest.name == "game-finished-0102-coolline.toml"
    assert {path.name for path in tmp_path.iterdir()} == before - {first.name} | {newest.name}
