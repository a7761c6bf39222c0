"""A PewPew M4's build lacks some attributes that CPython and the test VM both have."""

import ast

import pytest

from pocketlines_sim.build import contents

# Those behind MICROPY_CPYTHON_COMPAT or CIRCUITPY_FULL_BUILD in CircuitPython's source.
LACKING = {
    *("__name__", "__class__", "__dict__", "__new__", "bit_length", "errno", "cast"),
    *("encode", "decode", "center", "partition", "rpartition", "splitlines"),
}


def lacking(source):
    nodes = ast.walk(ast.parse(source))
    return {node.attr for node in nodes if isinstance(node, ast.Attribute)} & LACKING


def test_its_files_use_none_of_them():
    files = contents.files("pewpew_m4")
    found = {path: lacking(data) for path, data in files.items() if path.endswith(".py")}
    assert len(found) > 40
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize("source", ["type(error).__name__", "f'{text.encode()}'"])
def test_the_search_can_fail(source):
    assert lacking(source)
