"""`play --headless` and `export`, with the real firmware."""

import json
import tomllib
from pathlib import Path

import pytest
from PIL import Image

from boards.kinds import THOROUGH
from command import output, refusal
from firmware.player import choose_named, image
from pocketlines.coolline.rules import GAP
from pocketlines.fields import SOLVED
from pocketlines_sim import cli, records
from pocketlines_sim.device import Device
from pocketlines_sim.emulator.models import MODELS
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.player import save_file
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.saved_games import record_text
from pocketlines_sim.player.session import Session
from simulator.matches import played_out

# One move, of the ball at the centre to the cell above, makes a line.
ALMOST = """
game = "lines"
board = [".........", ".........", ".........", "1111.....", "....1....",
         ".........", ".........", ".........", "22......."]
next = "334"
"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(save_file, "default_path", lambda: tmp_path / "default.sav")


def play(*words):
    return output("play", "--headless", *words)


def exported(game, path="game.sav"):
    return tomllib.loads(output("export", game, "--save", path))


@pytest.mark.parametrize("board_id", THOROUGH)
def test_the_picture_is_the_panel_and_depends_only_on_the_state(board_id, tmp_path):
    def picture(seed, keys):
        words = ("--board", board_id, "--game", "lines", "--seed", seed, "--keys", keys)
        assert play(*words, "--screenshot", "out.png") == ""
        with Image.open("out.png") as image:
            assert image.size == MODELS[board_id].size
            return image.tobytes()

    first = picture(7, "")
    there_and_back = "left wait:777 right" if MODELS[board_id].keys else "wait:777"
    assert picture(7, there_and_back) == first
    assert picture(8, "") != first
    assert [path.name for path in tmp_path.iterdir()] == ["out.png"]


def test_a_record_is_played_on_saved_and_exported(tmp_path):
    (tmp_path / "almost.toml").write_text(ALMOST)
    play("almost.toml", "--keys", "a up a", "--save", "game.sav")
    record = records.parse(output("export", "LINES", "--save", "game.sav"))
    assert (len(record.moves), record.end().score) == (1, 10)


@pytest.mark.parametrize("game", ["lines", "coolline"])
def test_a_finished_record_opens_at_its_end_and_enters_no_score(game, tmp_path):
    match = played_out(game, 5, most_moves=1000)
    (tmp_path / "over.toml").write_text(record_text(match))
    play("over.toml", "--save", "game.sav")
    assert exported(game) == tomllib.loads(record_text(match))
    play("over.toml", "--save", "game.sav", "--keys", "select")
    assert len(exported(game)["moves"]) == match.history.index - 1
    assert not any(slot.scores for slot in save_file.read(tmp_path / "game.sav").slots)


def test_the_seed_reaches_a_game_that_is_started_from_the_menu():
    play("--seed", 999999, "--keys", "a a", "--save", "game.sav")
    assert exported("lines")["seed"] == 999999


def test_with_no_seed_each_game_gets_a_fresh_one():
    seeds = set()
    for _ in range(3):
        play("--game", "coolline", "--save", "game.sav")
        seeds.add(exported("coolline")["seed"])
    assert len(seeds) > 1


def test_a_replaced_game_leaves_its_score_and_its_record(tmp_path, capsys):
    (tmp_path / "game.sav").write_bytes(image(speed=0))
    play("--game", "coolline", "--seed", 3, "--keys", "up a left a down a", "--save", "game.sav")
    old = output("export", "coolline", "--save", "game.sav")
    score = records.parse(old).end().score
    assert score
    assert cli.main(["play", "--headless", "--game", "coolline", "--save", "game.sav"]) == 0
    assert "game-replaced-coolline-1.toml" in capsys.readouterr().err
    assert (tmp_path / "game-replaced-coolline-1.toml").read_text() == old
    assert save_file.read(tmp_path / "game.sav").slots[1].scores == [(score, 3, 0)]


def test_a_replaced_practice_game_is_kept_as_any_other(tmp_path):
    (tmp_path / "game.sav").write_bytes(image(speed=0))
    (tmp_path / "long.toml").write_text('game = "coolline"\nlimit = 16')
    for number, (keys, words) in enumerate(
        (("up a", "--game coolline"), ("left a", "long.toml")), 1
    ):
        play("long.toml", "--keys", keys, "--save", "game.sav")
        old = output("export", "coolline", "--save", "game.sav")
        assert cli.main(["play", "--headless", "--save", "game.sav", *words.split()]) == 0
        assert (tmp_path / f"game-replaced-coolline-{number}.toml").read_text() == old
    assert not save_file.read(tmp_path / "game.sav").slots[1].scores


def test_one_save_serves_every_board(tmp_path):
    (tmp_path / "long.toml").write_text('game = "coolline"\nlimit = 16')
    play("long.toml", "--save", "game.sav")
    for moves, board_id in enumerate(THOROUGH, 1):
        with Session(board_id, file=save_file.SaveFile(Path("game.sav")), render=False) as session:
            pointer = Pointer(session.device)
            choose_named(pointer, "Continue")
            pointer.choose(moves)
        assert len(exported("coolline")["moves"]) == moves


@pytest.mark.parametrize(
    ("words", "size", "colours"),
    [
        ("--panel 160x128", (160, 128), range(10, 256)),
        ("--panel 128x64,mono", (128, 64), [2]),
    ],
)
def test_a_panel_gives_the_generic_board_with_all_eight_keys(words, size, colours):
    keys = "up left a right down a start b select"
    game = ("--game", "coolline", "--seed", 3, "--save", "game.sav")
    play(*words.split(), *game, "--keys", keys, "--screenshot", "out.png")
    assert exported("coolline")["moves"] == ["b2"]
    with Image.open("out.png") as image:
        assert image.size == size and len(image.getcolors()) in colours


def test_a_puzzle_is_opened_on_its_board_and_spares_the_saved_game(tmp_path):
    play("--game", "coolline", "--seed", 3, "--keys", "left a", "--save", "game.sav")
    listed = json.loads(output("puzzles", "--json"))[1]
    start = records.parse("".join(f"{k} = {json.dumps(v)}\n" for k, v in listed["record"].items()))
    gap = start.end().position[GAP]
    (move,) = listed["solution"]
    route = "right " * ((ord(move[0]) - ord("a") - gap) % 5)
    route += "down " * ((int(move[1]) - 1 - gap // 5) % 5)
    play("--puzzle", listed["number"], "--keys", route + "a", "--save", "game.sav")
    assert save_file.read(tmp_path / "game.sav").settings[SOLVED] == 0b10
    assert len(exported("coolline")["moves"]) == 1


def test_a_record_is_played_on_by_touch(tmp_path):
    (tmp_path / "almost.toml").write_text(ALMOST)
    keys = "touch:120,120 touch:120,94"
    play("almost.toml", "--board", "pyportal", "--keys", keys, "--save", "game.sav")
    assert exported("lines")["moves"] == ["e5-e4"]


def test_a_game_comes_to_the_desktop_by_sd_card(tmp_path):
    card = Card()
    with Device(card=card, entropy=[bytes([77, 0, 0])], render=False) as device:
        device.keys("a a")
        device.stop()
    for name, data in card.files.items():
        (tmp_path / name).write_bytes(data)
    assert exported("lines", name)["seed"] == exported("lines", ".")["seed"] == 77


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play --headless --board raspberry_pi_pico --keys start --save s", "no key 'start'"),
        ("play --headless --keys wait:soon", "needs milliseconds"),
        ("play --headless --keys touch:1,1 --save s", "no touch screen"),
        ("play --headless --board pyportal --keys touch:320,0 --save s", "is no pixel"),
        ("play --headless --board pyportal --keys a --save s", "use touch:X,Y"),
        ("play --headless --panel 20x20 --save s", "too small"),
        ("play --headless --panel 320x240 --board pygamer --save s", "leave out --panel"),
        ("play --headless --puzzle 0 --save s", "not a puzzle: give a whole number from 1 to"),
        ("play --headless --puzzle 1 almost.toml --save s", "leave out --puzzle"),
        ("play --headless --puzzle 1 --game lines --save s", "leave out --game"),
        ("play --keys a", "add --headless"),
        ("play --scale 0", "from 1 to 16"),
        ("play --headless missing.toml --save s", "missing.toml"),
        ("play --headless almost.toml --game coolline", "leave out --game"),
        ("play --headless almost.toml --seed 4", "leave out --seed"),
        ("play --headless --screenshot no/such.png", "can't write"),
        ("play --headless --save almost.toml/s", "can't write"),
        ("play --headless almost.toml --screenshot almost.toml", "is not a PNG"),
        ("replay almost.toml --gif almost.toml", "is not a GIF"),
        ("export lines", "there is no save"),
        ("export lines --save almost.toml", "is not a save"),
    ],
)
def test_a_refusal_changes_no_file(words, cause, tmp_path):
    (tmp_path / "almost.toml").write_text(ALMOST)
    assert cause in refusal(*words.split())
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"almost.toml": ALMOST}


def test_a_game_that_was_never_played_cannot_be_exported():
    play("--game", "lines", "--save", "game.sav")
    assert "no game of Cool Line" in refusal("export", "coolline", "--save", "game.sav")


def test_a_crash_fails_the_command(monkeypatch):
    monkeypatch.setattr("pocketlines_sim.emulator.modules.os", None)  # so `urandom` raises
    assert "stopped: AttributeError" in refusal("play", "--headless", "--keys", "a a")
