"""Someone who looks at every frame that a panel shows."""

from collections import deque
from contextlib import contextmanager

from firmware.player import Player, spot_named
from panels import scene
from pocketlines_sim.art.boxes import Rect

_MOST_FRAMES = 2000
_FULL_VOLTS = 4.2
_LONGEST_KEY_NAME = "Enter"
_SKIPPED_MS = 60  # before each frame, as on a slow board


class Tourist(Player):
    """Its keys go in where a board's own would, so that one tour serves a touch screen too.

    `faults` gains what is wrong with each scene, and `visited` the name of its screen.
    """

    def arrive(self, faults, visited, seen, on_look):
        self._faults, self._visited, self._seen, self._on_look = faults, visited, seen, on_look
        self._presses = presses = deque()
        self._keys = self.load("pocketlines_boards.handheld")
        self.app.handheld.buttons.poll = lambda: presses.popleft() if presses else 0
        if labels := self.app.handheld.labels:
            labels.update(dict.fromkeys((self._keys.A, self._keys.B), _LONGEST_KEY_NAME))
        label = self.load("pocketlines_ui.draw.label").Label
        show = label.show

        def watched(label, text, *numbers):
            words = text.decode()
            for number in (*numbers, 0, 0):
                words = words.replace("#", str(number), 1)
            if len(words.rstrip()) > label.grid.width:
                faults.add(f"{words!r} is cut to {label.grid.width} characters")
            show(label, text, *numbers)

        label.show = watched
        self.battery_volts = _FULL_VOLTS
        self.rest()

    def look(self):
        name = "crash" if self.crashed else self.app.screen.name
        self._visited.update([name], (screen.name for screen in self._stack()))
        things = scene.things(self.machine.display.root_group)
        if things not in self._seen:
            self._seen.add(things)
            found = scene.faults(things, self.layout.WIDTH, self.layout.HEIGHT, self._board())
            self._faults.update(f"{name}: {fault}" for fault in found)

    def _stack(self):
        return self.app._screens if self.app else ()

    def _board(self):
        for screen in self._stack():
            if view := screen.view:
                side = view.game.SIDE * view.pitch
                return Rect(view.left, view.top, side, side)
        return None

    def rest(self, most_frames=_MOST_FRAMES):
        """Watch until the firmware has nothing in hand."""
        for _ in range(most_frames):
            self.clock.now_ms += _SKIPPED_MS
            self.step()
            assert not self.crashed, self.console
            if self.frames[-1] or not self.busy:
                self.look()
            if not self.busy:
                break
        self._on_look(self)

    def press(self, script, most_frames=_MOST_FRAMES):
        for word in script.split():
            self._presses.append(getattr(self._keys, word.upper()))
            self.rest(most_frames)

    def go_to(self, target):
        self.app.screen.view.point(target)

    def browse(self):
        """Light each item of the menu in turn, unless this menu has been seen."""
        menu = self.app.screen.menu
        if menu.rows < min(menu.count, 2):
            self._faults.add(
                f"{self.app.screen.name}: the menu has room for {menu.rows} of its items"
            )
        texts = tuple(each[0] for each in menu.items)
        if texts not in self._seen:
            self._seen.add(texts)
            self.press("down " * menu.count)

    def open(self, *items):
        """Choose each item, and browse any menu that it leads to."""
        for item in items:
            menu = self.app.screen.menu
            assert spot_named(self.app.screen, item) >= 0, (
                f"no {item} in {[each[0] for each in menu.items]}"
            )
            menu.aim(spot_named(self.app.screen, item))
            self.press("a")
            if self.app.screen.menu:
                self.browse()

    def press_until(self, key, screen):
        for _ in range(100):
            if self.app.screen.name == screen:
                return
            self.press(key)
        raise AssertionError(f"{key} does not lead to {screen}")

    def see_the_erase_mark(self):
        """It lies over anything, for the one frame of an erase."""
        self.app._mark(True)
        things = scene.things(self.machine.display.root_group[-1])
        self._faults.update(scene.faults(things, self.layout.WIDTH, self.layout.HEIGHT))
        self.app._mark(False)

    def crash(self, error):
        def fail(key):
            raise error

        self.app.screen.press = fail
        self._presses.append(self._keys.B)
        self.wait(100)
        assert self.crashed
        self.look()
        self._on_look(self)


class Tour:
    """Visits to one panel. `on_look` is given the tourist whenever a screen has come to rest."""

    def __init__(self, board=None, panel=None, on_look=lambda tourist: None):
        self.faults = set()
        self.visited = set()
        self._seen = set()
        self._board, self._panel, self._on_look = board, panel, on_look

    @contextmanager
    def visit(self, nvm=None, **options):
        entropy = ((999_999 - count).to_bytes(3, "little") for count in range(1000))
        with Tourist(
            self._board, panel=self._panel, nvm=nvm, render=False, entropy=entropy, **options
        ) as tourist:
            assert not tourist.crashed, tourist.console
            tourist.arrive(self.faults, self.visited, self._seen, self._on_look)
            yield tourist
