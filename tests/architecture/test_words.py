"""Words are for players: no label steers the program, and a game's screens are its own affair."""

import __future__

import ast
import functools
import random
import re
from pathlib import Path

from firmware.player import dealt, image, random_game, switched_on
from pocketlines.coolline.notation import WAYS
from pocketlines_sim.emulator import interpreter
from pocketlines_sim.player import shortcuts
from pocketlines_sim.player.pointer import Pointer

ROOT = Path(__file__).parents[2]
UI = ROOT / "firmware/lib/pocketlines_ui"
SHORTCUTS = [each for each in vars(shortcuts).values() if isinstance(each, shortcuts.Shortcut)]
PLANTED = (
    b"self.menu.role)",
    b'self.menu.role if self.menu.items[self.menu.index][0] == "Help" else roles.NEW_GAME)',
)


def reword(tree, chance):
    """Give each text that has a capital other letters: other ones wherever it is written."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            is_text = isinstance(node.value, str)
            text = node.value if is_text else node.value.decode("latin-1")
            if re.match(r"[ <>]*[A-Z][A-Za-z ]", text) and text != WAYS:
                letter = r"(?<![A-Za-z])([A-Za-z])[A-Za-z](?![^{]*})"
                text = re.sub(letter, lambda word: word[1] + chance.choice("JKQWXZ"), text)
                node.value = text if is_text else text.encode("latin-1")


def journey(monkeypatch, reworded, planted=False):
    """Where each item of each menu, and each shortcut, leads. Also all that was written there."""

    @functools.cache
    def compiled(source, path):
        tree = ast.parse(source.replace(*PLANTED) if planted and path.stem == "more" else source)
        if reworded and (UI in path.parents or path.stem == "catalogue"):
            reword(tree, random.Random(path.name))
        return compile(tree, path, "exec", __future__.annotations.compiler_flag)

    monkeypatch.setattr(interpreter, "_compiled", compiled)
    places, words = [], []
    chance = random.Random(1)
    saved = image(dealt("lines", 7, random_game("lines")), dealt("coolline", 7, [3]), speed=0)
    with switched_on(nvm=saved) as player:
        pointer = Pointer(player)
        tried = set()
        player.app.go("play", 0)  # the finished game, before a new deal replaces it
        player.press("wait:100 b up up a b")  # to its scores, and back
        places.append((player.app.screen.name, player.app.screen.spot))
        for turn in range(60 if planted else 400):
            screen = player.app.screen
            spots = range(screen.menu.count) if screen.menu else ()
            untried = [at for at in spots if (screen.name, len(spots), at) not in tried]
            if turn % 7 == 6:
                shortcuts.run(pointer, chance.choice(SHORTCUTS))
            elif spots and (untried or turn % 2):
                screen.menu.aim(spot := chance.choice(untried or spots))
                tried.add((screen.name, len(spots), spot))
                player.tap("a")
            else:
                player.tap(chance.choice(["a", "b", "b", "up"]))
            if turn % 40 == 39:
                player.app.go("title")
            player.settle(100)
            assert player.app, player.console
            match = player.app.autosave.match
            state = bytes(player.app.settings), match and bytes(match.game.position)
            places.append((player.app.screen.name, player.app.screen.spot, state))
            words.append(player.text())
    return places, words


def test_rewording_every_label_changes_only_pixels(monkeypatch):
    places, words = journey(monkeypatch, reworded=False)
    new_places, new_words = journey(monkeypatch, reworded=True)
    assert new_places == places
    assert not set(words) & set(new_words) - {"", "..."}
    visited = {name for name, *_ in places}
    assert visited >= {"pause", "more", "help", "settings", "scores", "ending", "dialog", "rewind"}
    assert visited >= own_screens("coolline")


def test_a_label_that_steers_would_be_found(monkeypatch):
    assert PLANTED[0] in (UI / "screens/more.py").read_bytes()
    assert journey(monkeypatch, True, planted=True)[0] != journey(monkeypatch, False, True)[0]


def strings(path):
    nodes = ast.walk(ast.parse(path.read_text("utf-8")))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def own_screens(game):
    """The modules of a game's package that it, or its cover, opens by name."""
    folder = UI / "games" / game
    modules = {path.stem for path in folder.glob("*.py")}
    opened = "".join(path.read_text("utf-8") for path in folder.glob("*.py"))
    return modules & set(re.findall(r'(?:"own", |^[A-Z]+ = )"(\w+)"', opened, re.M))


def test_nothing_outside_a_games_folders_names_its_screens():
    game = "coolline"
    names = own_screens(game)
    assert len(names) >= 3
    drivers = [*UI.rglob("*.py*"), *(ROOT / "simulator/pocketlines_sim/player").rglob("*.py")]
    outside = [path for path in drivers if game not in path.parts and path.suffix != ".pyc"]
    assert {path.name: found for path in outside if (found := names & strings(path))} == {}
