"""Someone at a handheld: they press its buttons and read its panel."""

from contextlib import contextmanager

from boards.kinds import THOROUGH
from models import players
from pocketlines import catalogue, fields
from pocketlines.save.payload import Save
from pocketlines_sim import saves
from pocketlines_sim.device import Device
from pocketlines_sim.emulator.models import MODELS
from pocketlines_sim.player.saved_games import new_match

BOARDS = tuple(board for board in THOROUGH if MODELS[board].keys)  # test_touch has the other
PANELS = ("pygamer", "pimoroni_picosystem", "raspberry_pi_pico")  # a board of each size
GAMES = catalogue.NAMES
ALL_AIDS = (1 << len(GAMES)) - 1
MINUTE = 60_000


def dealt(game, seed=7, moves=()):
    match = new_match(game, seed)
    for move in moves:
        assert match.history.play(move)
    return match


def lines_position(*rows, preview="777", seed=7, score=0):
    """A match from some top rows, the rest being empty."""
    match = dealt("lines", seed)
    cells = "".join(row.ljust(9, ".") for row in rows).ljust(81, ".")
    match.game.position[:81] = bytes(0 if cell == "." else int(cell) for cell in cells)
    match.game.position[82:85] = bytes(map(int, preview))
    match.game.score = score
    match.game.clear_trace()
    match.begin()
    return match


def cell(name, side=9):
    return (int(name[1:]) - 1) * side + "abcdefghi".index(name[0])


def spot_named(screen, words):
    """The place in a screen's menu of the item that a player reads as these words, or -1."""
    spots = [at for at, item in enumerate(screen.menu.items) if item[0].startswith(words)]
    return spots[0] if spots else -1


def choose_named(pointer, words):
    """Choose an item by whatever controls the board has."""
    assert pointer.choose(spot_named(pointer.screen, words)), words
    pointer.catch_up()


def random_game(game, seed=7):
    return players.random_game(game, seed)


def image(*matches, scores=(), **settings):
    """Save memory that holds these matches, of which the last is the one to continue."""
    save = Save()
    for match in matches:
        saves.put_match(save, match)
        save.slots[save.settings[fields.LAST_GAME]].scores = list(scores)
    settings["aids"] = settings.get("aids", 0) * ALL_AIDS
    for name, value in settings.items():
        save.settings[getattr(fields, name.upper())] = value
    return saves.to_bytes(save)


@contextmanager
def switched_on(board="pygamer", nvm=None, render=False, **options):
    """A player at the title screen. The program must not have crashed when they stop."""
    entropy = (number.to_bytes(3, "little") for number in range(100, 10**6))
    with Player(board, nvm=nvm, render=render, entropy=entropy, **options) as player:
        player.settle()
        yield player
        assert not player.crashed, player.console


@contextmanager
def playing(match, board="pygamer", render=False, card=None, **settings):
    """A player on the board of a match."""
    with switched_on(board, image(match, **settings), render, card=card) as player:
        player.press("a")
        yield player


def picture_of(match, cursor, board="pygamer", **settings):
    """What a board that has never shown anything else shows of a position."""
    match.cursor = cursor
    with playing(match, board, **settings) as player:
        return player.picture().tobytes()


class Player(Device):
    @property
    def screen(self):
        assert not self.crashed, self.console
        return type(self.app.screen).__name__

    @property
    def game(self):
        return self.app.autosave.match.game

    @property
    def cursor(self):
        return self.app.screen.view.cursor

    @property
    def layout(self):
        """The panel's constants."""
        return self.load("pocketlines_ui.panel")

    @property
    def lit(self):
        """The item that the menu's bar is on."""
        menu = self.app.screen.menu
        return menu.items[menu.index][0]

    @property
    def history(self):
        return self.app.autosave.match.history

    def stored(self):
        """The save that a cut would leave."""
        return saves.read(*self.memory())

    def press(self, script):
        """Press keys, each once the screen has settled."""
        for word in script.split():
            self.keys(word)
            assert self.settle(), f"still busy after {word}"

    def keys_to(self, target, start=None):
        """The shortest way for the cursor, which wraps."""
        side = self.app.screen.view.game.SIDE
        start = self.cursor if start is None else start
        keys = []
        for forth, back, steps in (
            ("right", "left", (target - start) % side),
            ("down", "up", (target // side - start // side) % side),
        ):
            keys += [forth] * steps if steps <= side // 2 else [back] * (side - steps)
        return keys

    def go_to(self, target):
        self.press(" ".join(self.keys_to(target)))

    def aim(self, move):
        """Do all of a move but its last A."""
        if self.app.screen.view.game.NAME == "lines":
            self.go_to(move >> 8)
            self.press("a")
        self.go_to(move & 0xFF)

    def move(self, move):
        self.aim(move)
        self.press("a")
        if self.app.screen.view and self.app.screen.view.trying:
            self.press("a")

    def highlight(self, item):
        """Light an item. One that a game's menu hasn't is under More."""
        if self.screen in ("Pause", "Ending") and spot_named(self.app.screen, item) < 0:
            self.choose("More")
        menu = self.app.screen.menu
        (index,) = [at for at, each in enumerate(menu.items) if each[0].startswith(item)]
        for _ in range((index - menu.index) % menu.count):
            self.press("down")
        assert item in self.text()

    def choose(self, *items):
        for item in items:
            self.highlight(item)
            self.press("a")

    def labels(self, group=None):
        """(text, left, top, right, bottom) of all the writing in the scene, even if covered."""
        found = []
        for grid in _visible(group or self.machine.display.root_group):
            tiles = grid.bitmap.width // grid.tile_width
            written = len(grid.pixel_shader) == 3 and grid.tile_width != grid.tile_height
            first = {95: " ", 59: " ", 11: "/"}.get(tiles) if written else None
            if first:
                tiles = [grid[column] for column in range(grid.width)]
                text = "".join(chr(ord(first) + tile) if tile else " " for tile in tiles).rstrip()
                if text:
                    right = grid.x + len(text) * grid.tile_width - 1  # the last column is blank
                    found.append((text, grid.x, grid.y, right, grid.y + grid.tile_height))
        return found

    def text(self):
        return " ".join(label[0] for label in self.labels())

    def cell_pictures(self):
        view, picture = self.app.screen.view, self.picture()
        steps = range(0, view.game.SIDE * view.pitch, view.pitch)
        corners = [(view.left + x, view.top + y) for y in steps for x in steps]
        return [picture.crop((x, y, x + view.pitch, y + view.pitch)) for x, y in corners]


def _visible(group):
    for index in range(len(group)):
        member = group[index]
        if not member.hidden:
            yield from [member] if hasattr(member, "bitmap") else _visible(member)
