"""Making a module as small as it can be with the same names, on the same lines.

A traceback from a handheld can then be read against the source.
"""

import ast
import io
import tokenize
from collections.abc import Iterator
from tokenize import COMMENT, DEDENT, INDENT, NAME, NEWLINE, NL, NUMBER, OP, STRING, TokenInfo

_Place = tuple[int, int]  # line from 1, character from 0

_FLAG = "TYPE_CHECKING"
_NESTING = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


def strip(source: str) -> str:
    """The source without comments, docstrings, type annotations or needless characters."""
    module = _Module(source)
    module.cut_idle_statements()
    module.cut_annotations()
    module.cut_punctuation()
    return _join(module.kept())


class _Module:
    """A module's tokens, from which its syntax tree says what to cut."""

    def __init__(self, source: str) -> None:
        self._lines = source.split("\n")
        self._nodes = list(_walk(ast.parse(source)))
        self._tokens = [token for token in _tokens(source) if token.type not in (NL, COMMENT)]
        solid = [(index, token) for index, token in enumerate(self._tokens) if token.string.strip()]
        self._starting_at = {token.start: index for index, token in solid}
        self._ending_at = {token.end: index for index, token in solid}
        self._cut: set[int] = set()

    def kept(self) -> list[TokenInfo]:
        # A statement holds its last block's indent but not the dedent, so keep all of both.
        return [
            token
            for index, token in enumerate(self._tokens)
            if index not in self._cut or token.type in (INDENT, DEDENT)
        ]

    def cut_idle_statements(self) -> None:
        flag_is_read = any(
            _is_flag(node) and isinstance(node.ctx, ast.Load)
            for node in self._nodes
            if isinstance(node, ast.Name)
        )
        for node in self._nodes:
            for field in ("body", "orelse", "finalbody"):
                block = getattr(node, field, None)
                if not isinstance(block, list):
                    continue
                idle = [
                    statement
                    for statement in block
                    if _is_idle(statement) or (_sets_flag(statement) and not flag_is_read)
                ]
                for statement in idle:
                    self._cut.update(self._span(statement))
                if idle and idle == block and not isinstance(node, ast.Module):
                    first = self._span(idle[0])[0]
                    self._tokens[first] = self._tokens[first]._replace(type=NAME, string="pass")
                    self._cut.remove(first)

    def cut_annotations(self) -> None:
        for node in self._nodes:
            if isinstance(node, ast.arg):
                self._cut.update(self._span(node)[1:])
            elif isinstance(node, ast.AnnAssign) and node.value:
                self._cut_until(self._span(node.target)[-1] + 1, "=")
        for index, token in enumerate(self._tokens):
            if token.string == "->":
                self._cut_until(index, ":")

    def cut_punctuation(self) -> None:
        """Cut the commas before closing brackets, and the brackets of a one-line tuple."""
        needed: set[int] = set()
        for node in self._nodes:
            if isinstance(node, ast.Tuple) and len(node.elts) == 1:
                needed.update(self._span(node)[-2:])
            if isinstance(node, ast.Assign | ast.AnnAssign | ast.Return):
                self._cut_brackets(node.value)
            elif isinstance(node, ast.For):
                self._cut_brackets(node.iter)
        for index, token in enumerate(self._tokens):
            if token.string == "," and _NESTING.get(self._tokens[index + 1].string) == -1:
                self._cut.update({index} - needed)

    def _cut_brackets(self, node: ast.expr | None) -> None:
        if not isinstance(node, ast.Tuple) or not node.elts or node.lineno != node.end_lineno:
            return
        if any(isinstance(item, ast.Starred | ast.NamedExpr) for item in node.elts):
            return
        span = self._span(node)
        if self._tokens[span[0]].string == "(" and self._find(span[1], ")") == span[-1]:
            self._cut.update((span[0], span[-1]))

    def _cut_until(self, first: int, stop: str) -> None:
        self._cut.update(range(first, self._find(first, stop)))

    def _find(self, index: int, wanted: str) -> int:
        """The next such token that is in no more brackets than this one."""
        depth = 0
        while depth or self._tokens[index].string != wanted:
            depth += _NESTING.get(self._tokens[index].string, 0)
            index += 1
        return index

    def _span(self, node: ast.stmt | ast.expr | ast.arg) -> range:
        """The indices of a node's tokens."""
        assert node.end_lineno and node.end_col_offset
        first = self._starting_at[self._place(node.lineno, node.col_offset)]
        last = self._ending_at[self._place(node.end_lineno, node.end_col_offset)]
        return range(first, last + 1)

    def _place(self, line: int, offset: int) -> _Place:
        """The tree counts bytes where tokens count characters."""
        return line, len(self._lines[line - 1].encode()[:offset].decode())


