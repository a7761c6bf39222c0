"""What is promised of every panel's playing screens, and the sizes that are refused."""

import ast
import itertools
from pathlib import Path

import pytest

from panels import sizes
from pocketlines_sim.build.panel import Panel, constants, layouts
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.registry import KITS

DECLARED = Path(__file__).parents[2] / "firmware" / "lib" / "pocketlines_ui" / "panel.pyi"
USUAL = "128x64 128x128 160x80 160x128 240x135 240x240 320x240 480x320 800x480 80x160 240x320"
AWKWARD = Panel(199, 199), Panel(160, 100), Panel(128, 106, mono=True)
PANELS = [*map(Panel.parse, USUAL.split()), *AWKWARD, *sizes.sample(seed=98, count=24)]
on_every_panel = pytest.mark.parametrize("panel", PANELS, ids=sizes.name)


def is_oblong(panel):
    """Whether there is surely room for the score and the preview at one end."""
    return max(panel.width, panel.height) >= 1.25 * min(panel.width, panel.height)


@on_every_panel
def test_the_boards_take_their_share_of_the_short_side(panel):
    frame, _ = layouts(panel)
    beside = not constants(panel)["SCORE_ABOVE"]
    for kit in KITS:
        pixels = kit.art().extent(panel.page, frame.board.width) * panel.factor
        share = pixels / min(panel.width, panel.height)
        assert share >= (0.85 if is_oblong(panel) or beside else 0.7), kit.name


@on_every_panel
def test_the_preview_is_right_of_the_board_unless_the_panel_is_upright(panel):
    frame, games = layouts(panel)
    preview, board = games["lines"].rects["PREVIEW"], frame.board
    assert preview.left >= board.right or (panel.height > panel.width and preview.top < board.top)


@on_every_panel
def test_the_room_kept_for_each_figure_is_on_the_panel_and_its_own(panel):
    """This holds for figures longer than any that a game reaches."""
    frame, games = layouts(panel)
    shared = dict(frame.layout.rects)
    usual_result = shared.pop("RESULT")
    for game in games.values():
        rects = shared | game.rects
        result = rects.pop("TALLY_RESULT", usual_result)
        for name, rect in *rects.items(), ("result", result):
            assert 0 <= rect.left < rect.right <= panel.page.width, name
            assert 0 <= rect.top < rect.bottom <= panel.page.height, name
        for one, other in itertools.combinations(rects, 2):
            assert not rects[one].overlaps(rects[other]), (one, other)
        assert not any(map(result.overlaps, [*shared.values(), *game.lasting]))


@on_every_panel
def test_any_room_beside_the_lessons_board_holds_the_sum(panel):
    layout = constants(panel)
    width, height = layout["ASIDE_WIDTH"], layout["ASIDE_HEIGHT"]
    if width > height:  # as a row
        assert width >= layout["NOTE_COLUMNS"] * layout["NOTE_PITCH"] - 1
    elif width:
        assert width >= len("points") * layout["FONT_WIDTH"]


@pytest.mark.parametrize("panel", PANELS[:2] + PANELS[-6:], ids=sizes.name)
def test_the_firmware_gets_exactly_the_constants_that_it_declares(panel):
    body = ast.parse(DECLARED.read_text("utf-8")).body
    declared = {n.target.id: n.annotation.id for n in body if isinstance(n, ast.AnnAssign)}
    assert {name: type(value).__name__ for name, value in constants(panel).items()} == declared


@pytest.mark.parametrize(
    ("text", "panel"),
    [
        ("320x240", Panel(320, 240)),
        (" 320 X 240 ", Panel(320, 240)),
        ("320\u00d7240", Panel(320, 240)),
        ("128x64", Panel(128, 64, mono=True)),
        ("400x240, Mono", Panel(400, 240, mono=True)),
        ("320x240,x2", Panel(320, 240, scale=2)),
        ("640x480,x3", Panel(640, 480, scale=3)),
    ],
)
def test_a_size_reads_as_people_write_it(text, panel):
    assert Panel.parse(text) == panel


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ("127x128", "they need 128x128 or 160x80"),
        ("159x80", "they need 128x128 or 160x80"),
        ("160x79", "they need 128x128 or 160x80"),
        ("0x0", "too small"),
        ("128x32,mono", "they need 128x64"),
        ("84x48,mono", "they need 128x64"),
        ("64x128,mono", "turn the panel to 128x64"),
        ("801x480", "800x480 or less"),
        ("481x481", "800x480 or less"),
        ("240x240,x2", "use a smaller scale"),
        ("480x320,x1", "use a scale of 2"),
        ("", "write 320x240"),
        ("-320x240", "write 320x240"),
        ("large\npanel" * 99, "write 320x240"),
    ],
)
def test_a_size_that_cannot_work_is_refused_in_one_line(text, mend):
    with pytest.raises(UserError) as refusal:
        Panel.parse(text)
    message = str(refusal.value)
    assert mend in message and "\n" not in message and len(message) < 120
