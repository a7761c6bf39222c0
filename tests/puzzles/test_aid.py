"""The aid, and seeing the last drive again."""

import itertools

import pytest

from firmware.player import PANELS, dealt, image, playing, random_game
from models.coolline import CELLS, Model
from pocketlines.coolline.rules import LIMIT, Rules
from pocketlines.fields import PRACTICE
from puzzles.pupil import arrows, learning, steps_of

ALIGNS, GREENS, ALIGNS_AND_GREENS, STAYS_BROWN = 4, 5, 6, 7
SEED = 54011
OPENING = [17]
CROSSING = 10  # a first move whose 16 steps turn only 9 discs


class Watched(Model):
    turned = ()

    def run_drive(self, cell):
        self.turned = super().run_drive(cell)
        return self.turned


def modelled(moves):
    generator = Rules()
    generator.reset(SEED)
    model = Watched(generator.chance)
    for move in moves:
        model.turned, model.before, model.start = (), set(model.green), model.gap
        assert model.play(move)
    return model


def numbers(cells):
    return [CELLS.index(cell) for cell in cells]


def marked(view, mark):
    return {cell for cell in range(25) if view.marks.tiles[cell] == mark}


def test_for_every_disc_it_shows_the_path_the_alignment_and_what_stays_brown():
    match = dealt("coolline", SEED, OPENING)
    with playing(match, aids=1) as player:
        view = player.app.screen.view
        for move in set(range(25)) - set(OPENING):
            player.go_to(move)
            model = modelled([*OPENING, move])
            assert arrows(view) == list(itertools.pairwise(numbers([model.start, *model.turned])))
            if model.turned:
                aligned = set(numbers(model.find_aligned()))
                green = aligned | set(numbers([*model.before, *model.turned]))
                fresh = green - set(numbers(model.before))
                assert marked(view, ALIGNS) == aligned - fresh
                assert marked(view, ALIGNS_AND_GREENS) == aligned & fresh
                assert marked(view, STAYS_BROWN) == set(range(25)) - green
                assert marked(view, GREENS) == fresh - aligned
        assert player.game.position == match.game.position


def test_in_monochrome_it_lights_the_squares_and_puts_them_back():
    with playing(dealt("coolline", SEED), "raspberry_pi_pico", aids=1) as player:
        tiles, gap = player.app.screen.view.pieces.tiles, player.game.position[26]
        player.go_to(OPENING[0])
        lit = {cell for cell in range(25) if tiles[cell] >= 14}
        assert lit == set(numbers(modelled(OPENING).green))
        player.go_to(gap)
        assert max(tiles) < 14


@pytest.mark.parametrize("board", PANELS)
def test_where_a_drive_crosses_itself_each_step_keeps_an_arrow_of_its_own(board):
    with playing(dealt("coolline", SEED), board, aids=1) as player:
        player.go_to(CROSSING)
        view = player.app.screen.view
        steps = set(arrows(view))
        assert len({start for start, _ in steps}) < len(steps)  # a square is left in two ways
        places = {(arrow.x, arrow.y) for arrow in view.trail._arrows[:16]}
        assert len(places) == len(steps)
        for one, other in itertools.combinations(places, 2):
            assert max(abs(one[0] - other[0]), abs(one[1] - other[1])) >= view.pitch // 4


def test_a_practice_game_has_arrows_for_its_longest_drive():
    match = dealt("coolline", SEED)
    match.game.position[LIMIT] = 32
    match.begin(PRACTICE)
    with playing(match, aids=1) as player:
        player.go_to(CROSSING)
        view = player.app.screen.view
        assert arrows(view) == steps_of(view._preview) and len(arrows(view)) > 16


def test_a_key_does_not_wait_for_the_marks_but_the_pause_menu_finds_them_drawn():
    with playing(dealt("coolline", SEED), "hack_club_sprig", aids=1) as player:
        view = player.app.screen.view
        player.go_to(CROSSING + 1)
        for key in "left", "b":
            player.down(key)
        for _ in range(3):
            player.step()
        assert player.screen == "Pause" and arrows(view) == steps_of(view._preview) != []
        assert view.marks.flush(0) == 0


def test_by_touch_one_tap_shows_a_disc_a_second_tries_it_and_a_third_keeps_it():
    nvm = image(dealt("coolline", SEED), aids=1, speed=0)
    with learning("Continue", handheld="touch", nvm=nvm) as pupil:
        pupil.click(CROSSING)
        assert pupil.player.history.index == 0 and len(arrows(pupil.screen.view)) == 16
        pupil.click(CROSSING)
        assert pupil.player.history.index == 0 and pupil.screen.view.trying
        pupil.click(CROSSING)
        assert pupil.player.history.made() == [CROSSING]
        pupil.click(CROSSING)  # which is now the gap
        assert len(arrows(pupil.screen.view)) == 16


@pytest.mark.parametrize("moves", [OPENING, [*OPENING, 7]], ids=["plain", "complete"])
@pytest.mark.parametrize("way", ["gap", "menu"])
def test_the_last_drive_is_shown_again_a_step_at_a_time_even_without_animation(way, moves):
    with playing(dealt("coolline", SEED, moves[:-1]), "raspberry_pi_pico", speed=0) as player:
        view = player.app.screen.view
        before = bytes(view.pieces.tiles)
        player.move(moves[-1])
        after, position = bytes(view.pieces.tiles), bytes(player.game.position)
        if way == "menu":
            player.press("left b")
            player.highlight("Last drive")
        player.tap("a")
        assert view.pieces.tiles == before
        counts = []
        while player.busy:
            player.wait(300)
            counts.append(len(arrows(view)))
        assert counts == sorted(counts) and set(counts) == set(range(player.game.drive + 1))
        assert arrows(view) == steps_of(player.game)
        assert (view.pieces.tiles, player.game.position) == (after, position)
        player.press("left")
        assert not arrows(view)


def test_a_resumed_game_knows_its_last_drive():
    moves = random_game("coolline", SEED)[:3]
    with playing(dealt("coolline", SEED, moves[:2])) as player:
        before = bytes(player.app.screen.view.pieces.tiles)
    with playing(dealt("coolline", SEED, moves)) as player:
        player.go_to(moves[-1])
        player.tap("a")
        assert player.app.screen.view.pieces.tiles == before


def test_a_press_that_hurries_a_drive_or_its_replay_does_not_start_another():
    with playing(dealt("coolline", SEED)) as player:
        player.go_to(CROSSING)
        for _ in range(2):
            player.keys("a wait:900 a")
            assert player.settle(600) and player.history.made() == [CROSSING]
