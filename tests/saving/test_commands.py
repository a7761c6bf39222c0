"""`scores`, and `--save` with a raw image of nvm."""

import json
import tomllib

import pytest

from command import output, refusal
from firmware.player import dealt, image, random_game
from pocketlines import envelope
from pocketlines.fields import HINTED, UNDONE
from pocketlines.save import Save
from pocketlines_sim.player import save_file
from saving.sitting import RP2040, sitting

SCORES = [(900, 1, UNDONE | HINTED), (500, 999999, 0), (400, 3, HINTED), (20, 4, 0)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.sav"


def test_scores_as_json_have_the_clean_ones_first(path):
    path.write_bytes(image(dealt("lines"), scores=SCORES))
    assert json.loads(output("scores", "--save", path, "--json")) == {
        "lines": [
            {"score": 500, "seed": 999999, "undo": False, "hint": False},
            {"score": 20, "seed": 4, "undo": False, "hint": False},
            {"score": 900, "seed": 1, "undo": True, "hint": True},
            {"score": 400, "seed": 3, "undo": False, "hint": True},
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
        "  With undo or hints",
        "    1.    900  seed 1       undo, hint",
        "    2.    400  seed 3       hint",
        "",
        "Cool Line",
        "  No scores yet",
    ]


def test_someone_who_has_never_played_has_no_scores(path, monkeypatch):
    monkeypatch.setattr(save_file, "default_path", lambda: path)
    assert json.loads(output("scores", "--json")) == {"lines": [], "coolline": []}
    assert "there is no save" in refusal("scores", "--save", path)
    assert not path.exists()


@pytest.mark.parametrize("contents", [b"\xff" * 4095 + b"?", envelope.seal(b"\xff\xff", 1)])
def test_what_is_no_save_is_refused(path, contents):
    path.write_bytes(contents)
    assert "is not a save" in refusal("scores", "--save", path)


@pytest.mark.parametrize("blank", [b"\xff" * 4096, bytes(8192)], ids=["ones", "zeros"])
def test_nvm_that_was_never_written_is_an_empty_save(path, blank):
    path.write_bytes(blank)
    assert json.loads(output("scores", "--json", "--save", path)) == {"lines": [], "coolline": []}
    assert "no game of Lines 98" in refusal("export", "lines", "--save", path)
    output("play", "--headless", "--save", path)
    assert list(path.parent.iterdir()) == [path]


def with_a_later_game(frame_bytes):
    known = Save().pack()
    size = frame_bytes - envelope.FRAME_BYTES - len(known) - 3
    return envelope.seal(known + b"\x80" + size.to_bytes(2, "little") + b"Z" * size, 1)


def test_a_game_that_would_not_fit_in_the_save_is_refused(path):
    full = with_a_later_game(envelope.CAPACITY)
    path.write_bytes(full)
    assert "no room" in refusal("play", "--headless", "--game", "lines", "--save", path)
    assert path.read_bytes() == full


def test_a_file_that_no_board_could_hold_is_kept_aside(path, capsys):
    too_full = with_a_later_game(envelope.CAPACITY + 1)
    path.write_bytes(too_full)
    assert save_file.SaveFile(path).image == b""
    assert "it is kept as game.sav.newer-1" in capsys.readouterr().err
    assert path.with_name("game.sav.newer-1").read_bytes() == too_full


def test_an_image_of_nvm_is_read_with_its_logged_moves(path):
    rounds = random_game("coolline")
    with sitting(RP2040) as now:
        now.open("coolline")
        now.deal(7)
        for move in rounds:
            now.move(move)
    path.write_bytes(now.nvm.image())
    for _ in range(2):  # play turns the image into a save file
        record = tomllib.loads(output("export", "Cool Line", "--save", path))
        assert (record["seed"], len(record["moves"])) == (7, len(rounds))
        (entry,) = json.loads(output("scores", "--save", path, "--json"))["coolline"]
        assert entry["score"] == now.match.game.score
        output("play", "--headless", "--save", path)
