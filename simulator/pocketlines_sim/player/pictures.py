"""Make the docs' pictures on emulated boards: `python -m pocketlines_sim.player.pictures docs`."""

import argparse
import io
import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from pocketlines.match import Match
from pocketlines_sim import outputs
from pocketlines_sim.coach.players import hint_player
from pocketlines_sim.player import film
from pocketlines_sim.player.gif import GifWriter
from pocketlines_sim.player.headless import write_screenshot
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.saved_games import new_match
from pocketlines_sim.player.session import Session
from pocketlines_ui.screens import roles

_GAP = 8
_BACKGROUND = (40, 42, 48)
_CAPTION_COLOUR = (190, 195, 208)
_CAPTION_HEIGHT = 14
_ACROSS, _DOWN = 0, 1
_FILM_SCALE = 2
# For each game: a seed, the moves made before the film starts, and the moves in it.
_SCENES = {"lines": (98, 40, 7), "coolline": (2, 0, 2)}
# In columns: a board, a game, and whether it is seen from the title screen.
_STILLS = (
    (
        ("pygamer", "coolline", True),
        ("tinycircuits_thumby_color", "coolline", False),
        ("raspberry_pi_pico", "lines", False),
        ("raspberry_pi_pico", "coolline", False),
    ),
    (("pimoroni_picosystem", "lines", False), ("pimoroni_picosystem", "coolline", False)),
    (("pyportal", "coolline", False), ("pyportal", "lines", True)),
)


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


def _still(board_id: str, game: str, at_title: bool) -> Image.Image:
    """A game in progress, or the title screen that offers it, over the board's name."""
    match, moves = _scene(game)
    match.history.play(moves[0])
    with Session(board_id, match=match, render=False) as session:
        device = session.device
        device.settle()
        if at_title:
            pointer = Pointer(device)
            pointer.press("b")
            pointer.catch_up()
            for role in (roles.MORE, roles.QUIT):
                pointer.choose_role(role)
        picture = device.picture()
    caption = Image.new("RGB", (picture.width, _CAPTION_HEIGHT), _BACKGROUND)
    words = "{}, {}x{}".format(device.model.title, *picture.size)
    ImageDraw.Draw(caption).text((picture.width // 2, 1), words, _CAPTION_COLOUR, anchor="ma")
    return _joined([picture, caption], _DOWN, gap=0)


def _joined(pictures: Sequence[Image.Image], axis: int, gap: int = _GAP) -> Image.Image:
    """One after another along an axis, and centred on the other."""
    size = [max(picture.size[each] for picture in pictures) for each in (_ACROSS, _DOWN)]
    size[axis] = sum(picture.size[axis] + gap for picture in pictures) - gap
    sheet = Image.new("RGB", (size[0], size[1]), _BACKGROUND)
    along = 0
    for picture in pictures:
        corner = [(sheet.width - picture.width) // 2, (sheet.height - picture.height) // 2]
        corner[axis] = along
        sheet.paste(picture, (corner[0], corner[1]))
        along += picture.size[axis] + gap
    return sheet


def _framed(picture: Image.Image) -> Image.Image:
    return ImageOps.expand(picture, _GAP, _BACKGROUND)


def write(folder: Path) -> None:
    films = [list(_frames(game)) for game in _SCENES]
    animation = io.BytesIO()
    gif = GifWriter(animation, _FILM_SCALE)
    for at in range(max(map(len, films))):
        shots = [frames[min(at, len(frames) - 1)] for frames in films]
        gif.add(_framed(_joined(shots, _ACROSS)), film.FRAME_MS)
    gif.finish()
    outputs.write(folder / "games.gif", animation.getvalue(), outputs.GIF)
    columns = [_joined([_still(*each) for each in column], _DOWN) for column in _STILLS]
    write_screenshot(_framed(_joined(columns, _ACROSS)), folder / "panels.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write(parser.parse_args().folder)
