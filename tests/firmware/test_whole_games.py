"""Both games from power-on to game over, by the buttons, on every board."""

import pytest

from firmware.player import (
    BOARDS,
    GAMES,
    cell,
    dealt,
    lines_position,
    picture_of,
    playing,
    random_game,
    switched_on,
)
from pocketlines.catalogue import TITLES
from pocketlines_sim.art.balls import CELL, COLOURS
from pocketlines_sim.art.discs import BROWN, GREEN, RED


def nearest(pixel, colours):
    def distance(colour):
        return sum((a - b) ** 2 for a, b in zip(colour.to_bytes(3), pixel, strict=True))

    return min(colours, key=distance)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_and_the_start_of_the_next(board, game):
    with switched_on(board) as player:
        player.choose(TITLES[GAMES.index(game)], "New game")
        if game == "coolline":
            player.choose("Skip it")
        twin = dealt(game, seed=100)
        for move in random_game(game, seed=100):
            assert player.screen == "Play"
            player.move(move)
            twin.history.play(move)
            assert player.game.position == twin.game.position
        assert ("BEST!" if twin.game.score else "OVER") in player.text()
        lists_rounds = game == "coolline" and not player.layout.TALLY_IN_PLAY
        player.press("a a a" if lists_rounds else "a a")
        assert f"{twin.game.score} pts" in player.text()
        player.choose("New deal")
        assert player.game.position == dealt(game, seed=101).game.position
        assert player.picture().tobytes() == picture_of(dealt(game, 101), player.cursor, board)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("board", ["pygamer", "raspberry_pi_pico"])
def test_what_is_sent_piecemeal_adds_up_to_the_position(board, game):
    moves = random_game(game)[:2]
    with playing(dealt(game), board, render=True, speed=1) as player:
        for move in moves:
            player.move(move)
        assert player.picture().tobytes() == picture_of(dealt(game, 7, moves), player.cursor, board)


@pytest.mark.parametrize("board", ["pygamer", "pimoroni_picosystem"])
def test_each_cell_and_the_preview_show_their_balls_colour(board):
    match = dealt("lines", 7, random_game("lines")[:15])
    with playing(match, board) as player:
        view, picture = player.app.screen.view, player.picture()
        middle = view.pitch // 2

        def colour_at(x, y):
            return (CELL, *COLOURS).index(nearest(picture.getpixel((x, y)), (CELL, *COLOURS)))

        xs = [view.left + column * view.pitch + middle for column in range(9)]
        ys = [view.top + row * view.pitch + middle for row in range(9)]
        assert bytes(colour_at(x, y) for y in ys for x in xs) == match.game.position[:81]
        x, y = player.layout.PREVIEW_LEFT + middle, player.layout.PREVIEW_TOP
        preview = [colour_at(x, y + middle + ball * view.pitch) for ball in range(3)]
        assert bytes(preview) == match.game.position[82:85]


@pytest.mark.parametrize("board", ["pygamer", "pimoroni_picosystem"])
def test_each_square_shows_its_colour_and_its_discs_red_sector(board):
    match = dealt("coolline", 2, [20])
    match.cursor = 20
    with playing(match, board) as player:
        view, picture = player.app.screen.view, player.picture()
        middle, out = view.pitch // 2, view.pitch // 10
        for at in set(range(25)) - {20}:
            x, y = view.left + at % 5 * view.pitch, view.top + at // 5 * view.pitch
            square = nearest(picture.getpixel((x + 2, y + 2)), (BROWN, GREEN))
            assert (square == GREEN) == match.game.green >> at & 1
            ways = ((0, -out), (out, 0), (0, out), (-out, 0))
            pixels = [picture.getpixel((x + middle + dx, y + middle + dy)) for dx, dy in ways]
            reds = [nearest(pixel, (RED, 0xE0E0D0, 0)) == RED for pixel in pixels]
            assert reds == [way == match.game.position[at] & 3 for way in range(4)]


def test_a_ball_travels_along_free_cells_only():
    with playing(lines_position("12", ".2")) as player:
        player.aim(cell("a1") << 8 | cell("c1"))
        player.down("a")
        visited = []
        while cell("c1") not in visited:
            player.step()
            here = player.app.screen.view.pieces.tiles.find(b"\x01")
            visited += [here] if here >= 0 and here not in visited else []
        assert visited == [cell(name) for name in ("a2", "a3", "b3", "c3", "c2", "c1")]


def test_a_blocked_move_is_refused_visibly_and_changes_nothing():
    with playing(lines_position("12", "2")) as player:
        player.aim(cell("a1") << 8 | cell("e5"))
        position, before = bytes(player.game.position), player.picture()
        player.tap("a")
        assert player.picture() != before
        player.settle()
        assert (player.game.position, player.picture()) == (position, before)


def test_the_balls_that_just_dropped_are_marked():
    match = dealt("lines", 7, random_game("lines")[:1])
    plain = dealt("lines")
    plain.game.restore(match.game.position)
    plain.begin()
    with playing(match) as marked, playing(plain) as unmarked:
        pairs = zip(marked.cell_pictures(), unmarked.cell_pictures(), strict=True)
    differing = [at for at, (one, other) in enumerate(pairs) if one != other]
    assert differing == sorted(match.game.dropped[:3])
