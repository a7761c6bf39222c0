"""A game as an animation, played on an emulated handheld and drawn by the real firmware."""

import io
import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image

from pocketlines.game import Game
from pocketlines_sim.errors import UserError
from pocketlines_sim.player.gif import GifWriter
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.session import Session
from pocketlines_sim.records import Record
from pocketlines_sim.workers import with_progress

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
_SKIM_MS = 60_000  # at most
_QUICKEST_MS = 60  # for a skimmed position; past that, positions are left out
_SLOWEST_MS = 500


def write_gif(record: Record, path: Path, board_id: str = "pygamer") -> None:
    """A file that is there already is left as it is until the film is finished."""
    if path.is_dir() or not path.parent.is_dir():
        raise UserError(f"can't write {path}; name a file in a folder that exists")
    film = io.BytesIO()
    with Session(board_id, match=Record(record.start, []).match(), render=False) as session:
        gif = GifWriter(film, math.ceil(_LEAST_WIDTH / session.device.model.size[0]))
        for picture, ms in _shots(session, record):
            gif.add(picture, ms)
        gif.finish()
    try:
        path.write_bytes(film.getbuffer())
    except OSError as error:
        raise UserError(
            f"can't write {path}: {error.strerror}; use a folder that can be written to"
        ) from error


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


def _shots(session: Session, record: Record) -> Iterator[Shot]:
    device = session.device
    pointer = Pointer(device)
    count = len(record.moves)
    skimmed = count - _LAST_IN_FULL if count > _MOST_IN_FULL else 0
    stride = max(math.ceil(skimmed * _QUICKEST_MS / _SKIM_MS), 1)
    position_ms = min(_SKIM_MS * stride // max(skimmed, 1) // 10 * 10, _SLOWEST_MS)
    device.settle()
    yield device.picture(), _FIRST_MS
    moves = with_progress(record.moves, count, "move")
    for number, move in enumerate(moves, 1):
        if number > skimmed:
            if not device.machine.render:  # from here on, painting each change is the quicker way
                device.picture()
                device.machine.render = True
            yield from in_full(pointer, record.start, move)
        else:
            for cell in _cells(record.start, move):
                pointer.choose(cell)
                device.settle()
            if number % stride == 0:
                yield device.picture(), position_ms
        session.require_alive()
        device.frames.clear()
        device.tones.clear()
    yield device.picture(), _LAST_MS
