"""Someone plays Harvest. `test_adding_a_game` runs this in a project that has it."""

import json
from pathlib import Path

from command import output
from firmware.player import switched_on

# A built drive, with its menus, help, undo, hint and save.
output("bundle", "--board", "pygamer", "drive.zip")
with switched_on() as player:
    player.choose("Harvest", "Help")
    assert "three highest" in player.text()
    player.press("b")
    player.choose("New game")
    numbers = list(player.game.position[:9])
    player.move(0)
    player.move(1)
    assert player.game.score == numbers[0] + numbers[1]
    player.press("select")
    assert player.game.score == numbers[0]
    player.stop()

with switched_on(nvm=player.nvm.image()) as player:
    assert f"{numbers[0]} pts" in player.text()
    player.press("a b")
    player.choose("Redo")
    player.press("b b")
    player.choose("Hint")
    player.press("a a a")
    total = numbers[0] + numbers[1] + max(numbers[2:])
    assert player.game.over and f"{total} pts" in player.text()
    player.choose("Scores")
    assert player.lit.split()[:2] == ["1", str(total)]
    player.stop()

# The desktop's commands.
Path("nvm").write_bytes(player.nvm.image())
Path("game.toml").write_text(output("export", "Harvest", "--save", "nvm"))
states = [json.loads(line) for line in output("replay", "game.toml", "--json").splitlines()]
assert [state["move"] for state in states[:3]] == [None, "a1", "b1"]
assert (states[-1]["score"], states[-1]["over"]) == (total, True)
print("played")
