"""A deal that the player knows sets no clean score."""

import pytest

from firmware.player import dealt, image, playing, random_game, switched_on
from pocketlines.fields import FAMILIAR
from pocketlines_sim import saves
from pocketlines_sim.player.saved_games import offer

MOVES = random_game("coolline")
SCORE = dealt("coolline", 7, MOVES).game.score


def deal_number_7(player):
    player.choose("Cool Line", "By number")
    player.press("down down down a")
    if player.screen == "Dialog":
        player.choose("Start a new game")
    assert player.game.seed == 7
    return player.app.autosave.match.flags


def test_the_same_deal_again_is_marked_in_the_table():
    with playing(dealt("coolline", 7, MOVES), speed=0) as player:
        player.press("b")
        player.choose("Same deal")
        for move in MOVES:
            player.move(move)
        player.press("b")
        player.choose("Scores")
        rows = [item[0].split() for item in player.app.screen.menu.items]
        assert (rows[0][1:], rows[2][1:]) == (
            [str(SCORE), "No.", "7"],
            [str(SCORE), "No.", "7", "R"],
        )


@pytest.mark.parametrize(
    ("seed", "made", "scores", "flags"),
    [
        (7, 1, [], FAMILIAR),
        (7, 0, [], 0),  # dealt, but never played
        (8, 0, [(500, 7, 0)], FAMILIAR),
        (8, 0, [(500, 8, 0)], 0),
    ],
)
def test_on_the_handheld_and_from_the_command_line(seed, made, scores, flags):
    nvm = image(dealt("coolline", seed, MOVES[:made]), scores=scores)
    with switched_on(nvm=nvm) as player:
        assert deal_number_7(player) == flags
    offer(saves.read(nvm), match := dealt("coolline"))
    assert match.flags == flags


def test_a_watched_deal_is_remembered_past_another_game_and_a_restart():
    better = [(90_000 + place, 100 + place, 0) for place in range(5, 0, -1)]
    with switched_on(
        nvm=image(dealt("coolline", 7, MOVES), scores=better), computer=False
    ) as player:
        player.press("a b")
        player.highlight("Watch hint")
        player.keys("a wait:200 b")
        player.settle()
        player.press("b")
        player.choose("New deal")
        player.power_off()
    with switched_on(memory=player.memory()) as player:
        assert deal_number_7(player) == FAMILIAR
