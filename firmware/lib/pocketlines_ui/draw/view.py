"""What every game's board has: pieces, marks over them, a cursor, a score and a script."""

from __future__ import annotations

from pocketlines.fields import AIDS, SPEED
from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, UP

from .. import panel
from ..system.sound import REFUSE
from .layer import NOTHING
from .theme import ACCENT, DIM
from .tiles import UNLIMITED, Tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from abc import abstractmethod
    from collections.abc import Iterator

    from pocketlines.game import Game, Hint

    from ..system.sound import Sound
    from .layer import Layer

NO_MOVE = -1
END = 0  # what a script yields between moves

# The first tiles of every sheet of marks.
UNMARKED = 0
CURSOR = 1
HINT = 2
REFUSED = 3

_REFUSAL_MS = 400
_NORMAL_SPEED = 2  # the setting is 0 for no animation, and larger for slower
_REPLAY_SPEED = 3
_FRAMES_A_BOARD = 6  # a frame redraws at most this share of the cells, or a row
_WIDE_DIGITS = 4
_NARROW_DIGITS = 6


class View:
    """A game's view adds the methods under TYPE_CHECKING. Nothing allocates once built."""

    result_at = panel.RESULT_X, panel.RESULT_Y  # where the best score goes, once the game is over
    number = 0  # the game's place in the catalogue, which its screen sets
    holding = False  # whether a piece is selected
    trying = False  # whether a move is on trial, which `deselect` drops
    explainer = ""  # the game's own screen that says why the hint chose its move
    summarises = False  # whether `summarise` draws anything
    replays = False  # whether `replay` shows the last move again
    replaying = False  # it is doing so: slowly, whatever the setting

    def __init__(self, layer: Layer, settings: bytearray, sound: Sound, game: Game) -> None:
        self.game = game
        self.settings = settings
        self.sound = sound
        self.layer = layer
        self.lay_out()
        self._script = self.script()
        self._playing = self.skipping = False
        self._wait_ms = 0
        self._budget = max(game.SIDE**2 // _FRAMES_A_BOARD, game.SIDE)

    def lay_out(self) -> None:
        """Fill the layer with the playing screen."""
        self.add_board(self.game.NAME, panel.BOARD_LEFT, panel.BOARD_TOP, panel.BOARD_SIDE)
        # All but the board. A monochrome pause menu hides it, which is quicker than covering it.
        self.beside = layer = self.layer.part() if panel.MONOCHROME else self.layer
        x = panel.SCORE_X
        y = panel.SCORE_Y
        self._caption = layer.text(panel.SCORE_CAPTION_X, panel.SCORE_CAPTION_Y, "SCORE", DIM)
        self._wide_score = layer.label(x, y, _WIDE_DIGITS, digits="digits")
        self._narrow_score = layer.label(x, y, _NARROW_DIGITS, digits=panel.NARROW_DIGITS)

        self.passing = layer.part()  # what is of no use once the game is over, and makes way

    def add_board(self, sheet: str, left: int, top: int, room: int) -> None:
        """Put the pieces, their marks and the cursor in the middle of a square."""
        layer = self.layer
        side = self.game.SIDE
        pieces = layer.theme.sheet(sheet)
        marks = layer.theme.sheet(sheet + "_marks")
        self.pitch: int = pieces.width
        spare = (room - side * self.pitch) // 2
        self.left: int = left + spare
        self.top: int = top + spare
        self.pieces = Tiles(layer, pieces, self.left, self.top, side, side)
        self.marks = Tiles(layer, marks, self.left, self.top, side, side, sparse=True)
        self.cursor = 0
        self.cursor_frame = layer.grid(marks, self.left, self.top)
        self.cursor_frame[0] = CURSOR

    if TYPE_CHECKING:  # every game has these, so they need no RAM here

        @abstractmethod
        def make_hint(self) -> Hint:
            """Import the game's hint, and make one for this game."""

        @abstractmethod
        def draw(self) -> None:
            """Set the tiles and labels to what the game's position and trace are."""

        @abstractmethod
        def forget(self) -> None:
            """The position has changed: drop any selection or suggestion."""

        @abstractmethod
        def choose(self) -> int:
            """A is pressed. Returns the move that this asks for, allowed or not, or NO_MOVE."""

        @abstractmethod
        def suggest(self, move: int) -> None:
            """Mark a move and put the cursor there, so that A makes it."""

        @abstractmethod
        def script(self) -> Iterator[int]:
            """Play back each move's trace, yielding milliseconds to wait, and END after each move.

            One generator serves every move, because making another would allocate.
            """

    @property
    def aided(self) -> bool:
        """Whether the board shows its aid."""
        return self.settings[AIDS] >> self.number & 1 == 1

    def deselect(self) -> None:
        """Let go of the selected piece."""
        self.forget()
        self.draw()

    def option(self) -> int:
        """The value of the rule that a practice game may change, if this game has one."""
        return 0

    def set_option(self, value: int) -> None:
        """Change the rule that `option` gives, in a game just dealt."""

    def replay(self) -> None:
        """Show the last move again, if this game `replays`."""

    def restyle(self) -> None:
        """The settings may have changed."""

    def summarise(self, layer: Layer, width: int, height: int) -> None:
        """Draw over the board any figures with no room beside it."""

    def target_at(self, x: int, y: int) -> int:
        """The cell at a point, or NOTHING."""
        side = self.game.SIDE
        column = (x - self.left) // self.pitch
        row = (y - self.top) // self.pitch
        return row * side + column if 0 <= column < side and 0 <= row < side else NOTHING

    def touch(self, cell: int) -> bool:
        """Put the cursor on a cell. Returns whether the same tap should choose it."""
        self.point(cell)
        return True

    def point(self, cell: int) -> None:
        self.cursor = cell
        self.cursor_frame.x = self.left + cell % self.game.SIDE * self.pitch
        self.cursor_frame.y = self.top + cell // self.game.SIDE * self.pitch

    def steer(self, key: int) -> None:
        """Step the cursor in a direction, or in two at once."""
        side = self.game.SIDE
        column = self.cursor % side + bool(key & RIGHT) - bool(key & LEFT)
        row = self.cursor // side + bool(key & DOWN) - bool(key & UP)
        self.point(row % side * side + column % side)

    def tag(self, word: bytes) -> None:
        """Put a word in place of the score's caption, or with no word put that back."""
        self._caption.show(word or b"SCORE")
        self._caption.ink(self.layer.theme.inks[ACCENT if word else DIM])

    def draw_score(self) -> None:
        score = self.game.score
        wide = score < 10**_WIDE_DIGITS
        self._wide_score.show(b"#" if wide else b"", score)
        self._narrow_score.show(b"" if wide else b"#", score)

    def jump(self) -> None:
        """Show another position at once, as after an undo."""
        self.forget()
        self.draw()
        self.catch_up()

    def catch_up(self) -> None:
        """Send now all that `tick` would spread over frames."""
        self.pieces.flush()
        self.marks.flush()

    def animate(self) -> None:
        """Start playing back the move that was just made."""
        self.forget()
        self._playing = True

    def refuse(self) -> None:
        self.marks.tiles[self.cursor] = REFUSED
        self.sound.play(REFUSE)
        self._wait_ms = _REFUSAL_MS

    def tick(self, elapsed_ms: int, hurry: bool) -> bool:
        """Advance the script and the panel. Returns whether there was anything to do."""
        speed = _REPLAY_SPEED if self.replaying else self.settings[SPEED]
        active = self._playing or self._wait_ms > 0
        if active:
            self.skipping = hurry or not speed  # the rest of the script runs in this one frame
            self._wait_ms = 0 if hurry else max(self._wait_ms - elapsed_ms, 0)
            while self._playing and not self._wait_ms:
                wait_ms = next(self._script)
                self._playing = wait_ms != END
                self._wait_ms = 0 if hurry else wait_ms * speed // _NORMAL_SPEED
            if not self._wait_ms:
                self.draw()
                return True  # the labels have had this frame's share of time and pixels
        budget = self._budget if speed else UNLIMITED
        left_for_marks = self.pieces.flush(budget)
        left_over = self.marks.flush(left_for_marks)
        drew_tiles = left_over != budget
        return drew_tiles or active
