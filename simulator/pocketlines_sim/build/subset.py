"""The part of Python whose meaning the build is known to keep. Device code may use no other.

The later stages take it that a name is used only where it is spelt. docs/build.md has the rules.
"""

import ast
import functools
import math
from collections.abc import Collection, Iterator

from pocketlines_sim.build import native
from pocketlines_sim.build.scopes import Comprehension, alias_name, bound, children
from pocketlines_sim.build.source import Source, to_read
from pocketlines_sim.build.strip import parameters
from pocketlines_sim.build.text import MOST_LINES

_SYNTAX = (
    *(ast.FunctionDef, ast.ClassDef, ast.Return, ast.Delete, ast.Assign, ast.AugAssign, ast.For),
    *(ast.While, ast.If, ast.With, ast.Raise, ast.Try, ast.Assert, ast.Import, ast.ImportFrom),
    *(ast.Nonlocal, ast.Expr, ast.Break, ast.Continue),
    *(ast.BoolOp, ast.NamedExpr, ast.BinOp, ast.UnaryOp, ast.Lambda, ast.IfExp, ast.Dict, ast.Set),
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Yield, ast.YieldFrom),
    *(ast.Compare, ast.Call, ast.FormattedValue, ast.JoinedStr, ast.Constant, ast.Attribute),
    *(ast.Subscript, ast.Starred, ast.Name, ast.List, ast.Tuple, ast.Slice),
    *(ast.comprehension, ast.ExceptHandler, ast.arguments, ast.arg, ast.keyword, ast.alias),
    ast.withitem,
)
_SPECIAL_METHODS = frozenset(
    f"__{word}__"
    for word in """
        init call enter exit iter next len bool contains getitem setitem delitem repr str hash
        eq ne lt le gt ge add sub mul floordiv and or xor neg
    """.split()  # noqa: SIM905
)
_PROBES = ("getattr", "hasattr")
_PRINTING_AND_FILES = frozenset({"open", "print"})
_BUILTINS = native.PURE_FUNCTIONS | _PRINTING_AND_FILES
_LOAD = "load"  # the loader's function, whose modules keep the name of their class


@functools.cache
def check(source: Source, packages: frozenset[str], is_driver: bool, trusted: str) -> None:
    """Raises `UserError` at the first thing that isn't known to be safe.

    `packages` are ours. A driver keeps its public names, so it may deal with any other module.
    `trusted` names built-ins with which it reaches only the modules that the build keeps for it.
    """
    if source.text.count("\n") > MOST_LINES:
        raise source.refusal(MOST_LINES + 1, "the module is too long for the build; split it")
    checker = _Checker(to_read(source), packages, is_driver, trusted)
    if fault := min(checker.faults(), default=None):
        raise source.refusal(*fault)


