"""What every screen is. The app keeps a stack of them, and the top one gets the keys."""

from __future__ import annotations

from pocketlines_boards.handheld import DIRECTIONS, A, B
from pocketlines_ui.label import FLUSH_LEFT, FLUSH_RIGHT
from pocketlines_ui.layer import Layer
from pocketlines_ui.menu import Menu
from pocketlines_ui.theme import ACCENT, DIM, FAINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_ui.app import App
    from pocketlines_ui.menu import Item
    from pocketlines_ui.view import View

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

    def page(self, heading: str, a_does: str = "Select") -> int:
        """Draw a heading, and a footer that names the buttons. Returns the heading's top."""
        layout = self.layout
        margin = layout.MARGIN
        rule = layout.BODY - layout.PADDING - 1
        top = (rule - self.layer.theme.font.height + 1) // 2
        self.layer.text(margin, top, heading, ACCENT, FLUSH_LEFT)
        self.layer.box(margin, rule, layout.WIDTH - 2 * margin, 1, FAINT)
        if layout.FOOTER:
            labels = self.app.handheld.labels
            self.layer.text(margin, layout.FOOTER, f"{labels[B]} Back", DIM, FLUSH_LEFT)
            if a_does:
                right = layout.WIDTH - margin
                self.layer.text(right, layout.FOOTER, f"{labels[A]} {a_does}", DIM, FLUSH_RIGHT)
        return int(top)

    def page_menu(self, items: list[Item], top: int = 0, bottom: int = 0) -> None:
        """Give the screen a menu that is as wide as a page."""
        layout = self.layout
        left = layout.MARGIN - layout.PADDING
        bottom = bottom or layout.FOOTER or layout.HEIGHT
        self.menu = Menu(self, items, left, top or layout.BODY, layout.WIDTH - 2 * left, bottom)
