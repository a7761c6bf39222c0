"""The main loop's one step, and the stack of screens."""

from __future__ import annotations

import gc
import time

from displayio import Group
from supervisor import ticks_ms

from pocketlines.catalogue import NAMES
from pocketlines_boards.clock import TICKS_MASK

from . import panel
from .draw.layer import Layer
from .draw.theme import ACCENT, ON_ACCENT, Theme
from .loader import SCREENS, Loan, load
from .saving.autosave import Autosave
from .screens.screen import DRAWING, IDLE, THINKING, Screen
from .system.keys import TAP, Keys
from .system.power import AWAKE, DARK, Power
from .system.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketlines_boards.handheld import Handheld

_SAVING = "Saving"
_HEARD = "..."
_SLEEP_SECONDS = (0.02, 0.008, 0.001)  # after a frame that was IDLE, DRAWING or THINKING
_ALERT_MS = 3000  # once the screen is still a press is likely, so an idle frame sleeps less
_ALERT_SLEEP_SECONDS = 0.006
_DOUBLE_TAP_MS = 500
_QUICK_SCREENS = ("pause", "rewind")


class App:
    """The `Host` of every screen. `busy` says that the next step has something to do."""

    _deaf_ms: int  # for which taps are still to be ignored

    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        handheld.display.auto_refresh = False
        self.theme = Theme()
        self.autosave = Autosave(handheld, self._mark)
        self.settings = self.autosave.settings
        self.sound = Sound(handheld.speaker, self.settings)
        self.keys = Keys(handheld)
        self.power = Power(handheld, self.settings)
        self.busy = True
        # For the Diagnostics screen. Both are measured in play.
        self.worst_frame_ms = 0
        self.move_bytes = -1
        self._screens: list[Screen] = []
        self._loans: list[Loan] = []  # of what each of those imported
        self._ahead: Loan | None = None  # see `Screen.load_ahead`
        self._root = Group(scale=panel.SCALE)  # the screens that show, and then the notice
        self._notice = Layer(self.theme)
        self._root.append(self._notice.group)
        self._unanswered = False  # whether this frame has a press that nothing yet shows
        self._destination = ""
        self._still_ms = 0
        self._frame_ms = ticks_ms()
        self.go("title")

    def step(self) -> None:
        """One frame: read the keys, advance, refresh if something changed, sleep."""
        if self._destination:
            self._arrive()
        elapsed_ms = self._frame_age_ms()
        self._frame_ms = (self._frame_ms + elapsed_ms) & TICKS_MASK
        screen = self.screen
        if panel.TOUCH:
            self._deaf_ms = max(self._deaf_ms - elapsed_ms, 0)
        self.keys.read(elapsed_ms, screen.repeating)
        self._mind_power(elapsed_ms)
        pace = IDLE if self.power.state == DARK else self._advance(elapsed_ms)
        changed_screens = self._restacked
        if self._destination:
            self._compose()
            pace = THINKING
        elif pace or self.busy or changed_screens:  # displayio sends hidden parts a frame late
            self._refresh()
        if screen.view and not changed_screens:
            self.worst_frame_ms = max(self.worst_frame_ms, self._frame_age_ms())
        if self.sound.tick(elapsed_ms) or self.keys.waiting or changed_screens:
            pace = pace or DRAWING
        self.busy = pace != IDLE or (panel.TOUCH and self._deaf_ms > 0)
        idle_ms = 0 if pace else self.keys.idle_ms
        self.autosave.tick(elapsed_ms, idle_ms, self.screen.ready, self.screen.restful)
        self._still_ms = 0 if pace else min(self._still_ms + elapsed_ms, _ALERT_MS)
        alert = not pace and self._still_ms < _ALERT_MS
        time.sleep(_ALERT_SLEEP_SECONDS if alert else _SLEEP_SECONDS[pace])

    def save(self) -> None:
        """The program is about to end."""
        self.autosave.save()

    def target_at(self, x: int, y: int) -> int:
        """What the top screen has at a pixel of the display."""
        return self.screen.target_at(x // panel.SCALE, y // panel.SCALE)

    def note_move(self, allocated_bytes: int) -> None:
        self.move_bytes = allocated_bytes

    def open(self, name: str, *arguments: Any) -> None:
        """Show a screen above the present one. What it imports is unloaded with it."""
        self.sound.stop()
        if name not in _QUICK_SCREENS:
            self.acknowledge()
        self._compose()  # so that a screen just closed is freed
        if self._ahead:
            self._ahead.end()
            self._ahead = None
        loan = Loan()
        package = SCREENS
        if name == "own":
            name, arguments = arguments[0], arguments[1:]
            package = "pocketlines_ui.games." + NAMES[arguments[0]] + "."
        class_name = "".join([word[0].upper() + word[1:] for word in name.split("_")])
        screen: Screen = getattr(load(package + name), class_name)(self, *arguments)
        screen.name = name
        self._screens.append(screen)
        self._loans.append(loan)
        self._restack()

    def close(self) -> None:
        self._screens.pop()
        self._loans.pop().end()
        self._restack()
        self.screen.uncover()

    def go(self, name: str, *arguments: object) -> None:
        """Leave every screen for another. It opens next frame, when nothing holds on to these."""
        self.acknowledge()
        self._destination = name
        self._arguments = arguments
        self._screens = [Screen(self)]
        self._restack()

    def acknowledge(self) -> None:
        """Show at once that a press was heard, before work that will hold up its frame."""
        if self._unanswered:
            self._unanswered = False
            self._notify(_HEARD)

    def _arrive(self) -> None:
        name = self._destination
        self._destination = ""
        first = self._loans[0] if self._loans else Loan()  # it takes in all that began after it
        if self._loans:
            self.autosave.put_down(briefly=name == "demo")
        first.end(spared=self._ahead)
        self._ahead = None
        self._screens = []
        self.theme.forget_sheets()
        gc.collect()  # so that what stays for long fills the heap's gaps, and doesn't make more
        self.open(name, *self._arguments)
        self._loans = [first]
        self.screen.uncover()
        self._refresh()
        self._ahead = self.screen.load_ahead()
        self._frame_ms = ticks_ms()

    def _mark(self, shown: bool) -> None:
        """Warn against switching off while the only copy of the save is being erased."""
        self._notify(_SAVING if shown else "")

    def _notify(self, word: str) -> None:
        """Put a word in the corner, over whatever is on the panel, or take it away."""
        self._notice.clear()
        if word:
            width = len(word) * panel.FONT_WIDTH + 2 * panel.PADDING
            top = panel.HEIGHT - panel.LINE
            self._notice.box(panel.WIDTH - width, top - 1, width, panel.LINE + 1, ACCENT)
            self._notice.text(panel.WIDTH - width // 2, top, word, ON_ACCENT)
        self.handheld.display.refresh()

    def _refresh(self) -> None:
        """End a frame."""
        if self._restacked:
            self._compose()
        self._unanswered = False
        self._notice.clear()
        self.handheld.display.refresh()

    def _frame_age_ms(self) -> int:
        return (ticks_ms() - self._frame_ms) & TICKS_MASK

    def _advance(self, elapsed_ms: int) -> int:
        screen = self.screen
        if screen.ready and self.keys.waiting:
            key = self.keys.take()
            self._unanswered = True
            if not panel.TOUCH or key < TAP:
                screen.press(key)
            elif not self._deaf_ms:
                screen.tap((key - TAP) % panel.WIDTH, (key - TAP) // panel.WIDTH)
            return self.screen.tick(0) or DRAWING
        return screen.tick(elapsed_ms)

    def _mind_power(self, elapsed_ms: int) -> None:
        before = self.power.state
        state = self.power.state_after(self.keys.idle_ms)
        if state != before:
            self.power.enter(state)
            if state == AWAKE:
                self.keys.swallow()
            if state == DARK:
                self.autosave.save()
            if state == DARK or before == DARK:
                self._restack()
        if state != DARK and self.power.battery_fell(elapsed_ms):
            self.autosave.save()
            saved = " Everything is saved." if self.autosave.safe else ""
            self.open("dialog", "The battery is low." + saved)

    def _restack(self) -> None:
        """Another screen has the keys. The panel follows when the frame ends."""
        self._restacked = True
        self.screen = self._screens[-1]
        self.keys.let_go()  # a held key never answers a new screen
        if panel.TOUCH:  # the tap that led here may be the first of two
            self._deaf_ms = _DOUBLE_TAP_MS if self.screen.risky else 0

    def _compose(self) -> None:
        """Put the top screen in the root, and those that it doesn't cover.

        A card that comes or goes redraws only itself. Anything else redraws the whole panel once,
        where displayio would redraw each thing that came or went. So does a card in monochrome,
        where each of its words would be sent again with the eight-row bands that it touches.
        """
        self._restacked = False
        groups: list[Group] = []
        if self.power.state != DARK:
            for screen in self._screens:
                groups = [screen.layer.group] if screen.covers else groups + [screen.layer.group]
        root = self._root
        shown = len(root) - 1
        while shown and root[shown - 1] not in groups:
            shown -= 1
            root.pop(shown)
        if not shown or panel.MONOCHROME:
            self.handheld.display.root_group = None  # type: ignore[assignment]
            self.handheld.display.root_group = root
        for index in range(shown, len(groups)):
            root.insert(index, groups[index])
