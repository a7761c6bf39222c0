"""A game's past: its moves, and a checkpoint every so often. Undo, redo and saves all use it."""

from __future__ import annotations

from .grid import ALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game

SPACING = 64  # moves between checkpoints; part of the save format


class History:
    """`length` moves from the oldest position kept, of which the game has made `index`.

    Going back replays from a checkpoint, generator and all, so no game needs an inverse move
    and undo can't re-roll a drop. When it is full, the oldest checkpoint and its moves go.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        # Span n is checkpoint n and the moves that follow it.
        spans = range(game.MOVES_KEPT // SPACING + 1)
        self.checkpoints = [bytearray(len(game.position)) for _ in spans]
        self.moves = [bytearray(SPACING * game.MOVE_BYTES) for _ in spans]
        self.begin()

    def begin(self) -> None:
        """Start afresh from the game's present position."""
        self.length = self.index = 0
        self.checkpoints[0][ALL] = self.game.position

    def play(self, move: int) -> bool:
        """Make and remember a move, if it is allowed. Any other future is forgotten."""
        game = self.game
        if not game.play(move):
            return False
        if self.index == game.MOVES_KEPT:
            self._drop_oldest_span()
        if self.index == self.length or self.move(self.index) != move:
            self.length = self.index + 1
        moves = self.moves[self.index // SPACING]
        for byte in range(game.MOVE_BYTES):
            moves[self.index % SPACING * game.MOVE_BYTES + byte] = move >> 8 * byte & 0xFF
        self.index += 1
        if self.index % SPACING == 0:
            self.checkpoints[self.index // SPACING][ALL] = game.position
        return True

    def move(self, index: int) -> int:
        """The move that leads on from position `index`."""
        moves = self.moves[index // SPACING]
        width = self.game.MOVE_BYTES
        move = 0
        for byte in range(width):
            move |= moves[index % SPACING * width + byte] << 8 * byte
        return move

    def undo(self) -> bool:
        if not self.index:
            return False
        self.seek(self.index - 1)
        return True

    def redo(self) -> bool:
        if self.index == self.length:
            return False
        self.game.apply(self.move(self.index))
        self.index += 1
        return True

    def seek(self, index: int) -> None:
        """Go to a position. The move that led there is replayed, so its trace is right too."""
        span = max(index - 1, 0) // SPACING
        self.game.restore(self.checkpoints[span])
        for made in range(span * SPACING, index):
            self.game.apply(self.move(made))
        self.index = index

    def oldest(self) -> Game:
        """A new game at the oldest position kept."""
        game = type(self.game)()
        game.restore(self.checkpoints[0])
        return game

    def made(self) -> list[int]:
        """The moves from the oldest position kept to the present one."""
        return [self.move(index) for index in range(self.index)]

    def _drop_oldest_span(self) -> None:
        for span in range(len(self.moves) - 1):
            self.checkpoints[span][ALL] = self.checkpoints[span + 1]
            self.moves[span][ALL] = self.moves[span + 1]
        self.index -= SPACING
        self.length -= SPACING
