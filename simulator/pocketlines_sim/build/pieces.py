"""A module cut into pieces that can each be left out: definitions, methods and imported names."""

import ast
import copy
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from pocketlines_sim.build.inline import ANY_NAME, Reference
from pocketlines_sim.build.scopes import alias_name, bound, imported_from

# In place of a module, in a reference: a name that is read from some object, or spelt in a string.
ATTRIBUTE = "."
STRING = '"'
ITSELF = ""  # in place of a name: the module has to be there

_DOTTED = re.compile(r"[\w.{}]{2,}")  # a single letter is a button's label


@dataclass(frozen=True, eq=False)
class Piece:
    """It is needed when one of its `names` is, or with its module if it has none.

    A member of a class has an `owner`, and its names are attributes.
    """

    node: ast.AST
    names: tuple[str, ...]
    needs: frozenset[Reference]
    owner: "Piece | None" = None


class Cutter:
    def __init__(self, package: str, references: Mapping[ast.AST, list[Reference]]) -> None:
        self._package = package
        self._references = references

    def cut(self, module: ast.Module) -> Iterator[Piece]:
        for statement in module.body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                for alias in statement.names:
                    names = () if alias.name == ANY_NAME else (alias_name(alias),)
                    yield Piece(alias, names, frozenset(self._imports(statement, alias, False)))
            elif isinstance(statement, ast.ClassDef):
                yield from self._cut_class(statement)
            else:
                yield Piece(statement, _defined(statement), self._needs(statement))

    def _cut_class(self, node: ast.ClassDef) -> Iterator[Piece]:
        header = self._needs(*node.bases, *node.keywords, *node.decorator_list)
        owner = Piece(node, (node.name,), header)
        yield owner
        members = set(bound(node.body))
        for member in node.body:
            needs = self._needs(member)
            neighbours = {(ATTRIBUTE, name) for _, name in needs if name in members}
            names = _defined(member)
            special = any(name.startswith("__") for name in names)  # Python itself calls these
            yield Piece(member, () if special else names, needs | neighbours, owner)

    def _needs(self, *roots: ast.AST) -> frozenset[Reference]:
        needs: set[Reference] = set()
        for root in roots:
            for node in ast.walk(root):
                if node in self._references:
                    needs.update(self._references[node])
                elif isinstance(node, ast.Attribute):
                    needs.add((ATTRIBUTE, node.attr))
                elif isinstance(node, ast.Constant):
                    if isinstance(node.value, str) and _DOTTED.fullmatch(node.value):
                        needs.update((STRING, word) for word in node.value.split("."))
                elif isinstance(node, ast.Import | ast.ImportFrom):
                    for alias in node.names:
                        needs.update(self._imports(node, alias, True))
        return frozenset(needs)

    def _imports(
        self, statement: ast.Import | ast.ImportFrom, alias: ast.alias, untraced: bool
    ) -> Iterator[Reference]:
        """What an import needs. If it may be of a module whose uses are `untraced`, any of that."""
        if isinstance(statement, ast.Import):
            parts = alias.name.split(".")
            yield from ((".".join(parts[: end + 1]), ANY_NAME) for end in range(len(parts)))
        else:
            origin = imported_from(statement, self._package)
            yield origin, alias.name
            yield f"{origin}.{alias.name}", ANY_NAME if untraced else ITSELF


def joined(module: ast.Module, kept: Collection[ast.AST]) -> list[ast.stmt]:
    """A module's statements, with only those pieces whose nodes are kept."""
    statements: list[ast.stmt] = []
    for statement in module.body:
        part = copy.copy(statement)
        if isinstance(part, ast.Import | ast.ImportFrom):
            part.names = [alias for alias in part.names if alias in kept]
            if part.names:
                statements.append(part)
        elif statement in kept:
            if isinstance(part, ast.ClassDef):
                part.body = [member for member in part.body if member in kept]
            statements.append(part)
    return statements


def _defined(statement: ast.stmt) -> tuple[str, ...]:
    """The names that a statement defines, unless it may do more than define them."""
    names = tuple(bound([statement]))
    if isinstance(statement, ast.Assign):
        plain = all(isinstance(target, ast.Name | ast.Tuple) for target in statement.targets)
        calls = any(isinstance(node, ast.Call) for node in ast.walk(statement.value))
        return names if plain and (not calls or all(map(str.isupper, names))) else ()
    return names if isinstance(statement, ast.FunctionDef | ast.ClassDef) else ()
