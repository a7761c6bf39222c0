"""Two things allocate on boards but not on the VM, so the source is searched for them."""

import ast

import pytest

from pocketlines_sim.build import packages

MAY_ALLOCATE = ("__init__",)  # it runs only while a screen is built
# These modules run only while a whole save is read or written, or a screen is built.
NOT_IN_PLAY = ("familiar", "sheet", "frame", "log", "packed", "payload", "recovery", "storage")


def hidden_allocations(source):
    """The lines that assign three things at once, or that write to or delete a slice."""
    found = set()
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef) and function.name not in MAY_ALLOCATE:
            found |= {node.lineno for node in ast.walk(function) if _allocates(node)}
    return sorted(found)


def _allocates(node):
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple):
        unpacks = any(isinstance(target, ast.Tuple | ast.List) for target in node.targets)
        return unpacks and len(node.value.elts) > 2
    writes = isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load)
    return writes and isinstance(node.slice, ast.Slice)


def test_no_device_code_has_them_in_play():
    modules = [file for file in packages.device_files().values() if file.suffix == ".py"]
    files = [file for file in modules if file.stem not in NOT_IN_PLAY]
    found = {file: hidden_allocations(file.read_text("utf-8")) for file in files}
    assert len(found) > 40
    assert {file: lines for file, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    ("statement", "caught"),
    [
        ("a, b, c = c, a, b", True),
        ("cells[:] = other", True),
        ("self.cells[a:b] = other", True),
        ("del cells[a:]", True),
        ("a, b = b, a", False),
        ("a, b, c = triple", False),
        ("cells[ALL] = other", False),
    ],
)
def test_the_search_can_fail(statement, caught):
    source = f"class View:\n def tick(self):\n  if self:\n   {statement}"
    assert hidden_allocations(source) == [4] * caught
