"""Nothing is clipped and nothing overlaps, in any frame of any screen, on any panel."""

import ast
import re
from pathlib import Path

import pytest

from panels import route, sizes
from panels.tourist import Tour
from pocketlines_sim.build.panel import Panel

FIRMWARE = Path(__file__).parents[2] / "firmware" / "lib" / "pocketlines_ui"
# Other screens are built on these, which never show by themselves.
BASES = {"Screen", "Page", "GamePreview", "GameScreen", "Study"}
# The corners of what is promised, and the panels of the first release.
CORNERS = [
    Panel(128, 64, mono=True),
    Panel(128, 128),
    Panel(160, 80),
    Panel(80, 160),
    Panel(80, 128, mono=True),
    Panel(160, 128),
    Panel(240, 240),
    Panel(800, 480, touch=True),
]


def screens():
    """The name of every screen in the firmware's source."""
    classes = [
        node
        for path in FIRMWARE.rglob("*.py")
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
    ]
    found = {"Screen"}
    for _ in classes:
        found |= {node.name for node in classes if found & set(map(ast.unparse, node.bases))}
    return {re.sub(r"\B([A-Z])", r"_\1", name).lower() for name in found - BASES} | {"crash"}


@pytest.mark.parametrize("panel", CORNERS + sizes.sample(seed=13, count=3), ids=sizes.name)
def test_every_screen_fits(panel):
    tour = Tour(panel=panel)
    route.follow(tour)
    assert sorted(tour.faults) == []
    assert screens() - tour.visited == set(), "lead tests/panels/route.py through these"


def test_a_route_that_misses_a_screen_is_noticed():
    tour = Tour()
    with tour.visit() as tourist:
        tourist.open("Settings")
    missed = screens() - tour.visited
    assert {"diagnostics", "play", "lesson"} <= missed
    assert not {"title", "settings"} & missed


PLANTED = {
    "'Edge' at (150, 100, 23, 8) is clipped": lambda layer: layer.text(162, 100, "Edge"),
    "picture at (120, 90, 45, 45) is clipped": lambda layer: mini(layer, 120, 90),
    "'Across' at (12, 6, 35, 7) overlaps 'Settings'": lambda layer: layer.text(30, 6, "Across"),
    "box at (10, 0, 9, 9) overlaps 'Settings'": lambda layer: layer.box(10, 0, 9, 9, 0),
    "picture at (40, 0, 45, 45) overlaps 'Settings'": lambda layer: mini(layer, 40, 0),
    "'Astride' at (59, 26, 41, 7) overlaps box": lambda layer: layer.text(80, 26, "Astride"),
    "'No. 12345' is cut to 7": lambda layer: layer.label(80, 90, 7).show(b"No. #", 12345),
}


def mini(layer, x, y):
    layer.grid(layer.theme.sheet("lines_mini"), x, y, 9, 9)


def test_each_kind_of_fault_is_noticed():
    tour = Tour("pygamer")
    with tour.visit() as tourist:
        tourist.open("Settings")
        assert not tour.faults
        layer = tourist.app.screen.layer.part()
        for expected, plant in PLANTED.items():
            plant(layer)
            tourist.look()
            assert any(expected in fault for fault in tour.faults), tour.faults
            layer.clear()
