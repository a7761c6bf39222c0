"""Make the docs' pictures on emulated boards: `python -m pocketlines_sim.player.pictures docs`."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from pocketlines import envelope
from pocketlines.match import Match
from pocketlines.save import Save
from pocketlines_sim.coach.players import hint_player
from pocketlines_sim.device import Device
from pocketlines_sim.player.saved_games import new_match, offer

_FRAME_MS = 50
_KEY_MS = 100
_REST_MS = 500
_GAP = 8
_BACKGROUND = (40, 42, 48)
# For each game: a seed, the moves made before the film starts, and the moves in it.
_SCENES = {"lines": (98, 40, 7), "coolline": (2, 0, 2)}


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


@contextmanager
def _resumed(board_id: str, match: Match) -> Iterator[Device]:
    save = Save()
    offer(save, match)
    with Device(board_id, nvm=envelope.seal(save.pack(), 1)) as device:
        device.tap("a")
        device.settle()
        yield device


def _film(game: str) -> list[Image.Image]:
    match, moves = _scene(game)
    side = match.game.SIDE
    frames = []
    with _resumed("pygamer", match) as device:

        def roll(ms: int) -> None:
            for _ in range(ms // _FRAME_MS):
                device.wait(_FRAME_MS)
                frames.append(device.picture())

        view = device.app.screen.view
        for move in moves:
            for cell in move.to_bytes(match.game.MOVE_BYTES):  # the ball first, then its target
                while view.cursor != cell:
                    across, down = cell % side - view.cursor % side, cell - view.cursor
                    ways = ("left", "right") if across else ("up", "down")
                    device.tap(ways[(across or down) > 0], 0)
                    roll(_KEY_MS)
                device.tap("a", 0)
                while device.busy:
                    roll(_FRAME_MS)
            roll(_REST_MS)
    return frames


def _still(board_id: str, game: str) -> Image.Image:
    match, moves = _scene(game)
    match.history.play(moves[0])
    with _resumed(board_id, match) as device:
        return device.picture()


def _side_by_side(pictures: Sequence[Image.Image], scale: int) -> Image.Image:
    width = sum(picture.width + _GAP for picture in pictures) + _GAP
    height = max(picture.height for picture in pictures) + 2 * _GAP
    sheet = Image.new("RGB", (width, height), _BACKGROUND)
    left = _GAP
    for picture in pictures:
        sheet.paste(picture, (left, (height - picture.height) // 2))
        left += picture.width + _GAP
    return sheet.resize((width * scale, height * scale), Image.Resampling.NEAREST)


def write(folder: Path) -> None:
    films = [_film(game) for game in _SCENES]
    first, *rest = (
        _side_by_side([film[min(at, len(film) - 1)] for film in films], 2)
        for at in range(max(map(len, films)))
    )
    first.save(folder / "games.gif", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)
    boards = ("pimoroni_picosystem", "raspberry_pi_pico")
    stills = [_still(board_id, game) for board_id in boards for game in _SCENES]
    _side_by_side(stills, 1).save(folder / "panels.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write(parser.parse_args().folder)
