"""Giving one-letter names to parameters and to private data, in modules that are compiled.

A board keeps every name that it has met until it restarts, at 8 bytes more than its length, and
each .mpy file spells out all that it uses. Sharing a few letters saves both. Functions and classes
keep their names, which tracebacks show.
"""

import ast
import functools
import itertools
import string
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from pocketlines_sim.build import text
from pocketlines_sim.build.scopes import alias_name, bound
from pocketlines_sim.build.strip import parameters

_Function = ast.FunctionDef | ast.Lambda


@dataclass(frozen=True, eq=False)
class Names:
    """What holds for the whole program: attributes' new names, and the names that can't change."""

    attributes: Mapping[str, str]
    keywords: Collection[str]
    shared: Collection[str]  # one module may read these from another


@functools.cache
def survey(texts: tuple[str, ...]) -> Names:
    """Two attributes get the same letter only if no object can have both."""
    modules = list(map(_survey_module, texts))
    bases: dict[str, set[str]] = defaultdict(set)  # classes that share a name count as one
    fields: dict[str, set[str]] = defaultdict(set)
    for module in modules:
        for name, own_bases, own_fields in module.classes:
            bases[name] |= own_bases
            fields[name] |= own_fields

    def inherited(name: str, seen: frozenset[str] = frozenset()) -> set[str]:
        above = (inherited(base, seen | {name}) for base in bases.get(name, set()) - seen)
        return fields.get(name, set()).union(*above)

    together: dict[str, set[str]] = defaultdict(set)
    for family in map(inherited, fields):
        for field in family:
            together[field] |= family
    fixed = {name for module in modules for name in module.fixed}
    uses = sum((module.attributes for module in modules), Counter[str]())
    taken = fixed.union(uses)
    letters: dict[str, str] = {}
    for field in sorted(together.keys() - fixed, key=lambda field: (-uses[field], field)):
        letters[field] = next(_letters(taken.union(letters.get(o, "") for o in together[field])))
    keywords = {name for module in modules for name in module.keywords}
    shared = {name for module in modules for name in module.shared}
    return Names(letters, keywords, shared.union(uses))


@functools.cache
def shorten(code: str, names: Names) -> str:
    """`code` is that of a module that was surveyed, or is built from one."""
    module = ast.parse(code)
    nodes = list(ast.walk(module))
    for node in nodes:
        if isinstance(node, ast.Attribute):
            node.attr = names.attributes.get(node.attr, node.attr)
    private = [name for name in bound(module.body) if _is_private(name)]
    _rename(nodes, [name for name in private if name not in names.shared], names)
    for node in nodes:  # outer functions come first
        if isinstance(node, _Function):
            _rename_parameters(node, names)
    return text.write(module.body)


def _rename_parameters(function: _Function, names: Names) -> None:
    own = parameters(function.args)
    body = function.body if isinstance(function.body, list) else [function.body]
    inside = [node for root in body for node in ast.walk(root)]
    wanted = [each.arg for each in own if len(each.arg) > 1 and each.arg != "self"]
    _rename([*own, *inside], wanted, names)


def _rename(nodes: list[ast.AST], wanted: Iterable[str], names: Names) -> None:
    """Change every use of some variables among these nodes, those of inner scopes too."""
    variables = [node for node in nodes if isinstance(node, ast.Name | ast.arg)]
    stuck = {name for node in nodes for name in _named_otherwise(node)}.union(names.keywords)
    free = _letters(stuck.union(map(_spelling, variables)))
    letters = {name: next(free) for name in dict.fromkeys(wanted) if name not in stuck}
    for node in variables:
        field = "id" if isinstance(node, ast.Name) else "arg"
        setattr(node, field, letters.get(_spelling(node), _spelling(node)))


def _spelling(node: ast.Name | ast.arg) -> str:
    return node.id if isinstance(node, ast.Name) else node.arg


def _named_otherwise(node: ast.AST) -> Iterable[str]:
    """Names that a node binds other than as plain variables."""
    if isinstance(node, ast.ClassDef):
        return (node.name, *bound(node.body))
    if isinstance(node, ast.FunctionDef | ast.ExceptHandler):
        return (node.name or "",)
    if isinstance(node, ast.alias):
        return (alias_name(node),)
    return node.names if isinstance(node, ast.Global | ast.Nonlocal) else ()


@dataclass(frozen=True)
class _Surveyed:
    classes: list[tuple[str, set[str], set[str]]]  # each one's name, bases and private fields
    attributes: Counter[str]
    fixed: set[str]  # attributes that are defined or spelt other than after a dot
    keywords: set[str]
    shared: set[str]


@functools.cache
def _survey_module(code: str) -> _Surveyed:
    module = ast.parse(code)
    found = _Surveyed([], Counter(), set(bound(module.body)), set(), set())
    nodes = list(ast.walk(module))
    aliases = {n.asname: n.name for n in nodes if isinstance(n, ast.alias) and n.asname}
    for node in nodes:
        if isinstance(node, ast.Attribute):
            found.attributes[node.attr] += 1
        elif isinstance(node, ast.keyword) and node.arg:
            found.keywords.add(node.arg)
        elif isinstance(node, ast.alias):
            found.shared.add(node.name)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            if len(node.value) > 1 and node.value.isidentifier():  # for `getattr`, or for `**`
                for kept in (found.fixed, found.keywords, found.shared):
                    kept.add(node.value)
        elif isinstance(node, ast.ClassDef):
            found.fixed.update(bound(each for each in node.body if not _only_declares(each)))
            bases = {ast.unparse(base).rpartition(".")[2] for base in node.bases}
            bases |= {aliases[base] for base in bases if base in aliases}
            found.classes.append((node.name, bases, set(_private_fields(node))))
    return found


def _only_declares(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.AnnAssign) and not statement.value


def _private_fields(node: ast.ClassDef) -> Iterator[str]:
    for each in ast.walk(node):
        match each:
            case ast.Attribute(ast.Name("self"), name) | ast.AnnAssign(ast.Name(name), value=None):
                if _is_private(name):
                    yield name


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _letters(taken: Collection[str]) -> Iterator[str]:
    letters = string.ascii_lowercase
    pairs = (letter + digit for digit in string.digits for letter in letters)
    return (name for name in itertools.chain(letters, pairs) if name not in taken)
