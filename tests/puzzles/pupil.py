"""Someone learning Cool Line. They point at things: by touch, or as the mouse does, by keys."""

import itertools
import re
from contextlib import contextmanager

from firmware.player import choose_named, image, switched_on
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.player.pointer import Pointer

# The smallest notes, each arrangement, touch alone, and the longest names for keys.
HANDHELDS = {
    "mono": {"board": "raspberry_pi_pico"},
    "160x80": {"board": None, "panel": "160x80"},
    "128x128": {"board": None, "panel": "128x128"},
    "128x160": {"board": None, "panel": "128x160"},
    "160x128": {"board": "hack_club_sprig"},
    "240x240": {"board": "pimoroni_picosystem"},
    "touch": {"board": None, "panel": Panel(320, 240, touch=True)},
    "macropad": {"board": "adafruit_macropad_rp2040"},
}
COLOURS = re.compile(r"\b(red|green|brown|pale)", re.IGNORECASE)


@contextmanager
def learning(*items, handheld="mono", nvm=None, **settings):
    """A pupil who has chosen these items of Cool Line's menu."""
    with switched_on(
        nvm=nvm or image(**{"speed": 0, "volume": 0} | settings), **HANDHELDS[handheld]
    ) as player:
        pupil = Pupil(player)
        pupil.choose("Cool Line", *items)
        yield pupil


class Pupil:
    def __init__(self, player):
        self.player = player
        self.pointer = Pointer(player)
        self.seen = []  # every page that `read` has read

    @property
    def screen(self):
        return self.player.app.screen

    @property
    def page(self):
        """The note's words, without its controls."""
        rows = (label.grid for label in self.screen.note.rows)
        texts = ("".join(chr(32 + row[at]) for at in range(row.width)) for row in rows)
        return " ".join(" ".join(texts).split())

    def choose(self, *items):
        for item in items:
            choose_named(self.pointer, item)
            self.player.settle()

    def press(self, script):
        for key in script.split():
            assert self.pointer.press(key), key
            assert self.player.settle()

    def click(self, cell):
        view, scale = self.screen.view, self.player.layout.SCALE
        x, y = (round((place + 0.5) * view.pitch) for place in (cell % 5, cell // 5))
        self.pointer.click(((view.left + x) * scale, (view.top + y) * scale))
        assert self.player.settle()

    def pick(self, cell):
        """With the aid on, a finger's first tap only looks, and a trial has to be kept."""
        tries = self.screen.note.aided and self.screen.spot != cell and not self.player.model.keys
        for _ in range(1 + tries):
            self.click(cell)
        if self.screen.view.trying:
            self.click(cell)

    def read(self):
        """All that the note has to say. No page may be cut short or cover anything."""
        pages = []
        while True:
            self.assert_nothing_is_covered()
            pages.append(self.page)
            self.seen.append(self.player.text())
            if not self.screen.note.unread:
                return " ".join(pages)
            self.press("a")

    def assert_nothing_is_covered(self):
        view, panel = self.screen.view, self.player.layout
        side = 5 * view.pitch
        things = [
            ("board", view.left, view.top, view.left + side, view.top + side),
            *self.player.labels(),
        ]
        for name, left, top, right, bottom in things:
            assert left >= 0 and top >= 0 and right <= panel.WIDTH and bottom <= panel.HEIGHT, name
        for one, other in itertools.combinations(things, 2):
            across = one[1] < other[3] and other[1] < one[3]
            assert not (across and one[2] < other[4] and other[2] < one[4]), (one, other)


def arrows(view):
    """The steps that are drawn, as (from, to), judged by where each arrow lies and points."""
    steps = []
    for arrow in view.trail._arrows:
        if not arrow.hidden and arrow[0] < 4:
            across, down = ((0, -1), (1, 0), (0, 1), (-1, 0))[arrow[0]]
            x, y = arrow.x + arrow.tile_width // 2, arrow.y + arrow.tile_height // 2
            steps.append(tuple(view.target_at(x + across * far, y + down * far) for far in (-3, 3)))
    return steps


def steps_of(game):
    return list(itertools.pairwise([game.target, *game.drive_cells[: game.drive]]))
