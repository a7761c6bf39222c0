"""`replay --gif`: the real firmware's pictures, in a file that other programs can read."""

import io
import random

import pytest
from PIL import Image, ImageSequence

from pocketlines.fields import SPEED
from pocketlines_sim import records
from pocketlines_sim.errors import UserError
from pocketlines_sim.player import film
from pocketlines_sim.player.gif import GifWriter
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.saved_games import record_text
from pocketlines_sim.player.session import Session
from simulator.matches import played_out


def frames(file):
    with Image.open(file) as gif:
        assert gif.info["loop"] == 0
        return [
            (Image.frombytes("RGB", gif.size, each.convert("RGB").tobytes()), each.info["duration"])
            for each in ImageSequence.Iterator(gif)
        ]


def record_of(game, moves):
    return records.parse(record_text(played_out(game, 3, moves)))


def test_every_pixel_comes_back_and_like_pictures_are_one_frame():
    chance = random.Random(1)
    pictures = [Image.new("RGB", (20, 16), (8, 4, 0))]
    for count in (1, 3, 250, 2):
        pictures.append(pictures[-1].copy() if count < 250 else pictures[0].copy())
        for _ in range(count):
            place = (chance.randrange(20), chance.randrange(16))
            pictures[-1].putpixel(place, tuple(chance.randbytes(3)))
    file = io.BytesIO()
    gif = GifWriter(file, scale=2)
    for picture in pictures:
        gif.add(picture, 50)
        gif.add(picture.copy(), 20)
    gif.finish()
    large = [picture.resize((40, 32), Image.Resampling.NEAREST) for picture in pictures]
    assert frames(file) == [(picture, 70) for picture in large]


@pytest.mark.parametrize(
    ("game", "moves", "board_id"), [("lines", 2, "pygamer"), ("coolline", 1, "raspberry_pi_pico")]
)
def test_a_film_runs_from_the_first_board_to_the_last(game, moves, board_id, tmp_path):
    record = record_of(game, moves)
    film.write_gif(record, tmp_path / "game.gif", board_id)
    shots = frames(tmp_path / "game.gif")
    with Session(board_id, match=records.Record(record.start, []).match(), render=False) as session:
        device = session.device
        device.settle()
        first = device.picture()
        device.app.settings[SPEED] = 0
        for move in record.moves:
            for cell in move.to_bytes(record.start.MOVE_BYTES):
                Pointer(device).choose(cell)
                device.settle()
        assert device.app.autosave.match.history.made() == record.moves
        for (shot, _), picture in ((shots[0], first), (shots[-1], device.picture())):
            assert shot == picture.resize(shot.size, Image.Resampling.NEAREST)
    assert len(shots) > 6 and shots[-1][1] >= 4000


def test_a_long_game_is_skimmed_within_its_time(monkeypatch, tmp_path):
    monkeypatch.setattr(film, "_MOST_IN_FULL", 5)
    monkeypatch.setattr(film, "_LAST_IN_FULL", 0)
    monkeypatch.setattr(film, "_SKIM_MS", 300)
    film.write_gif(record_of("lines", 10), tmp_path / "game.gif", "raspberry_pi_pico")
    assert [ms for _, ms in frames(tmp_path / "game.gif")] == [1000, 90, 90, 90, 4300]


@pytest.mark.parametrize("name", [".", "no/such.gif"])
def test_a_place_that_cannot_be_written_is_refused(name, tmp_path):
    with pytest.raises(UserError, match="can't write"):
        film.write_gif(record_of("lines", 1), tmp_path / name)
