"""A game's past: its moves, and a checkpoint every so often. Undo, redo and saves all use it."""

from __future__ import annotations

from .grid import ALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game

SPACING = 64  # moves between checkpoints; part of the save format
_STRIDE = 8  # moves between waypoints
_MISSING = -1


class History:
    """`length` moves from the oldest position kept, of which the game has made `index`.

    Going back replays from a checkpoint, generator and all, so no game needs an inverse move
    and undo can't re-roll a drop. When it is full, the oldest checkpoint and its moves go.

    So that an undo replays only a few moves, the positions at every eighth of the latest moves are
    kept too, as waypoints. They are only a cache: a missing one makes an undo slower, never wrong.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        # Span n is checkpoint n and the moves that follow it.
        spans = range(game.MOVES_KEPT // SPACING + 1)
        self.checkpoints = [bytearray(len(game.position)) for _ in spans]
        self.moves = [bytearray(SPACING * game.MOVE_BYTES) for _ in spans]
        # The waypoint for position n has place `n % SPACING // _STRIDE`. Place 0 is never used,
        # since a checkpoint serves there, and a game that fits in one span needs none at all.
        places = range(SPACING // _STRIDE if len(spans) > 1 else 0)
        self._waypoints = [bytearray(len(game.position) if place else 0) for place in places]
        self._waypoint_indices = [_MISSING] * len(places)
        self._spare = type(game)() if places else game  # on which `prepare` replays
        self.begin()

    def begin(self) -> None:
        """Start afresh from the game's present position."""
        self.length = self.index = 0
        self.checkpoints[0][ALL] = self.game.position
        self._forget_waypoints()

    def play(self, move: int) -> bool:
        """Make and remember a move, if it is allowed. Any other future is forgotten."""
        game = self.game
        if not game.play(move):
            return False
        if self.index == game.MOVES_KEPT:
            self._drop_oldest_span()
        index = self.index
        if index == self.length or self.move(index) != move:
            self.length = index + 1
            moves = self.moves[index // SPACING]
            first = index % SPACING * game.MOVE_BYTES
            for place in range(first, first + game.MOVE_BYTES):  # low byte first
                moves[place] = move & 0xFF
                move >>= 8
        self.index = index = index + 1
        if index % _STRIDE == 0:
            self._keep(game, index)
        return True

    def move(self, index: int) -> int:
        """The move that leads on from position `index`."""
        moves = self.moves[index // SPACING]
        width = self.game.MOVE_BYTES
        first = index % SPACING * width
        move = 0
        for byte in range(width):
            move |= moves[first + byte] << (8 * byte)
        return move

    def undo(self) -> bool:
        if not self.index:
            return False
        self._go_to(self.index - 1)
        return True

    def redo(self) -> bool:
        if self.index == self.length:
            return False
        self._replay(self.game, self.index, self.index + 1)
        self.index += 1
        return True

    def seek(self, index: int) -> None:
        """Go to a position. The move that led there is replayed, so its trace is right too.

        Call this after filling `checkpoints` and `moves` from outside: it trusts nothing else.
        """
        self._forget_waypoints()
        self._go_to(index)

    def prepare(self) -> bool:
        """Use an idle moment to make the next undos quick. False if there was nothing to do.

        It replays at most eight moves, allocates nothing, and leaves the game as it is.
        """
        if not self._waypoints:
            return False
        # The next undo replays the move from `index - 2`. Be ready for a stride of undos more.
        nearest = (self.index - 2) // _STRIDE * _STRIDE
        wanted = nearest - _STRIDE if self._has(nearest) else nearest
        if wanted < 0 or self._has(wanted):
            return False
        start = self._restore(self._spare, wanted)
        self._replay(self._spare, start, start + _STRIDE)
        return True

    def oldest(self) -> Game:
        """A new game at the oldest position kept."""
        game = type(self.game)()
        game.restore(self.checkpoints[0])
        return game

    def made(self) -> list[int]:
        """The moves from the oldest position kept to the present one."""
        return [self.move(index) for index in range(self.index)]

    def _go_to(self, index: int) -> None:
        start = self._restore(self.game, max(index - 1, 0))
        self._replay(self.game, start, index)
        self.index = index

    def _restore(self, game: Game, latest: int) -> int:
        """Give a game the last position kept, up to `latest`. Returns its index."""
        index = latest // _STRIDE * _STRIDE
        while not self._has(index):
            index -= _STRIDE
        if index % SPACING:
            game.restore(self._waypoints[index % SPACING // _STRIDE])
        else:
            game.restore(self.checkpoints[index // SPACING])
        return index

    def _replay(self, game: Game, start: int, end: int) -> None:
        for index in range(start, end):
            game.apply(self.move(index))
            if (index + 1) % _STRIDE == 0:
                self._keep(game, index + 1)

    def _has(self, index: int) -> bool:
        """Whether a position that ends a stride is kept."""
        return index % SPACING == 0 or index in self._waypoint_indices

    def _keep(self, game: Game, index: int) -> None:
        """Keep a position that ends a stride."""
        place = index % SPACING // _STRIDE
        if not place:
            self.checkpoints[index // SPACING][ALL] = game.position
        elif self._waypoints:
            self._waypoints[place][ALL] = game.position
            self._waypoint_indices[place] = index

    def _forget_waypoints(self) -> None:
        for place in range(len(self._waypoints)):
            self._waypoint_indices[place] = _MISSING

    def _drop_oldest_span(self) -> None:
        for span in range(len(self.moves) - 1):
            self.checkpoints[span][ALL] = self.checkpoints[span + 1]
            self.moves[span][ALL] = self.moves[span + 1]
        self.index -= SPACING
        self.length -= SPACING
        self._forget_waypoints()
