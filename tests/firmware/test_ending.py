"""The end of a game: its whole board, its score against the best, and what to play next."""

import re
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import pytest

from firmware.player import (
    GAMES,
    PANELS,
    dealt,
    image,
    lines_position,
    playing,
    random_game,
    switched_on,
)
from pocketlines.fields import FAMILIAR, HINTED, PRACTICE, UNDONE
from pocketlines_sim import records
from pocketlines_sim.coach.players import hint_player

BEST = 54321
DOCS = Path(__file__).parents[2] / "docs"


@contextmanager
def ended(game, board="pygamer", scores=((BEST, 1, 0),)):
    """A player who has just made a game's last move."""
    moves = random_game(game)
    with switched_on(board, image(dealt(game, 7, moves[:-1]), scores=scores, speed=0)) as player:
        player.press("a")
        player.move(moves[-1])
        yield player


@pytest.mark.parametrize("board", PANELS)
@pytest.mark.parametrize("game", GAMES)
def test_the_final_board_is_seen_whole_with_the_score_and_the_best(board, game):
    with ended(game, board) as player:
        words = player.text().split()
        assert str(player.game.score) in words and words[-2:] == ["BEST", str(BEST)]
        (play, _) = player.app._screens
        side = play.view.pitch * play.game.SIDE
        square = (play.view.left, play.view.top, play.view.left + side, play.view.top + side)
        shown = player.picture().crop(square)
        player.app.screen.layer.group.hidden = True
        assert player.picture().crop(square) == shown


@pytest.mark.parametrize("presses", range(1, 6))
@pytest.mark.parametrize("delay_ms", [100, 1000])
def test_a_pressed_after_the_last_move_never_deals_a_new_game(presses, delay_ms):
    moves = random_game("lines")
    with switched_on(nvm=image(dealt("lines", 7, moves[:-1]))) as player:
        player.press("a")
        player.aim(moves[-1])
        player.keys("a" + f" wait:{delay_ms} a" * presses)
        player.settle()
        assert player.game.over and player.history.made() == moves


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("item", "seed", "flags"), [("Same deal", 7, FAMILIAR), ("New deal", 100, 0)]
)
def test_the_same_deal_or_a_new_one(game, item, seed, flags):
    with ended(game) as player:
        player.press("a a")
        player.choose(item)
        assert player.screen == "Play" and player.app.autosave.match.flags == flags
        assert player.game.position == dealt(game, seed).game.position


@pytest.mark.parametrize("game", GAMES)
def test_watching_the_hint_play_the_deal_leads_back_to_the_finished_game(game):
    with ended(game) as player:
        final = bytes(player.game.position)
        player.press("b")
        player.highlight("Watch hint")
        player.keys("a wait:50")
        twin = dealt(game).game
        assert player.app.screen.game.position == twin.position
        while player.app.screen.game.position == twin.position:
            player.step()
        twin.play(hint_player(twin)())
        assert player.app.screen.game.position == twin.position
        player.press("b")
        assert player.screen == "Result" and player.game.position == final


def test_a_finished_game_can_be_seen_again_after_a_restart():
    with ended("lines") as player:
        picture = player.picture()
        player.stop()
    with switched_on(nvm=player.nvm.image()) as player:
        assert player.lit == "Last game"
        player.press("a")
        assert player.picture() == picture


@pytest.mark.parametrize(
    ("flags", "hailed"), [(0, True), (UNDONE, False), (HINTED, False), (FAMILIAR, False)]
)
def test_only_a_clean_score_is_hailed_as_the_best(flags, hailed):
    moves = random_game("coolline")
    match = dealt("coolline", 7, moves[:-1])
    match.flags = flags
    with switched_on(nvm=image(match, speed=0)) as player:
        player.press("a")
        player.move(moves[-1])
        assert ("BEST!" in player.text()) == hailed
        player.press("b")
        assert ("New best!" if hailed else "1st best with help") in player.text()


@pytest.mark.parametrize(("keys", "seed"), [("a", 4242), ("down down a", 777)])
@pytest.mark.parametrize("in_play", [False, True])
def test_a_on_a_score_deals_that_game(in_play, keys, seed):
    match = lines_position("12", score=8) if in_play else dealt("lines", 7, random_game("lines"))
    scores = [(500, 4242, 0), (400, 777, HINTED)]
    with switched_on(nvm=image(match, scores=scores)) as player:
        player.choose("Lines 98", "Scores")
        player.press(keys)
        if in_play:
            player.choose("Start a new game")
        assert player.game.position == dealt("lines", seed).game.position


@pytest.mark.parametrize("wait_ms", [0, 300])
def test_a_last_move_that_is_undone_at_once_has_set_its_clean_score(wait_ms):
    *earlier, last = random_game("coolline")
    score = dealt("coolline", 7, [*earlier, last]).game.score
    with playing(dealt("coolline", 7, earlier), speed=1) as player:
        player.aim(last)
        player.keys(f"a wait:{wait_ms} select")
        player.settle()
        assert not player.game.over
        assert player.app.autosave.overview(1).clean == [(score, 7, 0)]


@pytest.mark.parametrize("game", GAMES)
def test_the_score_is_ranked_among_the_players_averages(game):
    with ended(game) as player:
        player.press("a")
        averages = player.load(f"pocketlines_ui.games.{game}.results").AVERAGES
        rows = [
            (player.game.score, "You"),
            *zip(averages, ("Random", "Greedy", "Hint"), strict=True),
        ]
        assert " ".join(f"{name} {score}" for score, name in sorted(rows)[::-1]) in player.text()
        player.press("b")
        assert player.screen == "Result"


@pytest.mark.parametrize("game", GAMES)
def test_the_averages_shown_are_those_that_the_docs_measure(game):
    docs = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    table = re.findall(r"^\| \**(Random|Greedy|The hint)\b[^|]*\|(.*±.*)\|$", docs, re.M)
    cells = [row.split("|")[GAMES.index(game)] for _, row in table]
    means = [round(float(re.sub(r"[^\d.]", "", cell.split("±")[0]))) for cell in cells]
    assert tuple(means) == import_module(f"pocketlines_ui.games.{game}.results").AVERAGES


def test_cool_line_says_what_each_complete_swept_after_a_restart_too():
    record = records.read(Path(__file__).parents[1] / "fixtures" / "coolline.toml")
    match = dealt("coolline", record.start.seed)
    match.game.restore(record.start.position)
    match.begin()
    swept = []
    for move in record.moves:
        match.history.play(move)
        swept += [str(match.game.greened)] * (match.game.multiplier > 1)
    assert swept
    with playing(match) as player:
        player.press("a")
        assert f"Complete: {', '.join(swept)} " in player.text()


def test_a_practice_game_is_not_set_beside_averages_of_the_standard_one():
    match = dealt("coolline", 7, random_game("coolline"))
    match.flags = PRACTICE
    with playing(match) as player:
        player.press("a")
        assert player.screen == "Ending"