class _Checker:
    def __init__(
        self, tree: ast.Module, packages: Collection[str], is_driver: bool, trusted: str
    ) -> None:
        self._tree = tree
        self._packages = packages
        self._is_driver = is_driver
        self._trusted = trusted.split()
        self._nodes: list[ast.AST] = list(tree.body)
        self._parents: dict[ast.AST, ast.AST] = dict.fromkeys(tree.body, tree)
        for node in self._nodes:  # which grows
            for child in children(node):
                self._nodes.append(child)
                self._parents[child] = node
        self._globals = set(bound(tree.body))
        imports = (node for node in self._nodes if isinstance(node, ast.Import))
        self._foreign_modules = {alias_name(alias) for node in imports for alias in node.names}

    def faults(self) -> Iterator[tuple[int, str]]:
        for node in self._nodes:
            if cause := self._fault(node):
                placed = next(each for each in self._upwards(node) if hasattr(each, "lineno"))
                yield vars(placed)["lineno"], cause

    def _fault(self, node: ast.AST) -> str:
        match node:
            case ast.Name(name):
                return self._variable_fault(name, node)
            case ast.Attribute(owner, name, context):
                is_own = isinstance(owner, ast.Name) and owner.id == "self"
                if name.isupper() and not is_own and not isinstance(context, ast.Load):
                    return f"{name} is in capitals, so it is a constant; don't set it"
                return _special_fault(name)
            case ast.Constant(value):
                plain = value is None or isinstance(value, int | str | bytes)
                if not plain and not (isinstance(value, float) and math.isfinite(value)):
                    return f"the build can't write {value!r} as a constant; do without it"
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
                return self._definition_fault(node) or self._variable_fault(name, node)
            case ast.ExceptHandler(name=str(name)):
                return self._variable_fault(name, node)
            case ast.alias():
                return self._import_fault(node) or self._variable_fault(alias_name(node), node)
            case ast.arguments(posonlyargs=[_, *_]):
                return "CircuitPython has no positional-only parameters; remove the /"
            case ast.keyword(arg=None):
                return "parameters are renamed, so ** can't find them; spell each keyword"
            case ast.NamedExpr() | ast.Yield() | ast.YieldFrom():
                return self._place_fault(node)
            case ast.Global():
                return "modules are merged, so `global` can't be kept; hold the value in an object"
            case _ if not isinstance(node, _SYNTAX):
                return f"the build doesn't know Python's {type(node).__name__}; do without it"
        return ""

    def _variable_fault(self, name: str, node: ast.AST) -> str:
        reads = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
        if name == "TYPE_CHECKING":
            return "the build knows only `TYPE_CHECKING = False` and `if TYPE_CHECKING:`"
        if name == "const" and self._origin(node) != "micropython":
            return "the build knows `const` only as in `NAME = const(VALUE)`"
        if name == "self" and not reads and not self._is_first_of_a_method(node):
            return "`self` is taken to be a method's first parameter; name this otherwise"
        if not reads:
            if name in _BUILTINS | {*_PROBES, "type"} and self._scope(node) is self._tree:
                return f"{name} would hide the built-in from modules merged with this; rename it"
            return _special_fault(name)
        if name in self._foreign_modules and not self._is_driver:
            if not isinstance(self._parents[node], ast.Attribute) and not self._is_probed(node):
                return f"the build can't tell which names are {name}'s; write {name}.NAME"
        elif name in native.BUILTINS and name not in _BUILTINS and not self._is_bound(name, node):
            return self._builtin_fault(name, node)
        return _special_fault(name)

    def _builtin_fault(self, name: str, node: ast.AST) -> str:
        if name in self._trusted:
            return ""
        match name, self._parents[node]:
            case "getattr" | "hasattr", ast.Call(function, [_, word, *_]) as call if (
                function is node
            ):
                if isinstance(word, ast.Constant) or self._keeps_its_names(call):
                    return ""
                return f"names are shortened, so {name} needs a whole one in quotes; use a dict"
            case "type", ast.Call(function, [_]) if function is node:
                return ""
            case "AttributeError", _:
                return "" if self._is_driver else "names share letters, so probe with hasattr"
        return f"the build can't follow what `{name}` does here; do without it"

    def _keeps_its_names(self, probe: ast.Call) -> bool:
        match probe:
            case ast.Call(_, [ast.Name(name), *_]):
                return name in self._foreign_modules
            case ast.Call(ast.Name("getattr"), [ast.Call(ast.Name(name)), _]):
                return name == _LOAD
        return False

    def _is_probed(self, node: ast.AST) -> bool:
        match self._parents[node]:
            case ast.Call(ast.Name(name), [first, *_]):
                return name in _PROBES and first is node
        return False

    def _definition_fault(self, node: ast.AST) -> str:
        if isinstance(node, ast.ClassDef):
            if node.keywords or isinstance(self._scope(node), ast.FunctionDef):
                return "a class can have no keywords, and can't be made in a function"
        elif isinstance(node, ast.FunctionDef):
            first = [each.arg for each in parameters(node.args)[:1]]
            is_method = isinstance(self._scope(node), ast.ClassDef)
            if is_method and first != ["self"] and not self._is_static(node):
                return "a method's first parameter must be `self`"
        return ""

    def _import_fault(self, alias: ast.alias) -> str:
        origin = self._origin(alias)
        is_ours = origin.partition(".")[0] in self._packages or origin.startswith(".")
        if alias.name == "*":
            return "the build can't follow `import *`; import each name"
        if is_ours and isinstance(self._parents[alias], ast.Import):
            return f"the build moves our modules, so write `from ... import ...` for {origin}"
        if not is_ours and not self._is_driver and origin not in native.MODULES:
            return f"the build doesn't know {origin}'s names; add them to build/native.py"
        return ""

    def _place_fault(self, node: ast.AST) -> str:
        """Inlining may drop part of an expression, and these would change their scope with it."""
        if isinstance(node, ast.NamedExpr):
            inner = ast.Lambda | ast.arguments | Comprehension
            nested = any(isinstance(each, inner) for each in self._upwards(node))
            if nested or not isinstance(self._scope(node), ast.FunctionDef):
                return "the build knows := only in a function's own statements"
        elif not isinstance(self._parents[node], ast.Expr | ast.Assign | ast.Return):
            return "the build knows `yield` only as a statement, or as all that one assigns"
        return ""

    def _origin(self, node: ast.AST) -> str:
        """The module that an alias comes from, as it is written."""
        match self._parents[node], node:
            case ast.ImportFrom(module, _, level), _:
                return "." * level + (module or "")
            case _, ast.alias(name):
                return name
        return ""

    def _is_first_of_a_method(self, node: ast.AST) -> bool:
        method = self._scope(node)
        return (
            isinstance(method, ast.FunctionDef)
            and method.args.args[:1] == [node]
            and isinstance(self._scope(method), ast.ClassDef)
            and not self._is_static(method)
        )

    def _is_static(self, method: ast.FunctionDef) -> bool:
        return bool({"staticmethod", "classmethod"} & set(map(ast.unparse, method.decorator_list)))

    def _is_bound(self, name: str, node: ast.AST) -> bool:
        """Whether the module gives a built-in's name a meaning of its own there."""
        for each in self._upwards(node):
            if isinstance(each, ast.FunctionDef | ast.Lambda):
                body = each.body if isinstance(each.body, list) else []
                if name in (*bound(body), *(one.arg for one in parameters(each.args))):
                    return True
            elif isinstance(each, Comprehension) and name in bound(each.generators):
                return True
        scope = self._scope(node)
        in_class = isinstance(scope, ast.ClassDef) and name in bound(scope.body)
        return in_class or name in self._globals

    def _scope(self, node: ast.AST) -> ast.AST:
        kinds = ast.Module | ast.ClassDef | ast.FunctionDef | ast.Lambda | Comprehension
        return next(each for each in self._upwards(self._parents[node]) if isinstance(each, kinds))

    def _upwards(self, node: ast.AST) -> Iterator[ast.AST]:
        yield node
        while node in self._parents:
            yield (node := self._parents[node])


def _special_fault(name: str) -> str:
    if name.startswith("__") and name not in _SPECIAL_METHODS:
        return f"names are shortened and modules merged, so {name} can't be kept; do without it"
    return ""
