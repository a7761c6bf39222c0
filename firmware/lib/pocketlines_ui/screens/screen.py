"""What every screen is. The app keeps a stack of them, and the top one gets the keys."""

from __future__ import annotations

from pocketlines_boards.handheld import DIRECTIONS, B

from ..draw.layer import Layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..draw.menu import Menu
    from ..draw.view import View

# What a frame did, which decides whether the panel is refreshed and how long the loop sleeps.
IDLE = 0
DRAWING = 1
THINKING = 2


class Screen:
    covers = True  # whether it hides the screens under it
    restful = True  # whether staying here is a moment to save
    repeating = DIRECTIONS  # the keys that repeat when held
    ready = True  # while it isn't, keys wait their turn
    menu: Menu | None = None
    view: View | None = None

    def __init__(self, app: App) -> None:
        self.app = app
        self.layout = app.theme.layout
        self.layer = Layer(app.theme)

    def press(self, key: int) -> None:
        if key == B:
            self.app.close()
        elif self.menu:
            self.menu.press(key)

    def tick(self, elapsed_ms: int) -> int:
        """Let time pass. Returns IDLE, DRAWING or THINKING."""
        return IDLE

    def uncover(self) -> None:
        """The screen above this one has closed."""
