"""What the names in a module stand for."""

import ast
import importlib.util
from collections.abc import Iterable, Iterator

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


def alias_name(alias: ast.alias) -> str:
    """The name that an import binds."""
    return alias.asname or alias.name.partition(".")[0]


def imported_from(node: ast.ImportFrom, package: str) -> str:
    """The full name of the module after `from`."""
    return importlib.util.resolve_name("." * node.level + (node.module or ""), package)
