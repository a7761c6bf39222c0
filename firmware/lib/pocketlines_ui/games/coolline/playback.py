"""A round, played back on the board: the slide, the drive, the alignment and the sum."""

from __future__ import annotations

from pocketlines.coolline.rules import CELLS, SIDE, WAY, turned

from ... import panel
from ...draw.layer import park
from ...draw.view import END, REFUSED
from ...system.sound import COMPLETE, DRIVE_STEP, LINE, REFUSE
from .sheets import ALIGNS, DISC_BASE, ON_GREEN, TURNING, tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketlines.coolline.rules import Rules

    from .view import CoolLineView

_SLIDE_FRAMES = 6
_SLIDE_MS = 24
_STEP_MS = 110
_TURN_MS = 40
_PAUSE_MS = 450
_BANNER_MS = 900
_EAST = 1
_SOUTH = 2


def play_back(view: CoolLineView) -> Iterator[int]:
    """The view's script."""
    game = view.in_play
    loose = view.loose
    pieces = view.pieces.tiles
    marks = view.marks.tiles
    figures = view.figures
    trail = view.trail
    sound = view.sound

    while True:
        view.marks.clear()
        trail.follow(game, 0)
        figures.draw_terms(0, 0)
        if view.replaying:
            _draw_before_round(view, game)
            yield _PAUSE_MS
        yield _SLIDE_MS
        loose[0] = moved = pieces[game.source] % ON_GREEN
        loose.flip_x = loose.flip_y = False
        pieces[game.source] -= moved
        for frame in range(_SLIDE_FRAMES):
            _lift(view, game.source, game.target, frame)
            yield _SLIDE_MS
        _lift(view, game.source, game.target, _SLIDE_FRAMES)
        pieces[game.target] += moved
        yield _SLIDE_MS
        park(loose)
        loose[0] = TURNING + ON_GREEN * panel.MONOCHROME

        for step in range(game.drive):
            if step < view.halts:
                yield END
            elif view.skipping:  # nobody would see the other steps, and they take time
                break
            trail.follow(game, step + 1)
            yield _PAUSE_MS - _STEP_MS if view.replaying else _STEP_MS
            sound.play(DRIVE_STEP)
            figures.draw_terms(step + 1, 0)
            cell = game.drive_cells[step]
            disc = pieces[cell] % ON_GREEN + DISC_BASE
            for _ in range(game.drive_quarters[step]):
                loose.flip_x = _EAST <= disc & WAY <= _SOUTH  # its tile faces north-west
                loose.flip_y = disc & WAY >= _SOUTH
                _lift(view, cell, cell, 0)
                yield _TURN_MS
                park(loose)
                disc = turned(disc, 1)
                pieces[cell] = ON_GREEN + tile(disc)
                figures.magnify(tile(disc))
                yield _TURN_MS
        if not game.drive:
            marks[game.target] = REFUSED
            sound.play(REFUSE)
        elif not view.skipping:
            trail.follow(game, game.drive + 1)
        yield _PAUSE_MS

        if game.aligned:
            for cell in range(CELLS):
                if game.aligned_squares >> cell & 1:
                    marks[cell] = ALIGNS
                    pieces[cell] = pieces[cell] % ON_GREEN + ON_GREEN
            sound.play(LINE)
            figures.draw_terms(game.drive, game.aligned)
            yield 2 * _PAUSE_MS

        if not view.skipping:  # else `draw` is about to
            figures.draw_sum(game)
            view.draw_score()
        news = game.multiplier > 1 or (game.ended_cycle and not game.over)
        if news and view.scoreboard and not view.replaying:
            view.marks.clear()
            trail.follow(game, 0)
            yield _PAUSE_MS
            if game.multiplier > 1:
                sound.play(COMPLETE)
            view.scoreboard.raise_banner()
            yield _BANNER_MS
            view.scoreboard.lower_banner()
        yield END


def _lift(view: CoolLineView, source: int, target: int, frame: int) -> None:
    """Show the loose disc some frames along its way."""
    rest = _SLIDE_FRAMES - frame
    across = source % SIDE * rest + target % SIDE * frame
    down = source // SIDE * rest + target // SIDE * frame
    view.loose.x = view.left + across * view.pitch // _SLIDE_FRAMES
    view.loose.y = view.top + down * view.pitch // _SLIDE_FRAMES
    view.loose.hidden = False


def _draw_before_round(view: CoolLineView, game: Rules) -> None:
    """Set the pieces as they stood before the last round, by undoing its trace."""
    pieces = view.pieces.tiles
    view.draw_pieces(game.was_green)
    for step in range(game.drive):
        cell = game.drive_cells[step]
        now = pieces[cell] % ON_GREEN
        pieces[cell] += tile(turned(now + DISC_BASE, -game.drive_quarters[step])) - now
    moved = pieces[game.target] % ON_GREEN
    pieces[game.target] -= moved
    pieces[game.source] += moved
