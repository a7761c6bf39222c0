"""A game as an animation, played on an emulated handheld and drawn by the real firmware."""

import io
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from pocketlines.game import Game
from pocketlines_sim import outputs
from pocketlines_sim.device import Device
from pocketlines_sim.emulator.models import MODELS
from pocketlines_sim.player.gif import GifWriter
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.session import Session
from pocketlines_sim.records import Record
from pocketlines_sim.workers import with_progress

if TYPE_CHECKING:
    from pocketlines_ui.draw.view import View

Shot = tuple[Image.Image, int]  # a picture, and its milliseconds

FRAME_MS = 50
_LEAST_WIDTH = 320  # a narrower panel is enlarged
_FIRST_MS = 1000
_AIM_MS = 200  # on each cell of a move, before it is chosen
_REST_MS = 300
_LAST_MS = 4000
# A longer game shows only its last moves in full, and skims the rest: a picture of each position.
_MOST_IN_FULL = 60
_LAST_IN_FULL = 10
_SKIM_MS = 30_000  # at most
_QUICKEST_MS = 80  # for a skimmed position; past that, positions are left out
_SLOWEST_MS = 500


def write_gif(record: Record, path: Path, board_id: str = "pygamer") -> None:
    outputs.check(path, outputs.GIF)
    film = io.BytesIO()
    gif = GifWriter(film, math.ceil(_LEAST_WIDTH / MODELS[board_id].size[0]))
    for picture, ms in _shots(record, board_id):
        gif.add(picture, ms)
    gif.finish()
    outputs.write(path, film.getvalue(), outputs.GIF)


def in_full(pointer: Pointer, game: Game, move: int) -> Iterator[Shot]:
    """One move, at the handheld's own speed."""
    device = pointer.device
    for cell in _cells(game, move):
        if pointer.walk_to(cell):
            yield device.picture(), _AIM_MS
        pointer.choose(cell)
        while device.busy:
            device.wait(FRAME_MS)
            yield device.picture(), FRAME_MS
    yield device.picture(), _REST_MS


def _cells(game: Game, move: int) -> Sequence[int]:
    """What a player chooses to make a move: in Lines, the ball and then its target."""
    return move.to_bytes(game.MOVE_BYTES)


def _shots(record: Record, board_id: str) -> Iterator[Shot]:
    count = len(record.moves)
    skimmed = record.moves[: count - _LAST_IN_FULL if count > _MOST_IN_FULL else 0]
    if skimmed:
        with Session(board_id, match=Record(record.start, []).match(), render=False) as session:
            session.device.settle()
            yield session.device.picture(), _FIRST_MS
            yield from _skim(session.device, skimmed)
    with Session(board_id, match=Record(record.start, skimmed).match()) as session:
        device = session.device
        device.settle()
        yield device.picture(), _REST_MS if skimmed else _FIRST_MS
        for move in with_progress(record.moves[len(skimmed) :], count - len(skimmed), "move"):
            yield from in_full(Pointer(device), record.start, move)
            session.require_alive()
        yield device.picture(), _LAST_MS


def _skim(device: Device, moves: Sequence[int]) -> Iterator[Shot]:
    """The moves go straight to the rules, since pressing keys for each would take minutes."""
    stride = math.ceil(len(moves) * _QUICKEST_MS / _SKIM_MS)
    position_ms = min(_SKIM_MS * stride // len(moves) // 10 * 10, _SLOWEST_MS)
    view: View = device.app.screen.view
    for number, move in enumerate(with_progress(moves, len(moves), "move"), 1):
        view.game.play(move)
        if number % stride == 0:
            view.point(_cells(view.game, move)[-1])
            view.jump()
            yield device.picture(), position_ms
