"""Clicking, dragging and hovering, in the window."""

import pytest

from firmware.player import spot_named
from pocketlines.fields import AIDS
from pocketlines_sim import records
from pocketlines_sim.player import pointer, shortcuts
from simulator.desk import dummy_desktop, playing, post, pygame  # noqa: F401
from simulator.matches import played_out

BALL = 0
OTHER_BALL = 80
TWO_BALLS = f"""
game = "lines"
board = {["1........", *["........."] * 7, "........2"]}
next = "334"
"""
BOARDS = ["pygamer", "m5stack_cardputer", "pyportal"]  # buttons, typed keys, and touch


def two_balls(board_id="pygamer"):
    return playing(board_id=board_id, match=records.parse(TWO_BALLS).match())


def test_the_pointer_and_the_firmware_agree_on_targets():
    with playing() as desk:
        layer = desk.device.load("pocketlines_ui.draw.layer")
        assert (layer.NOTHING, layer.KEY) == (pointer.NOTHING, pointer.KEY)
        handheld = desk.device.load("pocketlines_boards.handheld")
        for key, target in pointer._KEY_TARGETS.items():
            assert target == layer.KEY + getattr(handheld, key.upper())


@pytest.mark.parametrize("board_id", BOARDS)
def test_quick_clicks_move_the_discs_clicked(board_id):
    with playing("coolline", board_id) as desk:
        desk.click(0, 24, 8, 20)
        assert desk.history.made() == [0, 24, 8, 20]


@pytest.mark.parametrize("board_id", BOARDS)
def test_a_ball_can_be_dragged_or_clicked_twice(board_id):
    with two_balls(board_id) as desk:
        desk.drag(BALL, 30)
        assert desk.history.made() == [BALL << 8 | 30]
        desk.click(OTHER_BALL)
        assert desk.screen.holding
        desk.click(79)
        assert desk.history.made()[1:] == [OTHER_BALL << 8 | 79]


@pytest.mark.parametrize("board_id", ["pygamer", "pyportal"])
def test_a_ball_can_be_dragged_on_while_it_is_still_moving(board_id):
    with two_balls(board_id) as desk:
        for source, target in ((BALL, 30), (30, 31)):
            desk.mouse(pygame.MOUSEBUTTONDOWN, source)
            desk.mouse(pygame.MOUSEBUTTONUP, target)
        desk.run()
        assert desk.history.made() == [BALL << 8 | 30, 30 << 8 | 31]


def test_on_a_touch_panel_esc_pauses_and_the_wheel_taps_a_menus_arrows():
    with playing(board_id="pyportal", match=played_out("coolline", 3, 1000)) as desk:
        assert desk.screen.name == "result"
        for _ in "to the comparison", "to the menu":
            desk.click(pointer._KEY_TARGETS["a"])
        menu = desk.screen.menu
        for turn, scrolled in ((-1, True), (1, False)):
            post(pygame.MOUSEWHEEL, y=turn)
            desk.run()
            assert bool(menu.first) == scrolled
        shortcuts.run(desk.pointer, shortcuts.UNDO)
        desk.type(pygame.K_ESCAPE)
        assert desk.screen.name == "pause"


def test_a_drag_moves_only_the_ball_that_it_picked_up():
    with two_balls() as desk:
        desk.drag(10, 11)
        desk.drag(BALL, pointer.NOTHING)
        assert desk.screen.holding and not desk.history.index
    with playing("coolline") as desk:
        desk.drag(0, 24)
        assert desk.history.made() == [0]


def test_hovering_moves_the_cursor_and_the_bar_and_chooses_nothing():
    with playing() as desk:
        desk.hover(3)
        assert (desk.screen.spot, desk.history.index) == (3, 0)
        desk.hover(pointer.NOTHING)
        assert desk.screen.spot == 3
        desk.mouse(pygame.MOUSEBUTTONDOWN, 3, button=3)
        desk.run()
        hint = spot_named(desk.screen, "Hint")
        desk.hover(hint)
        assert (desk.screen.name, desk.screen.spot) == ("pause", hint)


def test_hovering_neither_hurries_a_move_nor_fights_the_keys():
    with playing() as desk:
        desk.mouse(pygame.MOUSEBUTTONDOWN, 0)
        desk.loop.frame()
        desk.mouse(pygame.MOUSEMOTION, 7)
        desk.loop.frame()
        assert desk.device.busy and desk.screen.spot == 0
        desk.run()
        assert desk.screen.spot == 7
        desk.type(pygame.K_RIGHT)
        desk.hover(7)
        assert desk.screen.spot == 8


def test_hovering_never_scrolls_an_item_away_from_the_mouse():
    with playing("coolline", "raspberry_pi_pico") as desk:
        desk.type(pygame.K_ESCAPE)
        menu = desk.screen.menu
        assert menu.rows < menu.count
        for spot in range(menu.count):
            desk.pointer.walk_to(spot)
            first = menu.first
            for row in range(menu.rows):
                desk.hover(first + row)
                assert menu.first == first
                assert menu.index == first + row or row in (0, menu.rows - 1)


def test_a_window_that_opens_or_grows_under_a_still_mouse_leaves_the_cursor_alone():
    with playing() as desk:
        spot = desk.screen.spot
        for event in (pygame.WINDOWENTER, pygame.WINDOWSIZECHANGED):
            post(event)
            desk.hover(3)
            assert desk.screen.spot == spot
        desk.hover(3)
        assert desk.screen.spot == 3


def test_a_right_click_pauses_and_clicks_undo_repeat_and_resume():
    with playing() as desk:
        desk.click(0, 24, 8)
        desk.mouse(pygame.MOUSEBUTTONDOWN, 0, button=3)
        desk.run()
        desk.click(spot_named(desk.screen, "Undo"))
        desk.click(pointer._KEY_TARGETS["a"])
        desk.click(pointer._KEY_TARGETS["b"])
        assert (desk.screen.name, desk.history.index) == ("play", 1)


def test_back_in_a_footer_can_be_clicked():
    with playing() as desk:
        shortcuts.run(desk.pointer, shortcuts.HELP)
        assert desk.screen.name == "help"
        desk.click(pointer._KEY_TARGETS["b"])
        assert desk.screen.name != "help"


def test_a_window_that_is_left_alone_never_dims_so_a_click_is_only_a_click():
    with playing() as desk:
        picture, brightness = desk.shown(), desk.device.brightness
        for _ in range(20):
            desk.device.clock.now_ms += 20_000
            desk.loop.frame()
            assert (desk.shown(), desk.device.brightness) == (picture, brightness)
        assert desk.loop.frame() == 20  # and it sleeps as long as any idle handheld
        desk.click(0)
        assert desk.history.index == 1


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico", "pyportal"])
def test_a_move_is_tried_dropped_and_kept_by_mouse(board_id):
    with playing("coolline", board_id) as desk:
        desk.click(24)
        desk.device.app.settings[AIDS] = 0xFF
        view = desk.screen.view

        def try_move():
            if board_id == "pyportal" and view.cursor != 0:  # there, a first tap only points
                desk.click(0)
            desk.drag(0, 1)
            assert view.trying

        try_move()
        desk.type(pygame.K_z, mod=pygame.KMOD_LCTRL)
        assert (view.trying, desk.history.made()) == (False, [24])
        try_move()
        desk.mouse(pygame.MOUSEBUTTONDOWN, 0, button=3)
        desk.run()
        assert (desk.screen.name, view.trying, desk.history.made()) == ("play", False, [24])
        try_move()
        desk.hover(8)
        desk.click(0)
        assert (view.trying, desk.history.made()) == (False, [24, 0])
