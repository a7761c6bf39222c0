"""Turning a syntax tree back into text, with each statement on the line where it began.

A traceback from a handheld can then be read against the source.
"""

import ast
import copy
import re

from pocketlines_sim.build.strip import BLOCKS

# `ast.unparse` writes each string on one line, and the build leaves it no f-strings.
STRING = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_STRING_OR_NEEDLESS_SPACE = re.compile(rf"({STRING}|\d \.)|(?<=\W) | (?=\W)")


def write(statements: list[ast.stmt]) -> str:
    page = _Page()
    if statements:
        page.block(statements, 0)
    return "".join(line + "\n" for line in page.lines)


def squeeze(text: str) -> str:
    """Without the spaces that make no difference. A line keeps its indentation."""
    squeezed = []
    for line in text.split("\n"):
        code = line.lstrip()
        indent = line[: len(line) - len(code)]
        squeezed.append(indent + _STRING_OR_NEEDLESS_SPACE.sub(lambda found: found[1] or "", code))
    return "\n".join(squeezed)


def _simple(statement: ast.stmt) -> str:
    """A board swaps with `a, b = b, a`, but makes a tuple of the `(b, a)` that `unparse` writes."""
    code = ast.unparse(statement)
    match statement:
        case ast.Assign(value=ast.Tuple([_, _, *_]) as values):
            bracketed = ast.unparse(values)
            return code.removesuffix(bracketed) + bracketed[1:-1]
    return code


class _Page:
    def __init__(self) -> None:
        self.lines: list[str] = []

    def block(self, statements: list[ast.stmt], depth: int) -> None:
        if not statements:
            self.lines[-1] += "pass"
        for statement in statements:
            if hasattr(statement, "body"):
                self._compound(statement, depth)
            elif statement.lineno > len(self.lines):
                self._start(statement.lineno, depth, _simple(statement))
            else:  # it shares a line in the source
                separator = "" if self.lines[-1].endswith(":") else ";"
                self.lines[-1] += separator + _simple(statement)

    def _compound(self, node: ast.stmt | ast.ExceptHandler, depth: int, prefix: str = "") -> None:
        for decorator in getattr(node, "decorator_list", ()):
            self._start(decorator.lineno, depth, "@" + ast.unparse(decorator))
        header = copy.copy(node)
        vars(header).update(dict.fromkeys((*BLOCKS, "handlers", "decorator_list"), ()))
        vars(header)["body"] = [ast.Pass()]
        self._start(node.lineno, depth, prefix + ast.unparse(header).strip().split("\n")[0])
        body, orelse, finalbody = (getattr(node, field, []) for field in BLOCKS)
        handlers = getattr(node, "handlers", [])
        self.block(body, depth + 1)
        for handler in handlers:
            self._compound(handler, depth)
        if isinstance(node, ast.If) and len(orelse) == 1 and isinstance(orelse[0], ast.If):
            self._compound(orelse[0], depth, "el")
        elif orelse:
            self._start(0, depth, "else:")
            self.block(orelse, depth + 1)
        if finalbody or (isinstance(node, ast.Try) and not handlers):
            self._start(0, depth, "finally:")
            self.block(finalbody, depth + 1)

    def _start(self, line: int, depth: int, code: str) -> None:
        """Write on that line, or on the next if that one is past."""
        self.lines += [""] * (line - 1 - len(self.lines))
        self.lines.append(" " * depth + code)
