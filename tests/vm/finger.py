"""Doing by touch what a session does with keys, so that one session serves every board."""

import itertools

from pocketlines_sim.emulator.models import KEYS

_STEP = 4  # pixels: no control is smaller


class Finger:
    """Where keys would move the cursor or the bar, it only notes the spot for the next A."""

    def __init__(self, player):
        self.spot = None
        self._player = player
        self._scale = player.layout.SCALE
        self._first_key = player.load("pocketlines_ui.draw.layer").KEY
        self._known = {}  # points where controls have been, in order

    def press(self, key):
        """Tap what stands for a key, if anything does. In a game, B is the pause control."""
        player = self._player
        screen = player.app.screen
        if not screen.ready:
            point = (0, 0)  # a tap anywhere hurries the board
        elif key == "a" and (screen.menu or screen.view):
            point = self._spot_point(screen.spot if self.spot is None else self.spot)
        elif key == "b" and screen.name == "dialog":
            point = self._spot_point(screen._escape)
        elif key == "b":
            point = self._control("b") or self._control("start") or self._control("a")
        else:
            point = self._control(key)
        self.spot = None
        if point:
            player.touch(*point)

    def _spot_point(self, spot):
        screen = self._player.app.screen
        menu, view = screen.menu, screen.view
        if not menu:
            row, column = divmod(spot, screen.columns)
            return self._pixel(view.left + column * view.pitch, view.top + row * view.pitch)
        height = self._player.layout.ROW
        while not 0 <= spot - menu.first < menu.rows:
            arrow = menu.top + (menu.rows - 1) * height * (spot > menu.first)
            self._player.touch(*self._pixel(menu.left + menu.width - _STEP, arrow))
        return self._pixel(menu.left, menu.top + (spot - menu.first) * height)

    def _pixel(self, x, y):
        return (x + 1) * self._scale, (y + 1) * self._scale

    def _control(self, key):
        app = self._player.app
        target = self._first_key + (1 << KEYS.index(key))
        width, height = self._player.model.size
        everywhere = itertools.product(range(0, width, _STEP), range(0, height, _STEP))
        points = itertools.chain(self._known, everywhere)
        point = next((point for point in points if app.target_at(*point) == target), None)
        if point:
            self._known[point] = True
        return point
