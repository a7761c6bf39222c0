"""A game, a save and a restart on each board, by its own controls."""

import pytest

from firmware.player import Player, choose_named, dealt, random_game
from pocketlines_sim.emulator.models import MODELS
from pocketlines_sim.player.pointer import Pointer

SEED = 7
VARIANTS = {
    **{board_id: {"board_id": board_id} for board_id in MODELS},
    "hat": {"board_id": "raspberry_pi_pico_w", "panel": "240x240"},
    "generic": {"panel": "135x240"},
}


def play(player, move):
    pointer = Pointer(player)
    for cell in (move >> 8, move & 0xFF) if player.game.NAME == "lines" else (move,):
        assert pointer.choose(cell)
        assert player.settle()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_is_saved_half_way_and_played_out_after_a_restart(variant):
    options = {**VARIANTS[variant], "render": False}
    moves = random_game("lines", SEED)
    half = len(moves) // 2
    with Player(**options, entropy=[SEED.to_bytes(3, "little")]) as player:
        for item in ("Lines 98", "New game"):
            choose_named(Pointer(player), item)
        for move in moves[:half]:
            play(player, move)
        assert Pointer(player).press("b")  # to pause, which saves
        player.wait(3000)
        assert player.screen == "Pause"
    with Player(**options, nvm=player.nvm.image()) as player:
        choose_named(Pointer(player), "Continue")
        assert player.game.position == dealt("lines", SEED, moves[:half]).game.position
        for move in moves[half:]:
            play(player, move)
        assert player.game.over and player.screen == "Result"
        assert player.console == ""
