"""Rewriting a module with the short names that `survey` chose, and with one-letter parameters."""

import ast
import functools
from collections.abc import Collection, Iterable, Mapping

from pocketlines_sim.build import text
from pocketlines_sim.build.scopes import bound, in_class_scope, letters, spellings
from pocketlines_sim.build.strip import parameters
from pocketlines_sim.build.survey import Names, variables

_Function = ast.FunctionDef | ast.Lambda


@functools.cache
def shorten(code: str, names: Names, public: bool = False) -> str:
    """`code` is that of a module that was surveyed, or is built from one.

    If it is `public`, callers that weren't surveyed may spell its parameters.
    """
    module = ast.parse(code)
    nodes = list(ast.walk(module))
    short = dict(names.short)
    own = {name: short[name] for name in variables(module) if name in short}
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    members = {node for each in classes for node in in_class_scope(each)}
    for node in nodes:
        if isinstance(node, ast.Attribute):
            node.attr = short.get(node.attr, node.attr)
        elif isinstance(node, ast.alias):
            node.name = short.get(node.name, node.name)
            node.asname = node.asname and own.get(node.asname, node.asname)
        else:
            is_member = isinstance(node, ast.FunctionDef | ast.ClassDef) and node in members
            _rename(node, short if is_member else own)
    for node in nodes:  # outer functions come first
        if isinstance(node, _Function) and not public:
            _shorten_parameters(node, names.keywords)
    return text.write(module.body)


def _shorten_parameters(function: _Function, keywords: Collection[str]) -> None:
    """Inner scopes change too, so a letter must be new to them all."""
    own = parameters(function.args)
    body = function.body if isinstance(function.body, list) else [function.body]
    nodes = [*own, *(node for root in body for node in ast.walk(root))]
    stuck = {name for node in nodes for name in _shared_by(node)}
    wanted = (each.arg for each in own if len(each.arg) > 1 and each.arg != "self")
    free = letters(spellings(nodes))
    short = {name: next(free) for name in wanted if name not in stuck and name not in keywords}
    for node in nodes:
        _rename(node, short)


def _shared_by(node: ast.AST) -> Iterable[str]:
    """Names that a node binds where code beyond its function can see them."""
    if isinstance(node, ast.ClassDef):
        return (node.name, *bound(node.body))
    if isinstance(node, ast.alias):
        return bound([node])
    return node.names if isinstance(node, ast.Global) else ()


def _rename(node: ast.AST, short: Mapping[str, str]) -> None:
    if isinstance(node, ast.Name):
        node.id = short.get(node.id, node.id)
    elif isinstance(node, ast.arg):
        node.arg = short.get(node.arg, node.arg)
    elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
        node.name = short.get(node.name, node.name)
    elif isinstance(node, ast.Global | ast.Nonlocal):
        node.names = [short.get(name, name) for name in node.names]
