"""A stripped module is the same program, with the same names on the same lines."""

import ast

import pytest

from pocketlines_sim.build import contents
from pocketlines_sim.build.strip import strip

INSTALLED = {
    path: (board_id, file)
    for board_id in contents.BOARDS
    for path, file in contents.sources(board_id).items()
    if file.suffix == ".py"
}


class Essence(ast.NodeTransformer):
    """Drops from a tree all that the stripper may drop. It shares no code with the stripper."""

    def visit_arg(self, node):
        node.annotation = None
        return node

    def visit_FunctionDef(self, node):
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node):
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_Assign(self, node):
        return None if ast.unparse(node.targets[0]) == "TYPE_CHECKING" else node

    def visit_If(self, node):
        for_types = ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
        return None if for_types else self.generic_visit(node)

    def visit_Expr(self, node):
        is_text = isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
        return None if is_text else node

    def visit_ImportFrom(self, node):
        return None if node.module == "__future__" else node

    def visit_Pass(self, node):
        return None


def program(source):
    """The tree, and the line of each of its nodes."""
    tree = Essence().visit(ast.parse(source))
    return ast.dump(tree), [getattr(node, "lineno", None) for node in ast.walk(tree)]


@pytest.mark.parametrize("path", INSTALLED)
def test_an_installed_module_is_the_same_program(path):
    board_id, file = INSTALLED[path]
    installed = contents.files(board_id)[path].decode()
    assert program(installed) == program(file.read_text("utf-8"))
    assert '"""' not in installed and "__future__" not in installed
    assert installed.count("TYPE_CHECKING") != 1  # never read without being set


def test_the_comparison_sees_a_changed_name_number_or_line():
    assert len({str(program(text)) for text in ("a = 1", "b = 1", "a = 2", "\na = 1")}) == 4


@pytest.mark.parametrize(
    ("source", "stripped"),
    [
        ('"""Only a docstring."""\n', ""),
        ("x = 1  # why\n\n\ny = '# kept'\n\n", "x=1\n\n\ny='# kept'"),
        ("from __future__ import annotations\nimport a.b as c", "\nimport a.b as c"),
        ("TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing\nx = 1", "\n\n\nx=1"),
        (
            "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    a = 1\nelse:\n    a = 2",
            "TYPE_CHECKING=False\nif TYPE_CHECKING:\n a=1\nelse:\n a=2",
        ),
        ('class A:\n    """Text."""\n\n    x: int\n', "class A:\n pass"),
        ('def f():\n    """Né,\n    né."""\n    return "é", 1', 'def f():\n\n\n return"é",1'),
        (
            "def f(a: dict[int, str], *b: int, c: int = 1) -> tuple[int, ...]:\n    return (a, c)",
            "def f(a,*b,c=1):\n return a,c",
        ),
        ("def f(\n    a: int,\n) -> list[\n    int\n]:\n    pass", "def f(\na\n)\\\n\\\n:\n pass"),
        ("self.x: list[int] = [\n    1,\n    2,\n]", "self.x=[\n1,\n2\n]"),
        ("a = (1,)\nb = f((1,),)\nc = d[1,]\ne = ()", "a=1,\nb=f((1,))\nc=d[1,]\ne=()"),
        ("a = (1, 2), (3, 4)\nb = (\n    1, 2\n)", "a=(1,2),(3,4)\nb=(\n1,2\n)"),
        ("a = 0b1_0000 + 0xFF + 0xFFFFFFFFFFFF + 1_000", "a=16+255+0xffffffffffff+1000"),
        ("a = 1 if b else 2 or 3 .real", "a=1 if b else 2 or 3 .real"),
        ('a = b if c else "" "d"', 'a=b if c else"" "d"'),
        ('a = not f"{b + 1:>3} {c!r}" in b"x"', 'a=not f"{b + 1:>3} {c!r}"in b"x"'),
        ("if a:\n    if b:\n        c()\n    d()\ne()", "if a:\n if b:\n  c()\n d()\ne()"),
    ],
)
def test_what_is_stripped(source, stripped):
    assert strip(source) == stripped
    assert program(stripped) == program(source)
