"""Reading a record (docs/records.md). `pocketlines.record` writes one.

Each game has a module here, named after it, with `KEYS`, `set_up`, `parse_move` and `refusal`.
"""

import importlib
import re
import sys
import tomllib
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pocketlines import catalogue
from pocketlines.fields import PRACTICE
from pocketlines.game import SEED_COUNT, Game
from pocketlines.match import Match
from pocketlines_sim.errors import UserError
from pocketlines_sim.records.fields import Fields, quoted, squeezed

MOST_BYTES = 1_000_000
_SHARED_KEYS = ("game", "seed", "moves", "board", "score", "draws")
_HIGHEST_SCORE = 9_999_999  # leaves room to play on in a position's three bytes
_MOST_DRAWS = 0xFFFFFF
_ZEROS_BEFORE_SEED = re.compile(r"^([ \t]*seed[ \t]*=[ \t]*)0+(?=\d)", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Record:
    """A start position, and moves that the rules allow from it. Methods leave `start` as it is."""

    start: Game
    moves: list[int]

    def beginning(self) -> Game:
        """A new game at the start position."""
        game = type(self.start)()
        game.restore(self.start.position)
        return game

    def end(self) -> Game:
        """A new game at the last position."""
        game = self.beginning()
        for move in self.moves:
            game.apply(move)
        return game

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
        return parse(data.decode("utf-8-sig"))
    except OSError as error:
        problem = f"{error.strerror}; give the path of a record that can be read"
    except UnicodeDecodeError:
        problem = "this is not UTF-8 text; save the record as UTF-8"
    except UserError as error:
        problem = str(error)
    raise UserError(f"{'standard input' if piped else path}: {problem}")


def parse(text: str) -> Record:
    """The record that some TOML holds."""
    text = unicodedata.normalize("NFKC", text)  # editors turn a row's dots into ellipses
    text = _ZEROS_BEFORE_SEED.sub(r"\1", text)  # as a handheld shows it, but TOML forbids
    try:
        fields = Fields(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise UserError(
            f'this is not TOML: {error}; write lines such as game = "lines" and moves = ["a1-c3"]'
        ) from error

    name = fields.choice("game", catalogue.NAMES)
    reader = importlib.import_module(f"{__name__}.{name}")
    fields.allow_only((*_SHARED_KEYS, *reader.KEYS), name)

    start: Game = catalogue.part(name, "rules").Rules()
    seed = fields.number("seed", 0, SEED_COUNT - 1, default=0)
    if "board" in fields:
        start.reset(seed)
        start.score = fields.number("score", 0, _HIGHEST_SCORE, default=0)
        start.draws = fields.number("draws", 0, _MOST_DRAWS, default=0)
    else:
        fields.refuse_without_board("score", "draws")
        start.start(seed)
    reader.set_up(start, fields)

    record = Record(start, [])
    game = record.beginning()
    for number, written in enumerate(fields.texts("moves"), 1):
        try:
            record.moves.append(_play(reader, game, squeezed(written)))
        except UserError as error:
            raise UserError(f"move {number}, {quoted(written)}: {error}") from error
    return record


def _play(reader: Any, game: Game, name: str) -> int:
    if game.over:
        raise UserError("the game is already over; remove this move and any after it")
    move: int = reader.parse_move(name)
    if not game.play(move):
        raise UserError(f"{reader.refusal(game, move)}; correct the move, or the seed or board")
    return move
