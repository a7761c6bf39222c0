"""The one interface behind which each game keeps what is particular to it on the desktop."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

from pocketlines import catalogue, record
from pocketlines.game import Game
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.record_keys import RecordKeys

if TYPE_CHECKING:
    from pocketlines.game import Hint
    from pocketlines_sim.art.game import GameArt

Rules = TypeVar("Rules", bound=Game)

State = dict[str, object]  # keys of `replay --json`

FIRST_TUNING_SEED = 100000  # lower seeds are for scoring


@dataclass(frozen=True)
class Mark:
    """A move that a review finds fault with."""

    number: int  # counting from 1
    played: int
    better: int
    cause: str  # the kind of fault, in a few words
    reason: str  # sentences that are true of this position
    # In a game without chance: moves from `better` to the end, and their lead over the record.
    line: tuple[int, ...] = ()
    gain: int = 0


@dataclass(frozen=True)
class Review:
    marks: list[Mark]  # in order of play
    summary: str


@dataclass(frozen=True)
class Tuning:
    """What `pocketlines tune` is asked to do."""

    seed: int  # of the first game
    games: int  # in each round
    rounds: int | None  # None leaves it to the game
    fresh: bool  # start from no weights, and not from the present ones


@dataclass(frozen=True)
class Tuned:
    """The outcome of one round of tuning."""

    module: str  # the text of the game's weights.py
    news: str


class Kit(ABC, Generic[Rules]):
    """A game must have the abstract methods. The others have an answer for a game without."""

    own_keys: tuple[str, ...] = ()  # of a record, beside those that all games share
    diagram_key = ""  # what the symbols of a `diagram` stand for, if that isn't plain
    puzzle_screen = ""  # its own screen that is given a puzzle's index, if it has puzzles

    # The engine's parts.

    @abstractmethod
    def new_game(self) -> Rules: ...

    @abstractmethod
    def new_hint(self, game: Rules) -> "Hint": ...

    def art(self) -> "GameArt":
        """The game's layout and sheets. Without its own, it gets plain numbered pieces."""
        from pocketlines_sim.art.plain import PlainArt

        return PlainArt(self.name, self.new_game().SIDE)

    @property
    @abstractmethod
    def notation(self) -> "record.Notation[Rules]": ...

    # Reading a record.

    @abstractmethod
    def set_up(self, game: Rules, keys: RecordKeys) -> None:
        """Apply `board` and `own_keys` to a game that is empty if there is a board, else dealt."""

    @abstractmethod
    def parse_move(self, name: str) -> int:
        """The move with this name, in lower case and without spaces. Raises UserError."""

    def refusal(self, game: Rules, move: int) -> str:
        """Why the rules don't allow a move."""
        return "the rules don't allow this move"

    # Showing a game.

    @abstractmethod
    def diagram(self, game: Rules, move: int | None = None) -> list[str]:
        """The board as lines of text, with the cells of a `move` about to be made in brackets."""

    def own_state(self, game: Rules) -> State:
        """The keys that `replay --json` has for this game alone."""
        return {}

    def happenings(self, game: Rules) -> str:
        """What the last move did, in a few words."""
        return ""

    # Coaching.

    def gains(self, game: Rules) -> Iterator[tuple[int, int]]:
        """Each allowed move, with what a greedy player sees in it: here, its points."""
        trial = self.new_game()
        for move in range(1 << 8 * game.MOVE_BYTES):
            trial.restore(game.position)
            if trial.play(move):
                yield move, trial.points

    def advised_move(self, game: Rules) -> int:
        """The move of a player who does only what the game's lesson teaches."""
        raise UserError(f"{self.title} has no lesson to follow; choose another --player")

    def plan(self, hint: "Hint") -> list[str]:
        """What a finished hint has in mind beyond its move, as lines of text."""
        return []

    def review(self, start: Rules, moves: Sequence[int]) -> Review:
        raise UserError(f"{self.title} has no review; try `pocketlines hint`")

    def solve(self, start: Rules, effort: int) -> list[int]:
        """The best moves found from a position to the end."""
        raise UserError(
            "only Cool Line can be solved, as it leaves nothing to chance; "
            "for this game try `pocketlines hint`"
        )

    def tune(self, tuning: Tuning) -> Iterator[Tuned]:
        """Bad options are refused at once. The work is done as the rounds are asked for."""
        raise UserError(f"the hint of {self.title} has no weights; name another game")

    # The same for every game.

    @cached_property
    def name(self) -> str:
        return self.new_game().NAME

    @property
    def title(self) -> str:
        return dict(catalogue.GAMES)[self.name]

    def dealt(self, seed: int) -> Rules:
        game = self.new_game()
        game.start(seed)
        return game

    def record_text(self, start: Rules, moves: Sequence[int]) -> str:
        return "".join(f"{line}\n" for line in record.written(self.notation, start, moves))
