"""What the lesson and a puzzle share: a set position, a note, and why a move fell short."""

from __future__ import annotations

from pocketlines.coolline.puzzles import ALIGNED, COMPLETE, DRIVE, POINTS, obstacle
from pocketlines.coolline.rules import CELLS, GAP, SIDE, STANDARD_LIMIT, STEPS, WAY, Rules, count
from pocketlines_boards.handheld import DIRECTIONS, SELECT, A, B

from ... import panel
from ...draw.layer import KEY, NOTHING
from ...draw.prose import name_controls
from ...screens.screen import DRAWING, IDLE, Screen
from ...system.keys import DIAGONALS
from .note import Note
from .sheets import BROWN, GREEN, RED
from .view import CoolLineView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from abc import abstractmethod
    from collections.abc import Callable

    from pocketlines.coolline.puzzles import Puzzle

    from ...screens.seams import Host

_OBSTACLES = ("a 0", "the edge", "the gap")


class StudyView(CoolLineView):
    aided = False  # as the task needs, whatever the setting

    def lay_out(self) -> None:
        side = SIDE * panel.STUDY_PITCH
        self.add_board(panel.STUDY_SHEET, panel.STUDY_LEFT, panel.STUDY_TOP, side)
        self.add_moving_parts(panel.STUDY_SHEET)
        self.trail.make_room(STANDARD_LIMIT)

    def draw_score(self) -> None:
        pass

    def tag(self, word: bytes) -> None:
        pass

    def draw_marks(self) -> None:
        if not self.halts:  # else the board is in the middle of a drive
            super().draw_marks()


class Study(Screen):
    """The board takes a choice only while the note has nothing more to say, and no use for A."""

    restful = False
    repeating = DIRECTIONS | DIAGONALS
    view: StudyView
    puzzle: Puzzle
    task: str  # which stays in view during a trial, if there is room
    trials = True  # whether the aid, if it is on, puts a move on trial first

    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host)
        self.number = number
        self.game = Rules()
        self.view = StudyView(self.layer, host.settings, host.sound, self.game)
        self.note = self.view.figures = Note(self.layer, host.handheld.labels)
        self._watched: Callable[[], None] | None = None

    if TYPE_CHECKING:

        @abstractmethod
        def ask(self, preface: str = "") -> None:
            """Set the task, and say it."""

        @abstractmethod
        def choose(self, cell: int) -> None:
            """The player has picked a square."""

        @abstractmethod
        def command(self, key: int) -> None:
            """A key is pressed that is neither A nor a direction."""

    def set_out(self, moves: list[int], aided: bool, cursor: int = NOTHING) -> None:
        """Show the puzzle after some moves. The cursor goes to the gap unless it is given."""
        view = self.view
        self.puzzle.set_out(self.game, moves)
        self.game.clear_trace()
        view.aided = self.note.aided = aided
        view.moved = False
        view.point(self.game.position[GAP] if cursor == NOTHING else cursor)
        view.jump()

    def say(
        self,
        text: str,
        onward: str = "",
        action: Callable[[], None] | None = None,
        back: str = "Menu",
    ) -> None:
        """Each paragraph is kept on one page. After the last, A does any action."""
        self.note.unread = name_controls(text, self.note.labels).split("\n")
        self._controls = back, onward
        self._action = action
        self._turn_page()

    def play(self, move: int, watched: Callable[[], None]) -> None:
        self.game.apply(move)
        self.view.moved = self.view.cursor_frame.hidden = True
        self.watch(watched)

    def watch(self, watched: Callable[[], None]) -> None:
        """Run the view's script, and then call something."""
        self.view.animate()
        self._watched = watched

    def shortfall(self) -> str:
        """Why the last round missed the puzzle's goal."""
        game = self.game
        goal = self.puzzle.goal
        cell = game.target
        if not game.drive:
            ahead = _OBSTACLES[obstacle(game, cell, game.position[cell] & WAY)]
            return f"Nothing turned: {RED} faced {ahead}."
        if goal == POINTS:
            return f"That scores {game.points}, not {self.puzzle.amount}."
        if goal == COMPLETE:
            left = CELLS - count(game.was_green | game.fresh_squares)
            return f"That leaves {left} {BROWN}."
        if goal == ALIGNED:
            return f"That aligns {game.aligned or 'none'}. Look at the discs that turned."
        if goal != DRIVE:
            return f"That turns {game.drive}, but leaves only {game.greened} more {GREEN}."
        cell = game.drive_cells[game.drive - 1]
        way = heading(game, game.drive - 1)
        ahead = _OBSTACLES[obstacle(game, cell, way)]
        beside = _OBSTACLES[obstacle(game, cell, way - 1 & WAY)]
        return f"Stopped at {game.drive}: {ahead} ahead, {beside} on its left."

    @property
    def asking(self) -> bool:
        return not (self._action or self.note.unread)

    def press(self, key: int) -> None:
        view = self.view
        if key & DIRECTIONS:
            if self.asking:
                view.steer(key)
        elif key != A:
            if view.trying:
                view.deselect()
                self.ask()
                if key & (B | SELECT):
                    return
            self.command(key)
        elif view.interrupted:
            pass  # it was meant to hurry the drive, and the note has not been read
        elif self.note.unread:
            self._turn_page()
        elif self._action:
            self._action()
        elif view.trying:
            self.say(self.task)
            self.choose(view.keep())
        elif self.trials and view.would_try():
            self._try()
        else:
            self.choose(view.cursor)

    def tick(self, elapsed_ms: int) -> int:
        self.ready = not self.view.tick(elapsed_ms, hurry=self.host.keys.waiting > 0)
        watched = self._watched
        if self.ready and watched:
            self._watched = None
            watched()
        return IDLE if self.ready and not watched else DRAWING

    def target_at(self, x: int, y: int) -> int:
        cell = self.view.target_at(x, y)
        if cell != NOTHING:
            return cell if self.asking else KEY + A
        key = self.note.target_at(x, y)
        if self.view.trying:  # only the word itself keeps the move
            return KEY + (A if key == A and y >= self.note.controls_top else B)
        return NOTHING if key == A and self.asking else KEY + key

    def _try(self) -> None:
        self.view.try_move(self.view.cursor)
        self.view.draw()
        self.say("On trial. " + self.task, "Keep", back="Drop")
        if self.note.unread:  # A must keep the move, and not turn a page
            self.say("On trial.", "Keep", back="Drop")

    def _turn_page(self) -> None:
        self.note.turn_page(*self._controls)
        self.view.cursor_frame.hidden = not self.asking


def heading(game: Rules, step: int) -> int:
    """The way that a step of the last drive went."""
    cell = game.drive_cells[step - 1] if step else game.target
    return [ahead[cell] for ahead in STEPS].index(game.drive_cells[step])
