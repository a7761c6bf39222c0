"""What a module does while it is imported.

The build may load a module sooner, later or not at all, so that may touch nothing but the module's
own variables. Whatever it computes is kept with it, wanted or not.
"""

import ast
import functools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pocketlines_sim.build import native
from pocketlines_sim.build.scopes import (
    Comprehension,
    alias_name,
    bound,
    children,
    imported_from,
    walk,
)
from pocketlines_sim.build.source import Source, to_read
from pocketlines_sim.build.strip import parameters

_DEFINING = (ast.Assign, ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.If, ast.Try)
_NAMING = (ast.Name, ast.Constant, ast.Tuple, ast.List, ast.Dict, ast.Set, ast.Lambda)
_PLAIN_DECORATOR = re.compile(r"property|staticmethod|classmethod|\w+\.setter")
_PURE_MODULES = ("array", "binascii", "math", "struct")
_UNCHANGING = {"abs", "bool", "bytes", "chr", "int", "len", "max", "min", "ord", "range", "str"}


def computes(statement: ast.stmt) -> bool:
    """Whether it may do more than give names to values."""
    nodes: list[ast.AST] = [statement]
    for node in nodes:  # which grows
        nodes += _run_at_once(node)
    if any(isinstance(node, ast.Call) for node in nodes) or any(map(_is_decorated, nodes)):
        return True
    operates = any(isinstance(node, ast.expr) and not isinstance(node, _NAMING) for node in nodes)
    return operates and any(_is_read(node) for node in nodes)


def check(source: Source, sources: Mapping[str, Source], may_act: bool) -> None:
    """Raises `UserError` if importing it reaches beyond it, or if a class's base is a variable."""
    program = _Program(sources)
    for node in _imperatives(source):
        if isinstance(node, ast.ClassDef):
            if not all(program.is_class(source, base) for base in node.bases):
                raise source.refusal(node.lineno, "a base must be a class's own name")
            if not node.decorator_list:
                continue
        if may_act or program.is_a_modules_global(source, node):
            continue
        if name := program.reach_beyond(source, node):
            cause = f"importing the module would use {name}, and the build may skip an import"
            raise source.refusal(vars(node)["lineno"], f"{cause}; do this in a function")


@functools.cache
def _imperatives(source: Source) -> list[ast.AST]:
    """Its classes, and whatever does more than name a value as it is imported."""
    found: list[ast.AST] = []
    pending: list[ast.AST] = list(to_read(source).body)
    for node in pending:  # which grows
        if isinstance(node, ast.ClassDef) or _is_decorated(node):
            found.append(node)
        if isinstance(node, _DEFINING + _NAMING) or not isinstance(node, ast.stmt | ast.expr):
            pending += _run_at_once(node)
        else:
            found.append(node)
    return found


def _run_at_once(node: ast.AST) -> list[ast.AST]:
    return [node.args] if isinstance(node, ast.FunctionDef | ast.Lambda) else children(node)


def _is_decorated(node: ast.AST) -> bool:
    decorators = map(ast.unparse, getattr(node, "decorator_list", ()))
    return not all(map(_PLAIN_DECORATOR.fullmatch, decorators))


def _is_read(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)


@dataclass(frozen=True)
class _Definition:
    """One of the statements that bind a global, in its own module."""

    home: Source
    statement: ast.AST


_Origin = _Definition | Source | str  # the last is the name of one of the board's own modules


