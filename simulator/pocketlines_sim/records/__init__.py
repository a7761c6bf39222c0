"""Reading a record (docs/records.md). `pocketlines.record` writes one."""

import sys
from dataclasses import dataclass
from pathlib import Path

from pocketlines import catalogue
from pocketlines.fields import PRACTICE
from pocketlines.game import SEED_COUNT, Game
from pocketlines.match import Match
from pocketlines_sim import outputs
from pocketlines_sim.errors import UserError
from pocketlines_sim.games import registry
from pocketlines_sim.games.kit import Kit
from pocketlines_sim.games.playing import after
from pocketlines_sim.games.record_keys import RecordKeys
from pocketlines_sim.records.toml import table_of
from pocketlines_sim.text import decoded, quoted, squeezed

MOST_BYTES = 1_000_000
_SHARED_KEYS = ("game", "seed", "moves", "board", "score", "draws")
_HIGHEST_SCORE = 9_999_999  # leaves room to play on in a position's three bytes
_MOST_DRAWS = 0xFFFFFF


@dataclass(frozen=True)
class Record:
    """A start position, and moves that the rules allow from it. Methods leave `start` as it is."""

    start: Game
    moves: list[int]

    @property
    def kit(self) -> Kit[Game]:
        return registry.kit_of(self.start)

    def beginning(self) -> Game:
        """A new game at the start position."""
        return after(self.start)

    def end(self) -> Game:
        """A new game at the last position."""
        return after(self.start, self.moves)

    def text(self) -> str:
        """The TOML that `parse` would read as this record."""
        return self.kit.record_text(self.start, self.moves)

    def match(self) -> Match:
        """A new match, played to the last position. It is practice, and sets no high score."""
        match = Match(self.beginning())
        match.begin(PRACTICE)
        for move in self.moves:
            match.history.play(move)
        return match


def read(path: Path | str) -> Record:
    """The record in a file, or on standard input for `-`."""
    piped = str(path) == "-"
    try:
        with sys.stdin.buffer if piped else open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)  # and no more: the file may have no end
        if len(data) > MOST_BYTES:
            raise UserError("this is over 1 MB, too large for a record; check the file's name")
        return parse(decoded(data))
    except OSError as error:
        problem = f"{error.strerror}; give the path of a record that can be read"
    except UnicodeDecodeError:
        problem = "this is not text in UTF-8 or UTF-16; save the record as UTF-8"
    except UserError as error:
        problem = str(error)
    raise UserError(f"{'standard input' if piped else path}: {problem}")


def parse(text: str) -> Record:
    """The record that some TOML holds."""
    keys = RecordKeys(table_of(text))
    game_named = keys.text("game", catalogue.NAMES[0])
    name = registry.name_meant(game_named)
    if name is None:
        raise UserError(
            f"`game` is {quoted(game_named)}; it must be {' or '.join(catalogue.NAMES)}"
        )
    kit = registry.kit_named(name)
    keys.allow_only((*_SHARED_KEYS, *kit.own_keys), name)

    start = kit.new_game()
    seed = keys.number("seed", 0, SEED_COUNT - 1, default=0)
    if "board" in keys:
        start.reset(seed)
        start.score = keys.number("score", 0, _HIGHEST_SCORE, default=0)
        start.draws = keys.number("draws", 0, _MOST_DRAWS, default=0)
    else:
        keys.refuse_without_board("score", "draws")
        start.start(seed)
    kit.set_up(start, keys)

    record = Record(start, [])
    game = record.beginning()
    for number, written in enumerate(keys.texts("moves"), 1):
        try:
            record.moves.append(_play(kit, game, squeezed(written)))
        except UserError as error:
            raise UserError(f"move {number}, {quoted(written)}: {error}") from error
    return record


def _play(kit: Kit[Game], game: Game, name: str) -> int:
    if game.over:
        raise UserError("the game is already over; remove this move and any after it")
    move = kit.parse_move(name)
    if not game.play(move):
        raise UserError(f"{kit.refusal(game, move)}; correct the move, or the seed or board")
    return move


def _is_record(content: bytes) -> bool:
    try:
        parse(decoded(content))
    except (UnicodeError, UserError):
        return False
    return True


KIND = outputs.Kind("a record", _is_record)
