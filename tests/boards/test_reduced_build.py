"""What some builds lack, though CPython and the test VM both have it."""

import ast
import re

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


def test_a_pewpews_files_use_none_of_them():
    files = contents.files("pewpew_m4", source=True)
    found = {path: lacking(data) for path, data in files.items() if path.endswith(".py")}
    assert len(found) > 40
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize("source", ["type(error).__name__", "f'{text.encode()}'"])
def test_the_search_can_fail(source):
    assert lacking(source)


def test_no_f_string_stands_beside_another_which_circuitpython_9_refuses():
    side_by_side = re.compile(rb"""\bf(["'])(?:(?!\1).)*\1\s*f["']""")
    assert side_by_side.search(b'(f"{a}"\n f"{b}")')
    files = [contents.code_py(), *contents.device_files().values()]
    assert [file.name for file in files if side_by_side.search(file.read_bytes())] == []
