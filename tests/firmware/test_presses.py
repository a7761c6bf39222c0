"""The presses that must be quick, in counts. docs/performance.md has the times that they give."""

import pytest

from firmware import presses
from firmware.player import PANELS, dealt, image, playing, random_game, switched_on
from pocketlines_sim.build import contents
from pocketlines_sim.emulator.displays import BusDisplay

# Pixels times the layers that cover them, in the worse game: a PyGamer, a PicoSystem, a Pico.
MOST_LOOKUPS = {
    "title": (11_500, 31_000, 5_600),
    "continue": (21_000, 54_000, 7_700),
    "cursor": (1_800, 4_200, 1_600),
    "pause": (12_700, 30_000, 6_900),
    "resume": (9_700, 22_500, 7_300),
    "undo": (13_100, 32_000, 7_200),
    "next puzzle": (28_000, 63_000, 15_000),
    "hint": (25_000, 61_000, 18_000),
}
# Files of a PyGamer's drive. The title's include Continue's, which it loads once it shows.
MOST_MODULES = {
    "title": 46,
    "continue": 7,
    "cursor": 0,
    "pause": 2,
    "resume": 0,
    "undo": 1,
    "next puzzle": 0,
    "hint": 3,
}


def worst(measure, costs):
    found = {}
    for press, cost in (item for each in costs for item in each.items()):
        found[press] = max(found.get(press, 0), getattr(cost, measure))
    return found


def beyond(found, most):
    """A count that has fallen far is reported too, so that its limit follows it down."""
    assert found.keys() == most.keys()
    return {press: n for press, n in found.items() if not 0.5 * most[press] <= n <= most[press]}


@pytest.mark.parametrize("board", PANELS)
def test_the_layers_that_each_press_reads(board):
    found = worst("lookups", (visit.costs for visit in presses.visits(board)))
    most = {press: limits[PANELS.index(board)] for press, limits in MOST_LOOKUPS.items()}
    assert beyond(found, most) == {}


def test_the_modules_that_each_press_loads_from_a_built_drive(tmp_path):
    for path, data in contents.files("pygamer").items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    found = worst("modules", (visit.costs_on(tmp_path) for visit in presses.visits("pygamer")))
    assert beyond(found, MOST_MODULES) == {}


def test_a_slow_press_shows_dots_before_it_loads_anything_and_then_takes_them_away():
    with switched_on() as player:
        shown = []
        refresh = BusDisplay.refresh
        with pytest.MonkeyPatch.context() as patch, presses.counting() as cost:

            def watch(display):
                refresh(display)
                shown.append(("..." in player.text(), cost.modules, cost.pixels))

            patch.setattr(BusDisplay, "refresh", watch)
            player.press("a")
        dots, modules, pixels = shown[0]
        assert dots and not modules and pixels < 1000 < cost.pixels
        assert cost.modules and not any(dots for dots, _, _ in shown[1:])


def test_what_is_loaded_for_continue_is_freed_if_the_player_goes_elsewhere():
    play = "pocketlines_ui.screens.play"
    with switched_on(nvm=image(dealt("lines"))) as player:
        assert play in player.modules
        player.choose("Settings")
        assert play not in player.modules
        player.press("b")
        player.choose("Continue")
        assert player.screen == "Play"


def test_continue_frees_the_title_and_quitting_frees_the_game():
    with switched_on(nvm=image(dealt("coolline"))) as player:
        player.press("a")
        assert "pocketlines_ui.screens.title" not in player.modules
        view = player.modules["pocketlines_ui.games.coolline.view"]
        player.press("b")
        player.choose("Quit")
        assert player.modules["pocketlines_ui.games.coolline.view"] is not view


def test_the_press_that_lists_a_finished_games_rounds_is_answered_before_the_save_is_read():
    finished = dealt("coolline", 7, random_game("coolline"))
    with playing(finished, "raspberry_pi_pico") as player:
        heard = []
        notify = player.app._notify
        player.app._notify = lambda word: (heard.append(word), notify(word))
        player.press("a")
        assert (player.screen, heard) == ("Result", ["..."])
