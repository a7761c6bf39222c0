"""A round, played back on the board: the slide, the drive, the alignment and the sum."""

from __future__ import annotations

from pocketlines.coolline.rules import CELLS, SIDE, WAY, turned

from ... import panel
from ...draw.layer import park
from ...draw.view import END, REFUSED, View
from ...system.sound import COMPLETE, DRIVE_STEP, LINE, REFUSE
from .sheets import ALIGNS, DISC_BASE, ON_GREEN, TURNING, tile
from .trail import Trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    from pocketlines.coolline.rules import Rules

    from .scoreboard import Scoreboard

    class Figures(Protocol):
        """What stands beside the board: a `Scoreboard`, or the lesson's and the puzzles' own."""

        def draw_progress(self, game: Rules) -> None: ...
        def draw_terms(self, drive: int, aligned: int) -> None: ...
        def draw_sum(self, game: Rules) -> None: ...
        def magnify(self, tile: int) -> None: ...


_SLIDE_FRAMES = 6
_SLIDE_MS = 24
_STEP_MS = 110
_TURN_MS = 40
_PAUSE_MS = 450
_BANNER_MS = 900
_EAST = 1
_SOUTH = 2


class Playback(View):
    game: Rules
    figures: Figures
    scoreboard: Scoreboard | None = None  # which announces the end of a cycle
    replays = True
    halts = 0  # the script stops before each of so many steps, until it is animated again

    def add_moving_parts(self, sheet: str) -> None:
        arrows = self.layer.theme.sheet(sheet + "_arrows")
        self._loose = self.layer.sprite(self.pieces.sheet)  # the disc that is sliding or turning
        self.trail = Trail(self, arrows)
        if not panel.MONOCHROME:  # the marks' own three colours are all needed by the aid
            self.cursor_frame.pixel_shader = arrows.palette

    def draw_pieces(self, green: int) -> None:
        position = self.game.position
        for cell in range(CELLS):
            self.pieces.tiles[cell] = tile(position[cell]) + (green >> cell & 1) * ON_GREEN

    def replay(self) -> None:
        self.point(self.game.source)  # the gap, so that no key that ends this makes a move
        self.animate()
        self.replaying = True

    def script(self) -> Iterator[int]:
        game = self.game
        loose = self._loose
        pieces = self.pieces.tiles
        marks = self.marks.tiles
        figures = self.figures
        trail = self.trail
        sound = self.sound

        while True:
            self.marks.clear()
            trail.follow(game, 0)
            figures.draw_terms(0, 0)
            if self.replaying:
                self._draw_before_round(game)
                yield _PAUSE_MS
            yield _SLIDE_MS
            loose[0] = moved = pieces[game.source] % ON_GREEN
            loose.flip_x = loose.flip_y = False
            pieces[game.source] -= moved
            for frame in range(_SLIDE_FRAMES):
                self._lift(game.source, game.target, frame)
                yield _SLIDE_MS
            self._lift(game.source, game.target, _SLIDE_FRAMES)
            pieces[game.target] += moved
            yield _SLIDE_MS
            park(loose)
            loose[0] = TURNING + ON_GREEN * panel.MONOCHROME

            for step in range(game.drive):
                if step < self.halts:
                    yield END
                elif self.skipping:  # nobody would see the other steps, and they take time
                    break
                trail.follow(game, step + 1)
                yield _PAUSE_MS - _STEP_MS if self.replaying else _STEP_MS
                sound.play(DRIVE_STEP)
                figures.draw_terms(step + 1, 0)
                cell = game.drive_cells[step]
                disc = pieces[cell] % ON_GREEN + DISC_BASE
                for _ in range(game.drive_quarters[step]):
                    loose.flip_x = _EAST <= disc & WAY <= _SOUTH  # its tile faces north-west
                    loose.flip_y = disc & WAY >= _SOUTH
                    self._lift(cell, cell, 0)
                    yield _TURN_MS
                    park(loose)
                    disc = turned(disc, 1)
                    pieces[cell] = ON_GREEN + tile(disc)
                    figures.magnify(tile(disc))
                    yield _TURN_MS
            if not game.drive:
                marks[game.target] = REFUSED
                sound.play(REFUSE)
            elif not self.skipping:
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

            if not self.skipping:  # else `draw` is about to
                figures.draw_sum(game)
                self.draw_score()
            news = game.multiplier > 1 or (game.ended_cycle and not game.over)
            if news and self.scoreboard and not self.replaying:
                self.marks.clear()
                trail.follow(game, 0)
                yield _PAUSE_MS
                if game.multiplier > 1:
                    sound.play(COMPLETE)
                self.scoreboard.raise_banner()
                yield _BANNER_MS
                self.scoreboard.lower_banner()
            yield END

    def _lift(self, source: int, target: int, frame: int) -> None:
        """Show the loose disc some frames along its way."""
        rest = _SLIDE_FRAMES - frame
        across = source % SIDE * rest + target % SIDE * frame
        down = source // SIDE * rest + target // SIDE * frame
        self._loose.x = self.left + across * self.pitch // _SLIDE_FRAMES
        self._loose.y = self.top + down * self.pitch // _SLIDE_FRAMES
        self._loose.hidden = False

    def _draw_before_round(self, game: Rules) -> None:
        """Set the pieces as they stood before the last round, by undoing its trace."""
        pieces = self.pieces.tiles
        self.draw_pieces(game.was_green)
        for step in range(game.drive):
            cell = game.drive_cells[step]
            now = pieces[cell] % ON_GREEN
            pieces[cell] += tile(turned(now + DISC_BASE, -game.drive_quarters[step])) - now
        moved = pieces[game.target] % ON_GREEN
        pieces[game.target] -= moved
        pieces[game.source] += moved