def _walk(node: ast.AST) -> Iterator[ast.AST]:
    """Every node, but for the insides of f-strings and of statements that will go."""
    yield node
    if not isinstance(node, ast.JoinedStr) and not _is_idle(node):
        for child in ast.iter_child_nodes(node):
            yield from _walk(child)


def _is_idle(node: ast.AST) -> bool:
    """Whether this is a statement that does nothing on the device."""
    match node:
        case ast.Expr(value=ast.Constant(value=str())) | ast.AnnAssign(value=None):
            return True
        case ast.ImportFrom(module="__future__"):
            return True
        case ast.If(test=test, orelse=[]):
            return _is_flag(test)
    return False


def _is_flag(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == _FLAG


def _sets_flag(node: ast.AST) -> bool:
    return isinstance(node, ast.Assign) and all(map(_is_flag, node.targets))


def _tokens(source: str) -> Iterator[TokenInfo]:
    """The source's tokens. An f-string is one, as it was before Python 3.12."""
    lines = source.split("\n")
    opened: list[_Place] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_START":
            opened.append(token.start)
        elif kind == "FSTRING_END":
            start = opened.pop()
            token = token._replace(
                type=STRING, string=_between(lines, start, token.end), start=start
            )
        if token.type == STRING and "\n" in token.string:
            # Some releases miscount the end of a string of several lines that isn't all ASCII.
            token = token._replace(end=(token.end[0], len(token.string.rpartition("\n")[2])))
        if not opened:
            yield token


def _between(lines: list[str], start: _Place, end: _Place) -> str:
    return "\n".join([*lines[start[0] - 1 : end[0] - 1], lines[end[0] - 1][: end[1]]])[start[1] :]


def _join(tokens: list[TokenInfo]) -> str:
    """Write each token on its own line of the source, with no more space than it needs."""
    parts = []
    line = 1
    indent = brackets = 0
    previous = None  # in this statement
    for token in tokens:
        if token.type in (INDENT, DEDENT):
            indent += 1 if token.type == INDENT else -1
        elif token.type == NEWLINE:
            previous = None
        elif token.string:
            text = _shortest(token)
            breaks = token.start[0] - line
            if previous is None:
                parts.append("\n" * breaks + " " * indent)
            elif breaks:
                parts.append(("\n" if brackets else "\\\n") * breaks)
            elif _would_fuse(previous, token):
                parts.append(" ")
            parts.append(text)
            line += breaks + text.count("\n")
            brackets += _NESTING.get(text, 0)
            previous = token
    return "".join(parts)


def _shortest(token: TokenInfo) -> str:
    if token.type == NUMBER and isinstance(number := ast.literal_eval(token.string), int):
        return min(str(number), hex(number), key=len)
    return token.string


def _would_fuse(left: TokenInfo, right: TokenInfo) -> bool:
    if left.type == NUMBER:  # MicroPython reads `1if` and `1.real` as one number
        return right.type != OP or right.string == "."
    if left.type == STRING:  # two quotes and a third open a long string
        return right.type == STRING
    return left.type == NAME and (right.string[0].isalnum() or right.string[0] == "_")
