"""Games to open in the simulator."""

from pocketlines_sim.player.saved_games import new_match


def played_out(game, seed, most_moves):
    """A match of the first moves that the rules allow."""
    match = new_match(game, seed)
    while match.history.index < most_moves and not match.game.over:
        assert any(map(match.history.play, range(1 << 8 * match.game.MOVE_BYTES)))
    return match
