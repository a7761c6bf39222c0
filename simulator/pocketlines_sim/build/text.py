"""Turning a syntax tree back into text, with each statement on the line where it began.

A traceback from a handheld can then be read against the source.
"""

import ast
import copy
import re
from collections.abc import Iterable

from pocketlines_sim.build.strip import BLOCKS

PAGE_LINES = 1000  # each module's share of a merged file
MOST_LINES = PAGE_LINES - 1

# `ast.unparse` writes each string on one line, and the build leaves it no f-strings.
STRING = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_STRING_OR_NEEDLESS_SPACE = re.compile(rf"({STRING}|\d \.)|(?<=\W) | (?=\W)")


def write(statements: list[ast.stmt]) -> str:
    page = _Page()
    if statements:
        page.block(statements, 0)
    return "".join(line + "\n" for line in page.lines)


def paged(texts: Iterable[str]) -> str:
    """One text of several. Line 38 of the third is its line 2038."""
    *whole, last = texts
    return "".join(text + "\n" * (PAGE_LINES - text.count("\n")) for text in whole) + last


def place_of(file_name: str, line: int) -> tuple[str, int]:
    """The source's file and line, for those that a traceback gives."""
    members = file_name.removesuffix(".py").split("+")
    page, line = divmod(line, PAGE_LINES) if members[1:] else (0, line)
    return members[page] + ".py", line


def squeeze(text: str) -> str:
    """Without the spaces that make no difference. A line keeps its indentation."""
    squeezed = []
    for line in text.split("\n"):
        code = line.lstrip()
        indent = line[: len(line) - len(code)]
        squeezed.append(indent + _STRING_OR_NEEDLESS_SPACE.sub(lambda found: found[1] or "", code))
    return "\n".join(squeezed)


def without_blank_lines(text: str) -> str:
    return "\n".join(filter(None, text.split("\n")))


def _is_simple(statement: ast.stmt) -> bool:
    return not hasattr(statement, "body")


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
        # A statement can share a line with its block's header, if all the others do too.
        on_header = all(_is_simple(each) and each.lineno <= len(self.lines) for each in statements)
        separator = "" if on_header and depth else None
        for statement in statements:
            if not _is_simple(statement):
                self._compound(statement, depth)
            elif separator is None or statement.lineno > len(self.lines):
                self._start(statement.lineno, depth, _simple(statement))
            else:
                self.lines[-1] += separator + _simple(statement)
            separator = ";" if _is_simple(statement) else None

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
