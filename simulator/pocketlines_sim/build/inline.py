"""Putting each constant's value where its name stood, and dropping the branches that are then dead.

A constant is a name in capitals that its module binds once, to None, a number, a string, bytes or
a tuple of those. It may be imported, or read as `module.NAME`. Any other `module.name` becomes a
name that is imported by itself, so that the module can be merged with others.

`super().method()` becomes `Base.method(self)` where it can, since it costs a board a closure.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pocketlines_sim.build.scopes import Comprehension, alias_name, bound, imported_from
from pocketlines_sim.build.source import Source
from pocketlines_sim.build.strip import BLOCKS, parameters

_PURE = {function.__name__: function for function in (abs, bool, chr, int, len, max, min, ord, sum)}
_LONGEST_COPY = 64  # characters: a longer string or tuple stays in its own module, to be shared
_LONGEST_PRODUCT = 40  # characters: `b"\0" * 500` is smaller as it is written
_LEAVING = (ast.Return, ast.Raise, ast.Break, ast.Continue)


@dataclass(frozen=True)
class Constant:
    value: object

    def __eq__(self, other: object) -> bool:
        return repr(self) == repr(other)  # 1 is not True here


@dataclass(frozen=True)
class Module:
    """One of those being built."""

    name: str


@dataclass(frozen=True)
class Class:
    """One of ours, and the plain methods that it has from such classes."""

    methods: frozenset[str]


@dataclass(frozen=True)
class Variable:
    """Any other global."""


Meaning = Constant | Module | Class | Variable | None


class Inliner(ast.NodeTransformer):
    """Rewrites one module. `look_up(module, name)` says what another's name means.

    Afterwards `meanings` has this module's own names, and `globals_read` the nodes that read one.
    """

    def __init__(self, source: Source, look_up: Callable[[str, str], Meaning]) -> None:
        self.meanings: dict[str, Meaning] = {}
        self.globals_read: set[ast.AST] = set()
        self._source = source
        self._look_up = look_up
        self._known: dict[ast.AST, Meaning] = {}
        self._bindings: Counter[str] = Counter()
        self._imported: set[str] = set()
        self._members: dict[str, dict[str, ast.alias]] = defaultdict(dict)  # by their module's name
        self._locals: frozenset[str] = frozenset()
        self._in_class: frozenset[str] = frozenset()
        self._bases: dict[ast.AST, ast.Name] = {}  # of the class of each method
        self._base: ast.Name | None = None
        self._functions: list[tuple[ast.FunctionDef, frozenset[str]]] = []

    def run(self, module: ast.Module) -> None:
        self._bindings.update(bound(module.body))
        module.body = self._block(module.body, top=True)
        # Bodies come last, since they can read constants that are defined below them.
        for function, outer in self._functions:  # which grows
            names = {each.arg for each in parameters(function.args)}
            self._locals = outer.union(names, bound(function.body))
            self._base = self._bases.get(function)
            is_generator = _yields(function.body)
            function.body = self._block(function.body)
            if is_generator and not _yields(function.body):  # it stays one, with nothing to yield
                function.body += ast.increment_lineno(
                    ast.parse("return; yield"), (function.end_lineno or 1) - 1
                ).body
        module.body = [each for statement in module.body for each in self._with_members(statement)]
        for name in +self._bindings:
            self.meanings[name] = self.meanings.get(name) or Variable()

    def _with_members(self, statement: ast.stmt) -> Iterator[ast.stmt]:
        """A statement, and then the imports of whatever is read from the modules that it names."""
        yield statement
        for name in bound(statement.names) if isinstance(statement, ast.ImportFrom) else ():
            if isinstance(module := self.meanings.get(name), Module) and self._members[name]:
                aliases = list(self._members[name].values())
                yield ast.copy_location(ast.ImportFrom(module.name, aliases, 0), statement)

    def _block(self, statements: list[ast.stmt], top: bool = False) -> list[ast.stmt]:
        kept: list[ast.stmt] = []
        for statement in statements:
            if kept and isinstance(kept[-1], _LEAVING):
                break
            if isinstance(statement, ast.If | ast.While):
                kept += self._branch(statement, top)
            else:
                kept.append(self.visit(statement))
                if top:
                    self._learn(statement)
        return kept

    def _branch(self, node: ast.If | ast.While, top: bool) -> list[ast.stmt]:
        node.test = self.visit(node.test)
        test = self._known.get(node.test)
        if isinstance(test, Constant) and not (isinstance(node, ast.While) and test.value):
            live, dead = (node.body, node.orelse) if test.value else (node.orelse, node.body)
            if top:
                self._bindings.subtract(bound(dead))
            return self._block(live, top)
        node.body, node.orelse = self._block(node.body), self._block(node.orelse)
        return [node]

    def _learn(self, statement: ast.stmt) -> None:
        """Note the constants and modules that a statement at the top level names."""
        match statement:
            case ast.ImportFrom(str(origin), aliases):
                for alias in aliases:
                    self._define(alias_name(alias), self._look_up(origin, alias.name))
                    self._imported.add(alias_name(alias))
            case ast.Assign(targets=targets, value=value):
                for target in targets:
                    self._assign(target, self._known.get(value))
            case ast.ClassDef(name, [] | [_] as bases, body=body, decorator_list=[]):
                above = self._known.get(bases[0]) if bases else None
                plain = [
                    it for it in body if isinstance(it, ast.FunctionDef) and not it.decorator_list
                ]
                methods = {*bound(plain), *(above.methods if isinstance(above, Class) else ())}
                others = bound(each for each in body if each not in plain)
                self._define(name, Class(frozenset(methods.difference(others))))
                if bases and isinstance(bases[0], ast.Name):
                    self._bases |= dict.fromkeys(plain, bases[0])

    def _assign(self, target: ast.expr, meaning: Meaning) -> None:
        match target, meaning:
            case ast.Name(name), Constant() if name.isupper():
                self._define(name, meaning)
            case ast.Tuple(names), Constant(tuple(values)) if len(names) == len(values):
                for each, value in zip(names, values, strict=True):
                    self._assign(each, Constant(value))

    def _define(self, name: str, meaning: Meaning) -> None:
        if self._bindings[name] == 1:
            self.meanings[name] = meaning

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, ast.stmt | ast.ExceptHandler):
            return super().generic_visit(node)
        blocks = {field: vars(node).pop(field) for field in BLOCKS if field in vars(node)}
        vars(node).update({field: [] for field in blocks})
        super().generic_visit(node)
        vars(node).update({field: self._block(block) for field, block in blocks.items()})
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        node.module, node.level = imported_from(node, self._source.package), 0
        return node

    # Scopes

    @contextmanager
    def _scope(self, names: Iterable[str]) -> Iterator[None]:
        outer = self._locals
        self._locals = outer.union(names)
        yield
        self._locals = outer

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.args = self.visit(node.args)
        node.decorator_list = list(map(self.visit, node.decorator_list))
        self._functions.append((node, self._locals))
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        outer = self._in_class
        self._in_class = outer.union(bound(node.body))
        self.generic_visit(node)
        self._in_class = outer
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.args = self.visit(node.args)
        with self._scope(each.arg for each in parameters(node.args)):
            node.body = self.visit(node.body)
        return node

    def _comprehension(self, node: Comprehension) -> ast.AST:
        first = node.generators[0]
        outside, first.iter = self.visit(first.iter), ast.Constant(None)
        with self._scope(bound(each.target for each in node.generators)):
            self.generic_visit(node)
        first.iter = outside
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _comprehension  # noqa: N815

    # Names

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in self._locals or isinstance(node.ctx, ast.Store):
            return node
        self.globals_read.add(node)
        meaning = None if node.id in self._in_class else self.meanings.get(node.id)
        return self._resolved(node, meaning, node.id in self._imported)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.value = self.visit(node.value)
        owner = self._known.get(node.value)
        if not isinstance(owner, Module):
            return node
        if not isinstance(node.ctx, ast.Load):
            cause = f"only {owner.name} may set its {node.attr}; hold the value in an object"
            raise self._source.refusal(node.lineno, cause)
        meaning = self._look_up(owner.name, node.attr)
        if not meaning or isinstance(meaning, Module) or not isinstance(node.value, ast.Name):
            return node
        member = ast.Name(f"{node.value.id}__{node.attr}", ast.Load())
        self._members[node.value.id][node.attr] = ast.alias(node.attr, member.id)
        self.globals_read.add(member)
        return self._resolved(member, meaning, foreign=True)

    def _resolved(self, node: ast.expr, meaning: Meaning, foreign: bool) -> ast.expr:
        match meaning:
            case Constant(value) if not foreign or len(repr(value)) <= _LONGEST_COPY:
                return self._literal(value)
        self._known[node] = meaning
        return node

    # Expressions

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        self._known[node] = Constant(node.value)
        return node

    def _literal(self, value: object) -> ast.expr:
        node = ast.parse(repr(value), mode="eval").body
        self._known[node] = Constant(value)
        return node

    def _values(self, nodes: Iterable[ast.AST | None]) -> list[object] | None:
        """Those of some expressions, if all are known. One that is left out counts as None."""
        meanings = [self._known.get(node) if node else Constant(None) for node in nodes]
        values = [meaning.value for meaning in meanings if isinstance(meaning, Constant)]
        return values if len(values) == len(meanings) else None

    def _computed(self, node: ast.expr, operands: Iterable[ast.expr | None]) -> ast.expr:
        """An expression's value in its place, if its operands are known and a board would agree."""
        operands = list(operands)
        values = self._values(operands)
        if values is None or any(isinstance(value, float) for value in values):
            return node  # a board's floats are shorter than ours
        names = {f"_{index}": value for index, value in enumerate(values)}
        formula = _replaced(node, dict(zip(operands, names, strict=True)))
        try:
            value = eval(ast.unparse(formula), {"__builtins__": _PURE}, names)
        except (ArithmeticError, LookupError, TypeError, ValueError):
            return node  # it may be guarded by a test that only the board can make
        grew = len(repr(value)) > max(_LONGEST_PRODUCT, len(repr(values)))
        return node if grew or isinstance(value, float) else self._literal(value)

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        self.generic_visit(node)
        if (values := self._values(node.elts)) is not None:
            self._known[node] = Constant(tuple(values))
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        return self._computed(node, [node.operand])

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        match node.op, self._values([node.left, node.right]):
            case (ast.Mod(), [str() | bytes(), _]) | (_, [bool(), bool()]):
                return node  # a board formats in its own way, and makes 1 of `True & True`
        return self._computed(node, [node.left, node.right])

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        operands = [node.left, *node.comparators]
        if any(isinstance(operator, ast.Is | ast.IsNot) for operator in node.ops):
            for known in map(self._known.get, operands):
                if isinstance(known, Constant) and not isinstance(known.value, int | None):
                    cause = "constants are copied, so `is` can't tell one; use =="
                    raise self._source.refusal(node.lineno, cause)
        return self._computed(node, operands)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        index = node.slice
        parts = [index.lower, index.upper, index.step] if isinstance(index, ast.Slice) else [index]
        return self._computed(node, [node.value, *parts])

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name(name), arguments, []) if name in _PURE:
                if not self._bindings[name] and name not in self._locals | self._in_class:
                    return self._computed(node, arguments)
            case ast.Call(ast.Attribute(ast.Call(ast.Name("super"), []), name) as method):
                base = self._base
                if base and base.id not in self._locals:
                    above = self._known.get(base)
                    if isinstance(above, Class) and name in above.methods:
                        method.value = base
                        node.args.insert(0, ast.Name("self", ast.Load()))
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(test := self._known.get(node.test), Constant):
            return node.body if test.value else node.orelse
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        self.generic_visit(node)
        kept = []
        for operand in node.values:
            known = self._known.get(operand)
            if not isinstance(known, Constant) or operand is node.values[-1]:
                kept.append(operand)
            elif bool(known.value) == isinstance(node.op, ast.Or):  # this one decides
                kept.append(operand)
                break
        node.values = kept
        return node if len(kept) > 1 else kept[0]

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """A call of `format`, as a board makes of an f-string, with the constants filled in."""
        arguments: list[ast.expr] = []
        template = self._template(node, arguments)
        if not arguments:
            return self._literal(template.format())
        return ast.Call(ast.Attribute(ast.Constant(template), "format", ast.Load()), arguments, [])

    def _template(self, node: ast.expr, arguments: list[ast.expr]) -> str:
        if isinstance(node, ast.JoinedStr):
            return "".join(self._template(part, arguments) for part in node.values)
        if not isinstance(node, ast.FormattedValue):
            node = ast.FormattedValue(node, -1, None)
        value = self.visit(node.value)
        conversion = f"!{chr(node.conversion)}" if node.conversion > 0 else ""
        match self._known.get(value):
            case Constant(str() | int() as known) if not conversion and not node.format_spec:
                return str(known).replace("{", "{{").replace("}", "}}")
        arguments.append(value)
        spec = ":" + self._template(node.format_spec, arguments) if node.format_spec else ""
        return "{" + conversion + spec + "}"


def _replaced(node: ast.AST, names: dict[ast.expr | None, str]) -> ast.AST:
    """A copy of an expression, with names in place of some of its parts."""

    def copied(part: object) -> object:
        if isinstance(part, list):
            return list(map(copied, part))
        return _replaced(part, names) if isinstance(part, ast.AST) else part

    if isinstance(node, ast.expr) and node in names:
        return ast.Name(names[node], ast.Load())
    return type(node)(*(copied(value) for _, value in ast.iter_fields(node)))


def _yields(statements: list[ast.stmt]) -> bool:
    """Whether these make their function a generator. `subset` says where a `yield` can stand."""
    for node in statements:
        if isinstance(getattr(node, "value", None), ast.Yield | ast.YieldFrom):
            return True
        blocks = (getattr(node, field, []) for field in (*BLOCKS, "handlers"))
        if not isinstance(node, ast.FunctionDef) and any(map(_yields, blocks)):
            return True
    return False
