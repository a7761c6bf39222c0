"""Imports point one way. Those in functions and those for the type checker count too."""

import ast
import graphlib
import importlib.util
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ROOTS = ("engine", "boards", "firmware/lib", "simulator")

# From the top down. A part may import those on later rows, and no other.
LAYERS = {
    "": ["pocketlines_sim", "pocketlines_ui", "pocketlines_boards pocketlines"],
    "pocketlines_ui": ["app crash", "games", "screens", "draw", "system saving", "loader panel"],
    "pocketlines_sim": [
        "__main__",
        "cli",
        "commands",
        "arguments",
        "player",
        "device installer",
        "emulator",
        "hardware build coach",
        "records saves",
        "games",
        "art layout",
        "workers outputs fat settings_file",
        "text errors",
    ],
}
GAME_FOLDERS = ("pocketlines", "pocketlines_ui.games", "pocketlines_sim.games")


def sources():
    found = {}
    for root in ROOTS:
        for file in (ROOT / root).glob("*/**/*.py*"):
            if file.suffix in (".py", ".pyi"):
                name = ".".join(file.relative_to(ROOT / root).with_suffix("").parts)
                found[name] = file.read_text("utf-8")
    return found


def import_graph(texts):
    """For each module, those of ours that it names in an import."""
    known = {name.removesuffix(".__init__") for name in texts}
    graph = {}
    for name, text in texts.items():
        package = name.rpartition(".")[0]
        named = set()
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Import):
                named |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                relative = "." * node.level + (node.module or "")
                parent = importlib.util.resolve_name(relative, package)
                children = (f"{parent}.{alias.name}" for alias in node.names)
                named |= {child if child in known else parent for child in children}
        graph[name.removesuffix(".__init__")] = named & known
    return graph


def part_of(module, package):
    """The child of a package that a module is in, if any."""
    found = re.match(re.escape(package + "." * bool(package)) + r"(\w+)", module)
    return found and found[1]


def upward_imports(graph, package):
    rows = {part: row for row, parts in enumerate(LAYERS[package]) for part in parts.split()}
    found = []
    for module, imported in graph.items():
        for other in imported:
            one, two = part_of(module, package), part_of(other, package)
            if one and two and one != two and rows[one] >= rows[two]:
                found.append(f"{module} imports {other}")
    return sorted(found)


@pytest.fixture(scope="module")
def graph():
    return import_graph(sources())


def test_no_modules_import_each_other_in_a_ring(graph):
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) > 150


@pytest.mark.parametrize("package", LAYERS)
def test_imports_point_down(graph, package):
    assert upward_imports(graph, package) == []


def test_no_game_imports_another(graph):
    def game(module):
        parts = {part_of(module, folder) for folder in GAME_FOLDERS}
        return parts & {"lines", "coolline"}

    pairs = [(module, other) for module in graph for other in graph[module]]
    assert sum(bool(game(one) and game(two)) for one, two in pairs) > 20
    assert [(one, two) for one, two in pairs if len(game(one) | game(two)) > 1] == []


def test_the_checks_can_fail():
    texts = {
        "pocketlines_ui.app": "from .draw.menu import Menu",
        "pocketlines_ui.draw.menu": "if TYPE_CHECKING:\n from .. import app",
    }
    graph = import_graph(texts)
    assert upward_imports(graph, "pocketlines_ui") == [
        "pocketlines_ui.draw.menu imports pocketlines_ui.app"
    ]
    with pytest.raises(graphlib.CycleError):
        graphlib.TopologicalSorter(graph).prepare()
