"""What the names in a module stand for."""

import ast
import importlib.util
import itertools
import string
from collections.abc import Collection, Iterable, Iterator

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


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
        elif isinstance(node, Comprehension):
            inside = ast.walk(node)
            yield from (each.target.id for each in inside if isinstance(each, ast.NamedExpr))
        elif not isinstance(node, ast.Lambda | ast.Constant):
            if isinstance(node, ast.ExceptHandler) and node.name:
                yield node.name
            yield from bound(ast.iter_child_nodes(node))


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
            case ast.Global(names) | ast.Nonlocal(names):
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
            found += ast.iter_child_nodes(each)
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
