"""The list of chapters, and over it the list of one chapter's puzzles. Any may be opened."""

from __future__ import annotations

from pocketlines.coolline.puzzle_data import ENTRIES
from pocketlines.coolline.puzzles import CHAPTER_LENGTH, CHAPTERS, PUZZLE_COUNT, Puzzle
from pocketlines.fields import PUZZLE, SOLVED
from pocketlines_boards.handheld import B

from ... import panel
from ...draw.layer import NOTHING
from ...screens.page import BOTTOM, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.menu import Item, Menu
    from ...screens.seams import Host


_GOALS = (
    "Drive {}",
    "Align {}",
    "Light {}" if panel.MONOCHROME else "Green {}",
    "Complete in {}",
    "{} in {}",
)


class Puzzles(Page):
    """Each list is lit on the puzzle last opened, or else on the chapter's first unsolved one."""

    menu: Menu

    def __init__(self, host: Host, number: int, chapter: int = NOTHING) -> None:
        super().__init__(host)
        self.number = number
        self._chapter = chapter
        last = min(host.settings[PUZZLE], PUZZLE_COUNT - 1)
        solved = [host.settings[SOLVED + at // 8] >> at % 8 & 1 for at in range(PUZZLE_COUNT)]
        rows = []
        if chapter == NOTHING:
            self.add_heading("Puzzles", note=f"{sum(solved)}/{PUZZLE_COUNT}")
            for first in range(0, PUZZLE_COUNT, CHAPTER_LENGTH):
                done = sum(solved[first : first + CHAPTER_LENGTH])
                rows.append((CHAPTERS[first // CHAPTER_LENGTH], f"{done}/{CHAPTER_LENGTH}"))
            lit = last // CHAPTER_LENGTH
        else:
            self.add_heading(CHAPTERS[chapter])
            first = chapter * CHAPTER_LENGTH
            for index in range(first, first + CHAPTER_LENGTH):
                rows.append((caption(index), "OK" * solved[index]))
            lit = last - first
            if not 0 <= lit < CHAPTER_LENGTH:
                lit = (solved[first : first + CHAPTER_LENGTH] + [0]).index(0)

        columns = panel.COLUMNS - (len(rows) * panel.ROW > BOTTOM - panel.BODY)  # a scroll's arrow
        items: list[Item] = [
            (name + " " * (columns - len(name + mark)) + mark, self._open) for name, mark in rows
        ]
        self.add_menu(items)
        self.menu.aim(lit)

    def press(self, key: int) -> None:
        if key == B and self._chapter == NOTHING:
            self.host.go("title")
        else:
            super().press(key)

    def _open(self) -> None:
        index = self.menu.index
        if self._chapter == NOTHING:
            self.host.open("own", "puzzles", self.number, index)
        else:
            self.host.go("own", "puzzle", self.number, self._chapter * CHAPTER_LENGTH + index)


def caption(index: int) -> str:
    """A puzzle's number and its goal."""
    puzzle = Puzzle(ENTRIES[index])
    return f"{index + 1}. " + _GOALS[puzzle.goal].format(puzzle.amount, puzzle.within)
