"""One puzzle being tried."""

from __future__ import annotations

from pocketlines.coolline import puzzles
from pocketlines.coolline.puzzle_data import ENTRIES
from pocketlines.coolline.puzzles import CHAPTER_LENGTH, CHAPTERS, PUZZLE_COUNT
from pocketlines.coolline.rules import CELLS, GAP, STEPS, WAY
from pocketlines.fields import PUZZLE, SOLVED
from pocketlines_boards.handheld import HINT, SELECT, START, B

from ...draw.layer import NOTHING
from ...screens import roles
from ...system.sound import COMPLETE, REFUSE
from .note import arithmetic
from .puzzle_text import GOALS, IDEAS, WAYS
from .study import Study

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.menu import Item
    from ...screens.seams import Host

_TOLD = 2  # hints asked for; the first is a nudge


class Puzzle(Study):
    b_undoes = True

    def __init__(self, host: Host, number: int, index: int) -> None:
        super().__init__(host, number)
        self._open(index)

    def choose(self, cell: int) -> None:
        if self.game.allows(cell):
            self.moves.append(cell)
            self.play(cell, self._judge)
            self._solved = self.puzzle.met_by(self.game)  # now, whatever cuts the drive short
            place = SOLVED + self.index // 8
            self._remember(place, self.host.settings[place] | self._solved << self.index % 8)
        else:
            self.view.refuse()

    def command(self, key: int) -> None:
        if key == HINT:
            self._hint()
        elif self.moves and (key == SELECT or (key == B and not self._solved)):
            self._undo()
        elif key & (B | START):
            choices: list[Item] = [
                ("Hint", self._hint, roles.HINT),
                ("Resume", None, roles.RESUME),
                ("Retry", self._retry, roles.NEW_GAME),
                ("Next puzzle", self._next),
                ("All puzzles", self._leave),
            ]
            self.host.open("dialog", CHAPTERS[self.index // CHAPTER_LENGTH], choices, 1)
        else:
            self.host.sound.play(REFUSE)

    def _open(self, index: int) -> None:
        self.index = index
        self.puzzle = puzzles.Puzzle(ENTRIES[index])
        self.moves: list[int] = []
        self._help = 0
        self._remember(PUZZLE, index)
        idea = IDEAS.get(index + 1)
        self._go_to(0, idea + "\n" if idea else "")

    def _go_to(self, made: int, preface: str = "") -> None:
        """Keep only so many moves. The cursor goes to the first that is taken back."""
        cursor = self.moves[made] if made < len(self.moves) else NOTHING
        self.moves = self.moves[:made]
        self._solved = False
        self.set_out(self.moves, self.puzzle.within > 1, cursor)
        self.ask(preface)

    def ask(self, preface: str = "") -> None:
        puzzle = self.puzzle
        made = len(self.moves)
        left = puzzle.within - made
        self.task = GOALS[puzzle.goal].format(
            amount=puzzle.amount,
            s="s" * (puzzle.amount > 1),
            moves=f"{left} move" + "s" * (left > 1),
        )
        text = f"{preface}{self.index + 1}. {self.task}"
        if self._help and self.moves == puzzle.solution[:made]:
            move = puzzle.solution[made]
            way = self.game.position[move] & WAY
            if self._help >= _TOLD:
                self.view.suggest(move)
                text += " Move the marked disc."
            elif STEPS[way][self.game.position[GAP]] in (move, CELLS):  # the new gap, or the edge
                text += " Score 0 now."
            else:
                text += " Aim " + WAYS[way] + "."
        self.say(text, back="Undo" if made else "Menu")

    def _judge(self) -> None:
        if self._solved:
            self.host.sound.play(COMPLETE)
            self.say("Solved!\n" + arithmetic(self.game), "Next", self._next)
        elif len(self.moves) < self.puzzle.within and not self.game.ended_cycle:
            self.ask()
        else:
            self.say(self.shortfall(), "Retry", self._retry, "Undo")

    def _hint(self) -> None:
        """Go back to where the moves left the solution."""
        self._help += 1
        made = min(len(self.moves), self.puzzle.within - 1)
        while self.moves[:made] != self.puzzle.solution[:made]:
            made -= 1
        self._go_to(made)

    def _undo(self) -> None:
        self._go_to(len(self.moves) - 1)

    def _retry(self) -> None:
        self._go_to(0)

    def _next(self) -> None:
        if self.index + 1 < PUZZLE_COUNT:
            self.host.acknowledge()
            self._open(self.index + 1)
        else:
            self._leave()

    def _leave(self) -> None:
        self.host.go("own", "puzzles", self.number)

    def _remember(self, place: int, value: int) -> None:
        if self.host.settings[place] != value:
            self.host.settings[place] = value
            self.host.autosave.changed()
