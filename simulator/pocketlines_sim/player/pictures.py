"""Make the docs' pictures on emulated boards: `python -m pocketlines_sim.player.pictures docs`."""

import argparse
import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image

from pocketlines.match import Match
from pocketlines_sim.coach.players import hint_player
from pocketlines_sim.player import film
from pocketlines_sim.player.gif import GifWriter
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.saved_games import new_match
from pocketlines_sim.player.session import Session

_GAP = 8
_BACKGROUND = (40, 42, 48)
_FILM_SCALE = 2
# For each game: a seed, the moves made before the film starts, and the moves in it.
_SCENES = {"lines": (98, 40, 7), "coolline": (2, 0, 2)}
_STILL_BOARDS = ("pygamer", "pimoroni_picosystem", "raspberry_pi_pico")


def _scene(game: str) -> tuple[Match, list[int]]:
    """A position that the hint has played to, and its next moves."""
    seed, before, shown = _SCENES[game]
    match = new_match(game, seed)
    choose = hint_player(match.game)
    for _ in range(before + shown):
        match.history.play(choose())
    moves = match.history.made()[before:]
    match.history.seek(before)
    return match, moves


def _frames(game: str) -> Iterator[Image.Image]:
    """A scene at an even pace, so that two can run side by side."""
    match, moves = _scene(game)
    with Session("pygamer", match=match) as session:
        session.device.settle()
        for move in moves:
            for picture, ms in film.in_full(Pointer(session.device), match.game, move):
                yield from itertools.repeat(picture, ms // film.FRAME_MS)


def _stills(board_id: str, game: str) -> Iterator[Image.Image]:
    """The board, the pause menu, and the title screen."""
    match, moves = _scene(game)
    match.history.play(moves[0])
    with Session(board_id, match=match, render=False) as session:
        device = session.device
        device.settle()
        yield device.picture()


def _row(pictures: Sequence[Image.Image]) -> Image.Image:
    width = sum(picture.width + _GAP for picture in pictures) + _GAP
    height = max(picture.height for picture in pictures) + 2 * _GAP
    sheet = Image.new("RGB", (width, height), _BACKGROUND)
    left = _GAP
    for picture in pictures:
        sheet.paste(picture, (left, (height - picture.height) // 2))
        left += picture.width + _GAP
    return sheet


def write(folder: Path) -> None:
    films = [list(_frames(game)) for game in _SCENES]
    with open(folder / "games.gif", "wb") as file:
        gif = GifWriter(file, _FILM_SCALE)
        for at in range(max(map(len, films))):
            gif.add(_row([frames[min(at, len(frames) - 1)] for frames in films]), film.FRAME_MS)
        gif.finish()
    stills = [each for board in _STILL_BOARDS for game in _SCENES for each in _stills(board, game)]
    _row(stills).save(folder / "panels.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write(parser.parse_args().folder)
