"""What every screen is. The app keeps a stack of them, and the top one gets the keys.

A *target* is what lies at a point: a *spot* where the cursor or a menu's bar can be, a control
that stands for a key, or nothing. Touch and the desktop's mouse both ask for it.
"""

from __future__ import annotations

from pocketlines_boards.handheld import DIRECTIONS, A, B

from .. import panel
from ..draw.layer import KEY, NOTHING, Layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Menu
    from ..draw.view import View
    from ..loader import Loan
    from .seams import Host

# What a frame did, which decides whether the panel is refreshed and how long the loop sleeps.
IDLE = 0
DRAWING = 1
THINKING = 2


class Screen:
    name = ""  # the app sets it
    covers = True  # whether it hides the screens under it
    restful = True  # whether staying here is a moment to save
    repeating = DIRECTIONS  # the keys that repeat when held
    risky = False  # whether a stray tap could lose a game
    b_undoes = False  # whether B takes back a move, and opens the menu only when there is none
    explains = False  # whether it is a note over a game in play, whose keys it passes on
    ready = True  # while it isn't, keys wait their turn
    menu: Menu | None = None
    view: View | None = None

    def __init__(self, host: Host) -> None:
        self.host = host
        self.layer = Layer(host.theme)

    def press(self, key: int) -> None:
        if key == B:
            self.host.close()
        elif self.menu:
            self.menu.press(key)

    def tick(self, elapsed_ms: int) -> int:
        """Let time pass. Returns IDLE, DRAWING or THINKING."""
        return IDLE

    def load_ahead(self) -> Loan | None:
        """The app has gone to this screen, and it shows: import what a press will soon need.

        What is imported during any loan that it returns is kept by `go`, and forgotten by `open`.
        """
        return None

    def uncover(self) -> None:
        """The screen above this one has closed."""

    def target_at(self, x: int, y: int) -> int:
        """A spot, `KEY` plus a key, or `NOTHING`."""
        chooser = self.menu or self.view
        return chooser.target_at(x, y) if chooser else KEY + A

    if panel.TOUCH:

        def tap(self, x: int, y: int) -> None:
            """A finger does what the keys would: it goes to a spot, and chooses it."""
            target = self.target_at(x, y)
            chooser = self.menu or self.view
            if target >= KEY:
                self.press(target - KEY)
            elif chooser and target != NOTHING and chooser.touch(target):
                self.press(A)

    def target_for(self, role: int) -> int:
        """The spot of the menu's item with a role, or `NOTHING` if none can be chosen."""
        index = self.menu.find(role) if self.menu else NOTHING
        return index if self.menu and self.menu.items[index][1] else NOTHING

    def scrolls_at(self, spot: int) -> bool:
        """Whether the menu would scroll if its bar went to a spot that is in view."""
        menu = self.menu
        if not menu:
            return False
        return 0 < spot == menu.first or spot + 1 == menu.first + menu.rows < menu.count

    @property
    def spot(self) -> int:
        """Where the bar or the cursor is."""
        return self.menu.index if self.menu else self.view.cursor if self.view else NOTHING

    @property
    def columns(self) -> int:
        """The spots in a row. The direction keys step through them, and wrap."""
        return self.view.game.SIDE if self.view and not self.menu else 1

    @property
    def holding(self) -> bool:
        """Whether a piece is selected, and waits to be told where to go."""
        return bool(self.view and self.view.holding)
