"""The lesson: set positions in which the player chooses, and is told why a choice was wrong."""

from __future__ import annotations

from pocketlines.coolline.puzzle_data import ENTRIES
from pocketlines.coolline.puzzles import PUZZLE_COUNT, Puzzle
from pocketlines.coolline.rules import STEPS
from pocketlines.fields import AIDS, LESSONS_OFFERED

from ...draw.layer import NOTHING
from ...draw.view import HINT
from ...system.sound import REFUSE
from . import lesson_text
from .note import arithmetic
from .sheets import RED, tile
from .study import Study, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.menu import Item
    from ...screens.seams import Host

# Each step's place among the lesson's positions. Two steps in a row may play one out.
_POSITIONS = (0, 1, 2, 3, 6, 4, 4, 5, 5)
_FOLLOWING = 1  # the step in which the lesson moves, and the player says where the drive goes
_AIDED = 5  # the first step with the aid
_TRYING = 7  # and with trials
_SAMPLE = 2  # the disc that the aid is first shown on


class Lesson(Study):
    """It leads on to a new game if it was given one's seed, and else to the title."""

    def __init__(self, host: Host, number: int, seed: int | None = None, option: int = 0) -> None:
        super().__init__(host, number)
        self._seed = seed
        self._option = option
        host.settings[LESSONS_OFFERED] |= 1 << number
        host.autosave.changed()
        self.index = 0
        self._begin()

    def ask(self, preface: str = "") -> None:
        self.say(preface + self.task)

    def choose(self, cell: int) -> None:
        if self.view.halts:
            self._predict(cell)
        elif self.game.allows(cell):
            self.play(cell, self._judge)
        else:
            self.view.refuse()

    def command(self, key: int) -> None:
        choices: list[Item] = [("Resume", None), ("End the lesson", self._leave)]
        self.host.open("dialog", f"Step {self.index + 1} of {len(lesson_text.STEPS)}", choices)

    def _next(self) -> None:
        if self.index + 1 == len(lesson_text.STEPS):
            choices: list[Item] = [
                ("Turn it on", lambda: self._finish(1)),
                ("Play without it", lambda: self._finish(0)),
            ]
            aided = self.host.settings[AIDS] >> self.number & 1
            self.host.open("dialog", lesson_text.OFFER_AID, choices, 1 - aided)
        else:
            self.index += 1
            self._begin()

    def _begin(self) -> None:
        index = self.index
        goes_on = _POSITIONS[index] == _POSITIONS[index - 1]
        self.puzzle = Puzzle(ENTRIES[PUZZLE_COUNT + _POSITIONS[index]])
        self._moves = self.puzzle.solution[:goes_on]
        self.trials = index >= _TRYING
        cursor = self.view.cursor if goes_on else _SAMPLE if index == _AIDED else NOTHING
        self.set_out(self._moves, index >= _AIDED, cursor)
        preface, self.task, _ = lesson_text.STEPS[index]
        if index == _FOLLOWING:
            self.view.suggest(self.puzzle.solution[0])
            self.say(preface + self.task, "Next", self._follow)
        else:
            self.ask(preface)

    def _retry(self) -> None:
        self.set_out(self._moves, self.index >= _AIDED, self.view.cursor)
        self.ask()

    def _judge(self) -> None:
        game = self.game
        if self.puzzle.met_by(game) or game.source == self.puzzle.solution[len(self._moves)]:
            text = lesson_text.STEPS[self.index][2].replace("#", arithmetic(game))
            self.say(text, "Next", self._next)
        else:
            reason = lesson_text.NO_REPLY if self.index == _TRYING else self.shortfall()
            self.say(reason, "Retry", self._retry)

    def _follow(self) -> None:
        self._step = 0
        self.view.halts = len(lesson_text.PREDICTIONS)
        self.play(self.puzzle.solution[0], self._ask)

    def _ask(self) -> None:
        """The script has stopped before a step of the drive."""
        view = self.view
        self._cell = self.game.drive_cells[self._step - 1] if self._step else self.game.target
        view.point(self._cell)
        view.marks.tiles[self._cell] = HINT
        self.note.magnify(tile(self.game.position[self._cell]))  # no disc here turns twice
        self.task = lesson_text.PREDICTIONS[self._step]
        self.ask()

    def _predict(self, cell: int) -> None:
        game = self.game
        view = self.view
        step = self._step
        if cell == game.drive_cells[step]:
            view.marks.clear()
            self._step += 1
            if self._step == view.halts:  # the rest of the drive runs by itself
                view.halts = 0
                view.point(game.source)
            self.watch(self._ask if view.halts else self._judge)
            return
        self.host.sound.play(REFUSE)
        if cell == self._cell:  # a press too many
            return
        way = heading(game, max(step - 1, 0))
        if cell not in [ahead[self._cell] for ahead in STEPS]:
            reason = "It goes one square up, down, left or right."
        elif not step:
            reason = "It starts the way that " + RED + " faces."
        elif way == heading(game, step):
            reason = "Nothing blocks it, so it goes straight on."
        elif cell == STEPS[way][self._cell]:
            reason = "The marked disc shows 0 on that side."
        else:
            reason = "It turns to its own left, as a car would."
        self.ask("No. " + reason + "\n")

    def _finish(self, aided: int) -> None:
        host = self.host
        host.settings[AIDS] = host.settings[AIDS] & ~(1 << self.number) | aided << self.number
        host.autosave.changed()
        choices: list[Item] = [
            ("Try the puzzles", lambda: host.go("own", "puzzles", self.number)),
            ("Not now", self._leave),
        ]
        host.open("dialog", lesson_text.OFFER_PUZZLES, choices, 1)

    def _leave(self) -> None:
        if self._seed is None:
            self.host.go("title")
        else:
            self.host.go("play", self.number, self._seed, self._option)