class _Program:
    def __init__(self, sources: Mapping[str, Source]) -> None:
        self._sources = sources

    def is_class(self, source: Source, base: ast.expr) -> bool:
        origins = self._origins(source, base)
        ours = (origin.statement for origin in origins if isinstance(origin, _Definition))
        named = bool(origins) or ast.unparse(base) in native.BUILTINS
        return named and all(isinstance(statement, ast.ClassDef) for statement in ours)

    def is_a_modules_global(self, source: Source, node: ast.AST) -> bool:
        """`module.name` does no more than a name does."""
        owners = self._origins(source, node.value) if isinstance(node, ast.Attribute) else []
        is_read = isinstance(getattr(node, "ctx", None), ast.Load)
        return is_read and bool(owners) and all(isinstance(it, Source) for it in owners)

    def reach_beyond(self, source: Source, root: ast.AST) -> str:
        """The first thing that running `root` may use, which others may change or see."""
        pending = [_Definition(source, root)]
        for each in pending:  # which grows
            for use in _uses(each.statement):
                origins = self._origins(each.home, use)
                if not origins and ast.unparse(use) in ("open", "print", "import"):
                    return ast.unparse(use)
                for origin in origins:
                    if isinstance(origin, _Definition) and (
                        origin.home == source or _is_stateless_function(origin.statement)
                    ):
                        pending += [origin] * (origin not in pending)
                    elif origin not in _PURE_MODULES and not self._never_changes(origin):
                        return ast.unparse(use)
        return ""

    def _never_changes(self, origin: _Origin) -> bool:
        match origin:
            case _Definition(home, ast.Assign(value=value)):
                return self._is_unchanging(home, value)
        return False

    def _is_unchanging(self, home: Source, node: ast.AST) -> bool:
        """Whether a value is made only of numbers, text and tuples."""
        match node:
            case ast.Call(ast.Name("tuple"), [ast.GeneratorExp(element)]):
                return self._is_unchanging(home, element)
            case ast.Call(function):
                origins = self._origins(home, function)
                built_in = ast.unparse(function) in _UNCHANGING
                return all(map(_returns_unchanging, origins)) if origins else built_in
            case ast.Name() | ast.Attribute():
                return all(map(self._never_changes, self._origins(home, node)))
        kinds = ast.Constant | ast.Tuple | ast.BinOp | ast.UnaryOp | ast.BoolOp | ast.Compare
        if isinstance(node, ast.expr) and not isinstance(
            node, kinds | ast.IfExp | ast.Subscript | ast.Slice | ast.JoinedStr | ast.FormattedValue
        ):
            return False
        return all(self._is_unchanging(home, child) for child in children(node))

    def _origins(self, home: Source, node: ast.AST) -> list[_Origin]:
        """What a name, or an attribute of one, may stand for. A built-in stands for nothing."""
        if isinstance(node, ast.Name):
            return self._follow(home, node.id)
        if not isinstance(node, ast.Attribute):
            return []
        found: list[_Origin] = []
        for owner in self._origins(home, node.value):
            found += self._follow(owner, node.attr) if isinstance(owner, Source) else [owner]
        return found

    def _follow(self, home: Source, name: str, depth: int = 0) -> list[_Origin]:
        found: list[_Origin] = []
        for binding in _bindings(home).get(name, ()):
            if isinstance(binding, ast.AST):
                found.append(_Definition(home, binding))
            elif ".".join(binding) in self._sources:
                found.append(self._sources[".".join(binding)])
            elif binding[0] not in self._sources:
                found.append(binding[0])
            elif depth < len(self._sources):  # else it goes round in a ring
                found += self._follow(self._sources[binding[0]], binding[1], depth + 1)
        return found


@functools.cache
def _bindings(source: Source) -> Mapping[str, list[ast.AST | tuple[str, str]]]:
    """For each global, the statements that bind it, or the module and name that it comes from."""
    found: dict[str, list[ast.AST | tuple[str, str]]] = defaultdict(list)
    pending: list[ast.AST] = list(to_read(source).body)
    for node in pending:  # which grows
        if isinstance(node, ast.If | ast.Try | ast.ExceptHandler):
            pending += children(node)
        elif isinstance(node, ast.Import):
            for alias in node.names:
                found[alias_name(alias)].append((alias.name, ""))
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                found[alias_name(alias)].append((imported_from(node, source.package), alias.name))
        else:
            for name in bound([node]):
                found[name].append(node)
    return dict(found)


@functools.cache
def _uses(root: ast.AST) -> list[ast.expr]:
    """The globals that some code reads, each with the attributes that follow it."""
    return list(_uses_in(root, frozenset()))


def _uses_in(node: ast.AST, local: frozenset[str]) -> Iterator[ast.expr]:
    first = node
    while isinstance(first, ast.Attribute):
        first = first.value
    if isinstance(first, ast.Name) and isinstance(node, ast.expr):
        if _is_read(first) and first.id not in local:
            yield node
    elif isinstance(node, ast.Import | ast.ImportFrom):
        yield ast.Name("import")
    else:
        inner, outer = local, children(node)
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            body = node.body if isinstance(node.body, list) else []
            inner = local.union(bound(body), (each.arg for each in parameters(node.args)))
            outer = [node.args, *getattr(node, "decorator_list", ())]
        elif isinstance(node, Comprehension):
            inner = local.union(bound(each.target for each in node.generators))
            outer = []
            yield from _uses_in(node.generators[0].iter, local)
        for child in children(node):
            yield from _uses_in(child, local if child in outer else inner)


def _is_stateless_function(statement: ast.AST) -> bool:
    if not isinstance(statement, ast.FunctionDef) or statement.decorator_list:
        return False
    return not any(
        isinstance(each, ast.List | ast.Dict | ast.Call) for each in walk(statement.args)
    )


def _returns_unchanging(origin: _Origin) -> bool:
    """By its annotation, which mypy checks."""
    match origin:
        case _Definition(home, ast.FunctionDef(name)):
            return name in _returning_unchanging(home)
    return False


@functools.cache
def _returning_unchanging(source: Source) -> set[str]:
    return {
        node.name
        for node in source.parse().body
        if isinstance(node, ast.FunctionDef) and node.returns
        if {each.id for each in walk(node.returns) if isinstance(each, ast.Name)}
        <= {"tuple", *_UNCHANGING}
    }
