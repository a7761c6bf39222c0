"""`scores` and `export`, on every kind of save."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from command import output, refusal
from firmware.player import dealt, image
from pocketlines.fields import FAMILIAR, HINTED, UNDONE
from pocketlines.save import frame as frames
from pocketlines_sim import saves
from pocketlines_sim.device import Device
from pocketlines_sim.player import save_file

FIXTURES = Path(__file__).parents[1] / "fixtures"
SCORES = [(900, 1, UNDONE | HINTED), (500, 999999, 0), (400, 3, FAMILIAR), (20, 4, 0)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.sav"


def exported(game, path):
    record = tomllib.loads(output("export", game, "--save", path))
    return record["seed"], record.get("moves", [])


def test_scores_as_json_have_the_clean_ones_first(path):
    path.write_bytes(image(dealt("lines"), scores=SCORES))
    clean = {"undo": False, "hint": False, "familiar": False}
    assert json.loads(output("scores", "--save", path, "--json")) == {
        "lines": [
            {"score": 500, "seed": 999999, **clean},
            {"score": 20, "seed": 4, **clean},
            {"score": 900, "seed": 1, **clean, "undo": True, "hint": True},
            {"score": 400, "seed": 3, **clean, "familiar": True},
        ],
        "coolline": [],
    }


def test_scores_as_text(path):
    path.write_bytes(image(dealt("lines"), scores=SCORES))
    assert output("scores", "--save", path).splitlines() == [
        "Lines 98",
        "  Clean",
        "    1.    500  seed 999999",
        "    2.     20  seed 4",
        "  With undo, hints or a familiar deal",
        "    1.    900  seed 1       undo, hint",
        "    2.    400  seed 3       familiar",
        "",
        "Cool Line",
        "  No scores yet",
    ]


def test_someone_who_has_never_played_has_no_scores(path, monkeypatch):
    monkeypatch.setattr(save_file, "default_path", lambda: path)
    assert json.loads(output("scores", "--json")) == {"lines": [], "coolline": []}
    assert "there is no save" in refusal("scores", "--save", path)
    assert not path.exists()


@pytest.mark.parametrize(
    ("contents", "cause"),
    [(b"\xff" * 4095 + b"?", "is not a save"), (frames.seal([b"\xff\xff"], 1), "is damaged")],
    ids=["foreign", "damaged"],
)
def test_what_cannot_be_read_is_refused(path, contents, cause):
    path.write_bytes(contents)
    assert cause in refusal("scores", "--save", path)


@pytest.mark.parametrize("name", ["format-1-desktop.save", "format-2-desktop.save"])
def test_a_desktop_save_of_an_earlier_release_opens_whole(name, path):
    """Each is from `play --headless` of that release: three new games, and an undo."""
    shutil.copyfile(FIXTURES / name, path)
    for keys in ("wait:1", "a select"):
        assert (exported("lines", path), exported("coolline", path)) == (
            (3, ["d5-d4"]),
            (4, ["c2"]),
        )
        output("play", "--headless", "--save", path, "--keys", keys)
        assert (path.read_bytes() == (FIXTURES / name).read_bytes()) == (keys == "wait:1")
    save = save_file.read(path)
    assert (exported("lines", path), save.slots[1].scores) == ((3, []), [(203, 3, 0)])
    assert saves.match_in(save, "coolline").history.length == 2


@pytest.mark.parametrize(("board_id", "medium"), [("raspberry_pi_pico", 0), ("pygamer", 1)])
def test_a_boards_nvm_or_drive_is_read_with_its_logged_moves(board_id, medium, tmp_path):
    with Device(board_id, nvm=image(dealt("coolline")), computer=False, render=False) as device:
        device.keys("a wait:100 left a wait:9000 up a wait:9000")
    (tmp_path / "pocketlines.sav").write_bytes(device.memory()[medium])
    for named in (tmp_path, tmp_path / "pocketlines.sav"):
        assert exported("Cool Line", named) == (7, ["b3", "b2"])


def test_a_card_gives_the_newest_whole_copy_of_its_one_handheld(tmp_path):
    def write(name, seed, sequence, cut=None):
        save = saves.read(image(dealt("lines", seed)))
        (tmp_path / name).write_bytes(frames.seal(save.parts(), sequence)[:cut])
        return tmp_path

    assert exported("lines", write("pocketlines-1.sav", 1, 99))[0] == 1
    assert exported("lines", write("pocketlines-AB12-1.sav", 2, 5))[0] == 2
    assert exported("lines", write("pocketlines-AB12-2.sav", 3, 6))[0] == 3
    assert exported("lines", write("pocketlines-AB12-2.sav", 3, 6, cut=-2))[0] == 2
    several = write("pocketlines-CD34-1.sav", 4, 7)
    assert "pocketlines-CD34-1.sav" in refusal("export", "lines", "--save", several)
