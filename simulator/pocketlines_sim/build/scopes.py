"""What the names in a module stand for."""

import ast
import importlib.util
import itertools
import string
from collections.abc import Collection, Iterable, Iterator

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

_PLAIN_FIELDS = frozenset(
    {
        *("arg", "asname", "attr", "conversion", "ctx", "id", "is_async", "kwd_attrs", "level"),
        *("module", "name", "op", "ops", "rest", "simple", "type_comment"),
    }
)
_LEAVES = (ast.Constant, ast.MatchSingleton, ast.Global, ast.Nonlocal)
_BRANCHES = {
    kind: [] if kind in _LEAVES else [each for each in kind._fields if each not in _PLAIN_FIELDS]
    for kind in vars(ast).values()
    if isinstance(kind, type) and issubclass(kind, ast.AST)
}


def children(node: ast.AST) -> list[ast.AST]:
    """Quicker than `ast.iter_child_nodes`, and without operators: builds spend much time here."""
    found: list[ast.AST] = []
    for field in _BRANCHES[type(node)]:
        value = getattr(node, field)
        if type(value) is list:
            found += filter(None, value)
        elif value:
            found.append(value)
    return found


def walk(*roots: ast.AST) -> list[ast.AST]:
    nodes = list(roots)
    for node in nodes:  # which grows
        if type(node) not in (ast.Name, ast.Constant):
            nodes += children(node)
    return nodes


def bound(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """A name for each time that these nodes bind one in their own scope."""
    for node in nodes:
        if isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load):
                yield node.id
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.alias):
            yield alias_name(node)
        elif not isinstance(node, ast.Lambda | ast.Constant | Comprehension):
            if isinstance(node, ast.ExceptHandler) and node.name:
                yield node.name
            yield from bound(children(node))


def spellings(nodes: Iterable[ast.AST]) -> set[str]:
    """The variables that these very nodes bind or read."""
    found = set()
    for node in nodes:
        match node:
            case ast.Name(name) | ast.arg(name) | ast.ExceptHandler(name=str(name)):
                found.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                found.add(name)
            case ast.alias():
                found.add(alias_name(node))
            case ast.Nonlocal(names):
                found.update(names)
    return found


def in_class_scope(node: ast.ClassDef) -> list[ast.AST]:
    """The nodes that run when a class is defined: all but its methods' parameters and bodies."""
    found: list[ast.AST] = list(node.body)
    for each in found:  # which grows
        if isinstance(each, ast.FunctionDef):
            defaults = filter(None, (*each.args.defaults, *each.args.kw_defaults))
            found += [*each.decorator_list, *defaults]
        else:
            found += children(each)
    return found


def letters(taken: Collection[str]) -> Iterator[str]:
    """The shortest names that are free."""
    pairs = (letter + digit for digit in string.digits for letter in string.ascii_letters)
    return (name for name in itertools.chain(string.ascii_letters, pairs) if name not in taken)


def alias_name(alias: ast.alias) -> str:
    """The name that an import binds."""
    return alias.asname or alias.name.partition(".")[0]


def imported_from(node: ast.ImportFrom, package: str) -> str:
    """The full name of the module after `from`."""
    return importlib.util.resolve_name("." * node.level + (node.module or ""), package)
