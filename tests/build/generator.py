"""Seeded programs of several modules, in the Python that device code may use.

Every value is a number, and every name comes from a few small pools. So one name is soon a global,
a parameter, a keyword, a field and a module, which is what a build can get wrong.
"""

import random
import textwrap
from dataclasses import dataclass, field, replace

from pocketlines_sim.build.packages import FIRMWARE

WORDS = ("apple", "berry", "cherry", "damson", "elder", "width", "count", "a", "b", "c", "a0")
CONSTANTS = ("SIDE", "CELLS", "TOUCH", "_STEP", "A")
FUNCTIONS = ("total", "_helper", "berry_of", "pick", "d")
METHODS = ("weigh", "_turn", "total", "pop", "e")
CLASSES = ("Shape", "Crate", "Page")
MODULES = ("apple", "draw.berry", "draw.sheet", "system.cherry", "screens.help_page", "app")

_LOADER = """
import sys
_FLATTENED = False
def load(module):
    if _FLATTENED:
        module = module.replace(".screens", "")
    __import__(module)
    return sys.modules[module]
"""
_SCRIPT = f"from {FIRMWARE}.app import report\nprint(report(), 'ballast')\n"
_BALLAST = f"class Ballast:\n    __init__ = {'.' * 9000!r}\n"  # merged files may be as large
_BY_NAME = "screens.help_page"
_OPERATORS = ("+", "-", "&", "|", "^", "and", "or", "<", "==")


@dataclass(frozen=True)
class Function:
    name: str  # as it is written where it is in scope
    parameters: tuple[str, ...]


@dataclass(frozen=True)
class Class:
    name: str
    fields: tuple[str, ...]
    methods: tuple[Function, ...]


@dataclass
class Scope:
    numbers: list[str] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    classes: list[Class] = field(default_factory=list)

    def within(self, names):
        """That of a function with these locals, which hide any global that is spelt like them."""

        def visible(name):
            return name.partition(".")[0] not in names

        return Scope(
            [*filter(visible, self.numbers), *names],
            [each for each in self.functions if visible(each.name)],
            [each for each in self.classes if visible(each.name)],
        )


def program(seed):
    """Each module's text by its dotted name. The script `__main__` prints what they compute."""
    chance = random.Random(seed)
    offers, texts = {}, {f"{FIRMWARE}.loader": _LOADER, f"{FIRMWARE}.screens.ballast": _BALLAST}
    for name in MODULES:
        module = _Module(chance, dict(offers), is_last=name == MODULES[-1])
        texts[f"{FIRMWARE}.{name}"] = "\n".join(module.lines) + "\n"
        offers[name] = module.offer
    return texts | {"__main__": _SCRIPT}


def _indented(lines):
    return textwrap.indent("\n".join(lines), "    ").split("\n")


