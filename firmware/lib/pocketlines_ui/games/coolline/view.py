"""The board of Cool Line: choosing a disc, seeing what it would do, and trying it."""

from __future__ import annotations

from displayio import Bitmap, TileGrid

from pocketlines.coolline.rules import CELLS, LIMIT, PLAYED, Rules

from ... import panel
from ...draw.layer import park
from ...draw.theme import ACCENT
from ...draw.view import CURSOR, HINT, NO_MOVE, REFUSED, View
from .playback import Playback
from .rounds import list_rounds
from .scoreboard import Scoreboard
from .sheets import (
    ALIGNS,
    ALIGNS_AND_GREENS,
    GREENS,
    KEEPS,
    STAYS_BROWN,
    tile,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.game import Hint

    from ...draw.layer import Layer
    from ...system.sound import Sound


_BORDER = 4 if panel.BOARD_SIDE > 160 and not panel.MONOCHROME else 2  # pixels


def make_view(layer: Layer, settings: bytearray, sound: Sound) -> View:
    return CoolLineView(layer, settings, sound, Rules())


class CoolLineView(Playback):
    """`game` is what the board shows: the game in play, or a copy with the moves on trial."""

    explainer = "plan"
    result_at = panel.TALLY_RESULT_X, panel.TALLY_RESULT_Y
    moved = False  # whether the last round stays on the board while the cursor is on the gap

    def __init__(self, layer: Layer, settings: bytearray, sound: Sound, game: Rules) -> None:
        super().__init__(layer, settings, sound, game)
        self._in_play = game
        self._trial = Rules()
        self._preview = Rules()  # of the disc under the cursor
        self.trying = self._was_trying = False
        self.interrupted = False  # whether the key in hand came during the script
        self.forget()

    def lay_out(self) -> None:
        super().lay_out()
        self.add_moving_parts(Rules.NAME)
        self.figures = self.scoreboard = Scoreboard(self.beside, self.passing, self.game)

    def add_moving_parts(self, sheet: str) -> None:
        """With what marks a trial: a border, dotted in monochrome, and a tick for the gap."""
        super().add_moving_parts(sheet)
        side = self.game.SIDE * self.pitch
        strip = Bitmap(side, _BORDER, 2)
        strip.fill(1)
        if panel.MONOCHROME:
            for x in range(side):
                strip[x, x % 2] = 0
        part = self.layer.part()
        self._border = part.group
        park(part.group)
        for far in 0, side - _BORDER:
            for upright in False, True:
                edge = TileGrid(strip, pixel_shader=part.inks[ACCENT])
                edge.transpose_xy = upright
                edge.x = self.left + far * upright
                edge.y = self.top + far * (not upright)
                part.group.append(edge)
        self.keep_mark = part.grid(part.theme.sheet(sheet + "_marks"), 0, 0)
        self.keep_mark[0] = KEEPS

    def make_hint(self) -> Hint:
        from pocketlines.coolline.hint import Hint

        return Hint(self.game)

    def forget(self) -> None:
        self._suggested = NO_MOVE
        self.replaying = False
        if self.trying:
            self.trying = False
            self.game = self._in_play
            park(self._border)
            self.tag(b"")

    def would_try(self) -> bool:
        """Whether A begins a trial. With the aid on it does, unless the hint chose the disc."""
        return self.aided and self.game.allows(self.cursor) and self.cursor != self._suggested

    def try_move(self, move: int) -> None:
        """Hold a move on trial, after any that are held already. `draw` then shows it."""
        self._suggested = NO_MOVE
        if not self.trying:
            self.trying = True
            self.game = self._trial
            self.game.restore(self._in_play.position)
            self._border.x = 0
            self._border.hidden = False
            self.tag(b"")
        self.game.apply(move)
        self.point(move)
        self.keep_mark.x = self.cursor_frame.x
        self.keep_mark.y = self.cursor_frame.y

    def keep(self) -> int:
        """End the trial, with the board as the script must find it. Returns the move to make."""
        move = self._trial.source
        self.forget()
        self.draw_pieces(self.game.green)
        self.draw_score()
        self.figures.draw_progress(self.game)
        return move

    def deselect(self) -> None:
        """Drop the trial, and go back to its disc."""
        self.point(self._trial.source)
        super().deselect()

    def tag(self, word: bytes) -> None:
        super().tag(word or (b"TRIAL" if self.trying else b""))

    def restyle(self) -> None:
        self.trail.make_room(self.option())

    def draw(self) -> None:
        self.draw_score()
        self.figures.draw_progress(self.game)
        self.draw_marks()

    def _draw_round(self, game: Rules, shaded: bool) -> None:
        """Mark a round's path and alignment, and perhaps shade the squares that it found brown.

        Once it is played its green stays, even if it ended the cycle.
        """
        marks = self.marks.tiles
        played = game is self.game
        # In monochrome there is no shade between lit and dark.
        self.draw_pieces(game.was_green | game.fresh_squares * (played or panel.MONOCHROME))
        shades = ~game.was_green if shaded and game.drive else 0
        for cell in range(CELLS):
            aligns = game.aligned_squares >> cell & 1
            if not shades >> cell & 1:
                marks[cell] = ALIGNS * aligns
            elif game.fresh_squares >> cell & 1:
                marks[cell] = ALIGNS_AND_GREENS if aligns else GREENS
            else:
                marks[cell] = STAYS_BROWN
        if not game.drive:  # a cross on the moved disc would hide the way that it faces
            marks[game.target] = CURSOR if played else REFUSED
        self.trail.follow(game, game.drive and game.drive + 1)

    def steer(self, key: int) -> None:
        super().steer(key)
        if self.aided or self.replaying or self.moved:
            self.replaying = False
            self.draw_marks()
        else:
            self.figures.magnify(tile(self.game.position[self.cursor]))

    if panel.TOUCH:

        def touch(self, cell: int) -> bool:
            """With the aid on, one tap shows what a disc would do, and a second chooses it."""
            sure = cell == self.cursor or not self.game.allows(cell) or not self.aided
            self.point(cell)
            self.steer(0)
            return sure

    def choose(self) -> int:
        position = self.game.position
        if self.trying:
            return self.keep()
        if self.would_try():
            self.try_move(self.cursor)
            self.draw()
        elif position[self.cursor] or not position[PLAYED]:
            return self.cursor
        elif not self.interrupted:
            self.replay()
        return NO_MOVE

    def suggest(self, move: int) -> None:
        self._suggested = move
        self.replaying = False
        self.point(move)
        self.draw_marks()

    def option(self) -> int:
        return self.game.position[LIMIT]

    def set_option(self, value: int) -> None:
        self.game.position[LIMIT] = value

    if not panel.TALLY_IN_PLAY:
        summarises = True

        def summarise(self, layer: Layer, width: int, height: int) -> None:
            list_rounds(layer, self.game, width, height)

    def tick(self, elapsed_ms: int, hurry: bool) -> bool:
        self.interrupted = hurry and (self._playing or self.interrupted)
        if hurry and not (self._playing or self._wait_ms):
            return False  # the key needn't wait for marks that it may be about to change
        # A trial's border and the arrows have their own frames, so that none sends too many pixels.
        if self.trying != self._was_trying:
            self._was_trying = self.trying
            return True
        if self._playing and not hurry and self.trail.flush():
            return True
        return super().tick(elapsed_ms, hurry) or self.trail.flush()

    def catch_up(self) -> None:
        super().catch_up()
        while self.trail.flush():
            pass

    def draw_marks(self) -> None:
        """The squares, marks and sum: the last round's, or with the aid on, this disc's."""
        game = self.game
        disc = game.position[self.cursor]
        if self.aided and disc and not game.over:
            self._preview.restore(game.position)
            game = self._preview
            game.apply(self.cursor)
            self._draw_round(game, shaded=True)
        elif self.trying or (self.moved and not disc):
            self._draw_round(game, shaded=self.trying)  # as it was previewed, which redraws least
        else:  # a finished game keeps its oasis, which the rules have turned brown again
            self.draw_pieces(game.was_green | game.fresh_squares if game.over else game.green)
            self.marks.clear()
            self.trail.follow(game, game.drive + 1 if self.replaying and game.drive else 0)
        if self._suggested != NO_MOVE:
            self.marks.tiles[self._suggested] = HINT
        self.figures.draw_sum(game)
        self.figures.magnify(tile(disc))
