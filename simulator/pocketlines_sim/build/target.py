"""What a drive is built for: a board file and a panel."""

import dataclasses
import json
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim.build import board_files
from pocketlines_sim.build.installed import GENERIC
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.errors import UserError

# A drive has this file unless its board's ID says it all. An upgrade builds from it, as does the
# simulator.
RECORD = "lib/pocketlines/target"


@dataclass(frozen=True)
class Target:
    """`board_id` is CircuitPython's, or empty if it may be any. `own` has an owner's modules."""

    board_id: str
    board_file: str
    panel: Panel
    own: tuple[tuple[str, str], ...] = ()

    def __str__(self) -> str:
        if self.is_usual:
            return self.board_id
        boards = {GENERIC: "the generic board", board_files.OWN: "your board file"}
        mono = " monochrome" * self.panel.mono
        size = f"{self.panel.width}x{self.panel.height}"
        return f"{boards.get(self.board_file, self.board_file)} with a {size}{mono} panel"

    @property
    def is_usual(self) -> bool:
        return self.board_id in board_files.sizes() and self == usual(self.board_id)

    def record(self) -> bytes:
        return json.dumps(dataclasses.astuple(self)).encode()


def recorded(record: bytes) -> Target:
    """Raises `ValueError`, `TypeError` or `UserError` if it is damaged."""
    board_id, board_file, panel, own = json.loads(record)
    return Target(board_id, board_file, Panel(*panel), tuple(map(tuple, own)))


def usual(board_id: str) -> Target:
    return Target(board_id, board_id, board_files.facts(board_id).panel)


def choose(board: str | Path | None, panel: Panel | None, board_id: str = "") -> Target:
    """What `--board` and `--panel` ask for. `board_id` is the drive's, if there is a drive."""
    if isinstance(board, Path):
        panel = board_files.read(board, panel).panel
        own = tuple(board_files.own_modules(board).items())
        named = board.stem if board.stem in board_files.sizes() else ""
        return Target(board_id or named, board_files.OWN, panel, own)
    if not board and panel:
        return Target(board_id, GENERIC, panel)
    if not board:
        raise UserError("no board is named; add --board, or --panel for one that isn't listed")
    if not panel:
        return usual(board)
    facts = board_files.facts(board)
    for own_panel in filter(None, (facts.panel, facts.hat_panel)):
        if (own_panel.width, own_panel.height) == (panel.width, panel.height):
            return Target(board, board, own_panel)
    raise UserError(
        f"a {board} has no {panel.width}x{panel.height} panel; "
        "leave out --panel, or leave out --board to get the generic board"
    )