class _Module:
    def __init__(self, chance, others, is_last):
        self.chance = chance
        self.others = others
        self.lines = ['"""A docstring."""', "from micropython import const"]
        self.scope, self.offer = Scope(), Scope()
        self.taken = set()
        self.reported = []
        for name in self.some(list(others), 0, 2):
            self.add_imports(name)
        self.add_constants()
        for _ in range(3):
            chance.choice((self.add_function, self.add_class))()
        chance.choice((self.add_effect, self.add_registry, self.add_table, self.add_function))()
        self.add_report(is_last)

    def some(self, pool, least, most):
        return self.chance.sample(pool, min(self.chance.randint(least, most), len(pool)))

    def fresh(self, pool):
        name = self.chance.choice(pool)
        while name in self.taken:
            name += "x" if name[-1].islower() else "X"
        self.taken.add(name)
        return name

    def define(self, kind, thing):
        getattr(self.scope, kind).append(thing)
        getattr(self.offer, kind).append(thing)

    # Expressions

    def number(self, scope, depth=2):
        chance = self.chance
        if depth == 0:
            return chance.choice([*scope.numbers, str(chance.randint(-20, 200))])
        first, second, third = (self.number(scope, depth - 1) for _ in range(3))
        word = chance.choice(WORDS)
        inner = self.number(scope.within([word]), depth - 1)
        forms = [
            *[f"({first} {chance.choice(_OPERATORS)} {second})"] * 4,
            f"({first} if {second} else {third})",
            f"(-{first} ** 2 % 97)",
            f"({first}, {second})[not {third}]",
            f"max({first}, {second})",
            f"(lambda {word}={first}: {inner})()",
            f"sum([{inner} for {word} in range(2)])",
            f"len(f'{{{self.number(scope, 0)}}} {word}, from . import')",
            f"{{'{word}': {first}, 'Two': 2}}['{word}']",
        ]
        return chance.choice(forms)

    def call(self, scope, function, owner=""):
        given = self.chance.randint(0, len(function.parameters))
        arguments = [self.number(scope, 1) for _ in function.parameters[:given]]
        if given < len(function.parameters) and self.chance.random() < 0.3:
            arguments.append(f"{function.parameters[-1]}={self.number(scope, 1)}")
        return f"{owner}{function.name}({', '.join(arguments)})"

    def uses(self, scope, kind):
        """Expressions that each use one member of a class."""
        made = f"{kind.name}({self.number(scope, 0)})"
        word = self.chance.choice(WORDS)
        yield from (f"{made}.{name}" for name in self.some(kind.fields, 1, 3))
        yield from (self.call(scope, each, made + ".") for each in self.some(kind.methods, 1, 2))
        yield self.chance.choice((f"getattr({made}, '{word}', -1)", f"hasattr({made}, '{word}')"))

    # Statements

    def body(self, scope, parameters):
        own = [word for word in self.some(WORDS, 1, 2) if word not in parameters]
        scope = scope.within([*parameters, *own])
        lines = [f"{word}: int = {self.chance.randint(0, 9)}" for word in own]
        for _ in range(2):
            lines += self.statement(scope, self.chance.choice([*parameters, *own]))
        calls = [self.call(scope, each) for each in self.some(scope.functions, 0, 1)]
        return [*lines, f"return ({' + '.join([*calls, *own, self.number(scope)])}) % 1000"]

    def statement(self, scope, local):
        test, first, second = (self.number(scope, depth) for depth in (0, 2, 1))
        forms = (
            f"if {test}:\n    {local} = {first}\nelif {second}:\n    return 7\nelse:\n    pass",
            f"if not {test}: {local} += 1; {local} ^= {second}\nelse: {local} -= 2",
            f"for turn in range(2):\n    if {test}:\n        break\nelse:\n    {local} = {first}",
            f"try:\n    {local} = 9 // {test}\nexcept ZeroDivisionError as error:\n"
            f"    {local} = {second}\nfinally:\n    {local} += 1",
            f"def inner(step):\n    nonlocal {local}\n    {local} += step + {second}\ninner(2)",
            f"def inner():\n    if {test}:\n        yield {second}\n{local} = sum(inner())",
            f"{local}, spare = {first}, {local}",
            f"while (turn := {local} % 5) > 1:\n    {local} -= turn",
        )
        return self.chance.choice(forms).split("\n")

    def function(self, name, scope, first=()):
        parameters = tuple(self.some(WORDS, 1, 3))
        defaults = [f"{word}: int = {self.chance.randint(0, 9)}" for word in parameters]
        last = self.some(["*, extra=2"], 0, 1)
        header = f"def {name}({', '.join([*first, *defaults, *last])}) -> int:"
        return Function(name, parameters), [header, *_indented(self.body(scope, parameters))]

    # What a module has

    def add_imports(self, module):
        offer = self.others[module]
        package, _, word = f"{FIRMWARE}.{module}".rpartition(".")
        whole = self.chance.random() < 0.4 and self.fresh([word])
        if whole:
            self.lines.append(f"from {package} import {word} as {whole}")
        for kind in ("numbers", "functions", "classes"):
            for thing in self.some(getattr(offer, kind), 1, 2):
                theirs = getattr(thing, "name", thing)
                name = f"{whole}.{theirs}" if whole else self.fresh([theirs])
                if not whole:
                    alias = f" as {name}" * (name != theirs)
                    self.lines.append(f"from {package}.{word} import {theirs}{alias}")
                named = name if kind == "numbers" else replace(thing, name=name)
                getattr(self.scope, kind).append(named)

    def add_constants(self):
        for _ in range(2):
            name = self.fresh(CONSTANTS)
            value = self.chance.choice(("False", "3", self.number(self.scope, 0) + " + 1"))
            self.lines.append(f"{name} = {value}")
            self.define("numbers", name)
        for name, value in ((self.fresh(["_DRAWS"]), "const(-3)"), (self.fresh(WORDS), "5")):
            self.lines.append(f"{name} = {value}")
            self.scope.numbers.append(name)

    def add_function(self):
        function, lines = self.function(self.fresh(FUNCTIONS), self.scope)
        self.lines += lines
        self.define("functions", function)

    def add_class(self):
        name = self.fresh(CLASSES)
        base = self.chance.choice([*self.scope.classes, Class("", (), ())])
        free = [word for word in WORDS if word not in base.fields]
        if len(free) < 4:
            return
        shared, computed, *fields = self.some(free, 3, 4)
        scope = replace(self.scope, numbers=[*self.scope.numbers, f"self.{fields[0]}"])
        lines = [f"{shared} = {self.chance.randint(0, 9)}", "def __init__(self, start):"]
        lines += ["    super().__init__(start + 1)"] * bool(base.name)
        lines += [f"    self.{word} = start + {at}" for at, word in enumerate(fields)]
        lines += ["@property", f"def {computed}(self):", f"    return {self.number(scope)}"]
        methods = {each.name: each for each in base.methods}
        for word in self.some(METHODS, 1, 2):
            methods[word], method = self.function(word, scope, ["self"])
            lines += method
        self.lines += [f"class {name}({base.name}):", *_indented(lines)]
        every_field = (*base.fields, shared, computed, *fields)
        self.define("classes", Class(name, every_field, tuple(methods.values())))

    def add_effect(self):
        self.lines += ["_lit = []", "def _light(pin):", "    _lit.append(pin)", "_LED = _light(13)"]
        self.reported.append("_lit")

    def add_registry(self):
        self.lines += ["_steps = []", "def _step(function):", "    _steps.append(function)"]
        self.lines += ["@_step", "def _first():", f"    return {self.number(Scope())}"]
        self.reported.append("[step() for step in _steps]")

    def add_table(self):
        self.lines.append(f"TABLE = bytes(cell + {self.number(Scope())} & 7 for cell in range(3))")
        self.reported.append("TABLE")

    def add_report(self, is_last):
        scope = self.scope
        values = [*self.reported, *scope.numbers]
        values += [self.call(scope, each) for each in self.some(scope.functions, 2, 3)]
        values += [use for kind in self.some(scope.classes, 1, 2) for use in self.uses(scope, kind)]
        lines = []
        for kind in self.some(scope.classes, 0, 1):
            lines += [f"thing = {kind.name}(1)", "thing.added = 9"]
            values += [f"thing.{name}" for name in ("added", *kind.fields)]
        for at, name in enumerate(self.others if is_last else ()):
            if name == _BY_NAME:
                self.lines.insert(1, "from .loader import load")
                page = f"load('{FIRMWARE}.screens.' + 'help_page')"
                values += [
                    f"{page}.report{at}()",
                    f"hasattr({page}, '{self.chance.choice(WORDS)}')",
                ]
                if self.chance.random() < 0.5:
                    lines.append("from .screens import help_page as page")
                    values.append(f"page is {page}")
            elif self.chance.random() < 0.8:
                statement = f"from .{name} import report{at}"
                self.chance.choice((lines, self.lines)).append(statement)
                values.append(f"report{at}()")
        name = "report" if is_last else f"report{len(self.others)}"
        self.lines += [f"def {name}():", *_indented([*lines, f"return [{', '.join(values)}]"])]
