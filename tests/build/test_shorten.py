"""Names become letters, and no two that could meet get the same one."""

import ast
import importlib.metadata
import re

import pytest

from build.programs import build_changes_nothing, program, shortened
from pocketlines_sim.build import native, packages

SHAPES = """
    def doubled(amount):
        return 2 * amount
    class Shape:
        def __init__(self, breadth):
            self.breadth = breadth
        def area(self):
            return doubled(self.breadth) * self.factor()
    class Circle:
        def __init__(self):
            self.radius = 3
"""
MAIN = """
    from .shapes import Circle, Shape as Base
    class Square(Base):
        def __init__(self):
            super().__init__(2)
            self.corners = 4
        def factor(self):
            return self.corners
    print(Square().area(), Circle().radius)
"""


def words(code):
    return set(re.findall(r"\w{3,}", code))


def test_only_modules_and_pythons_own_words_stay():
    built = build_changes_nothing(program(shapes=SHAPES, main=MAIN))
    pythons = "def return class from import self __init__ super print"
    assert words(built) <= set(f"shapes {pythons}".split())


def test_unrelated_classes_share_letters():
    classes = "".join(f"class K{n}:\n def method{n}(self): return {n}\n" for n in range(60))
    calls = ", ".join(f"K{n}().method{n}()" for n in range(60))
    built = build_changes_nothing(program(main=f"{classes}print({calls})"))
    assert len(set(re.findall(r"def (\w+)", built))) == 1


def test_a_class_with_more_members_than_there_are_letters():
    fields = "".join(f"  self.field{n} = {n}\n" for n in range(120))
    values = ", ".join(f"k.field{n}" for n in range(120))
    code = f"class K:\n def __init__(self):\n{fields}k = K()\nprint({values})"
    assert "field" not in build_changes_nothing(program(main=code))


def test_names_that_others_use_are_kept():
    texts = program(shapes=SHAPES, main=MAIN)
    ours = {"amount", "area", "breadth", "doubled", "radius"}
    built = shortened(texts, outside=["from pkg.shapes import doubled\ndoubled(amount=it.area())"])
    assert words(built["pkg.shapes"]) & ours == {"amount", "area", "doubled"}
    built = shortened(texts, public=["pkg.shapes"])
    assert words(built["pkg.shapes"]) & ours == ours


ONE = "class K:\n def __init__(self): self.first = 1\n"
HAZARDS = {
    "a field set from outside": f"{ONE}class L:\n other = 2\nk = K()\nk.other = 3\nprint(k.first)",
    "a field that only a subclass sets": """
        class K:
            def show(self): return self.late
        class L(K):
            def __init__(self): self.late = 1; self.extra = 2
        print(L().show())
    """,
    "a keyword": "def area(wide, deep): return wide - deep\nprint(area(deep=1, wide=3))",
    "keywords from a dict": "def area(breadth): return breadth\nprint(area(**{'breadth': 3}))",
    "getattr": f"{ONE}print(getattr(K(), 'first'), hasattr(K(), 'second'))",
    "a built-in's method": "class K:\n def pop(self): return [1].pop()\nprint(K().pop())",
    "a built-in function": "class K:\n def next(self): return next(iter([1]))\nprint(K().next())",
    "a built-in module's function": """
        import math, os
        from math import ceil
        class K:
            floor = ceil = sep = 1
        print(math.floor(2.5), ceil(2.5), os.path.sep, K.floor, K.ceil, K.sep)
    """,
    "a method and a module of one name": """
        from . import shapes
        class K:
            def shapes(self): return shapes.doubled(2)
        print(K().shapes())
    """,
    "a global read in a class's body": """
        def helper(): return 1
        class K:
            def method(self): return 2
            def second(self, value=helper): return value()
            third = helper()
        print(K().method(), K().second(), K.third)
    """,
    "locals spelt like members": """
        class K:
            apple = 1
        class L:
            berry = 2
        def total():
            apple, berry = K.apple, L.berry
            return apple - berry
        print(total())
    """,
    "locals that are letters": """
        def helper(): return 1
        def total(amount):
            a = b = c = 5
            return [helper() + amount + a + b + c + d for d in range(2)]
        print(total(7))
    """,
    "a class within a class": """
        class Outer:
            class Inner:
                depth = 2
            class OwnError(Exception): pass
        print(Outer.Inner.depth, repr(Outer.OwnError(1)))
    """,
    "global and nonlocal": """
        def count(amount):
            global tally
            tally = 1
            def more(step):
                nonlocal amount
                amount += step
            more(2)
            return amount
        print(count(1), tally)
    """,
    "a parameter that is bound again": """
        def caught(error, doubled):
            from .shapes import doubled
            try: 1 // error
            except ZeroDivisionError as error: return doubled(len(error.args))
        print(caught(0, None))
    """,
}


@pytest.mark.parametrize("code", HAZARDS.values(), ids=HAZARDS)
def test_a_program_does_what_it_did(code):
    build_changes_nothing(program(shapes=SHAPES, main=code))


def game_modules():
    files = packages.device_files().items()
    ours = (file for path, file in files if packages.DRIVERS not in path and path.endswith(".py"))
    return {file: ast.parse(file.read_text("utf-8")) for file in ours}


def test_no_attribute_of_a_circuitpython_class_that_the_games_import_can_be_renamed():
    imported = {"busdisplay": {"BusDisplay"}, "framebufferio": {"FramebufferDisplay"}}
    for module in game_modules().values():
        for node in ast.walk(module):
            match node:
                case ast.ImportFrom(module=str(origin), names=aliases, level=0):
                    imported.setdefault(origin, set()).update(alias.name for alias in aliases)
                case ast.Attribute(ast.Name(origin), name):
                    imported.setdefault(origin, set()).add(name)
    attributes = set()
    for stub in importlib.metadata.files("circuitpython-stubs"):
        if names := imported.get(stub.as_posix().removesuffix("-stubs/__init__.pyi")):
            for node in ast.parse(stub.read_text("utf-8")).body:
                if isinstance(node, ast.ClassDef) and node.name in names:
                    attributes |= {getattr(member, "name", "_") for member in node.body}
                    fields = (each for each in node.body if isinstance(each, ast.AnnAssign))
                    attributes |= {field.target.id for field in fields}
    assert "pixel_shader" in attributes
    assert {name for name in attributes if name[0] != "_"} - native.NAMES == set()


def test_the_games_never_probe_an_object_by_catching_an_error():
    """An object that lacks a name may well have its letter."""
    for file, module in game_modules().items():
        handlers = (node for node in ast.walk(module) if isinstance(node, ast.ExceptHandler))
        assert not any("AttributeError" in ast.unparse(each.type) for each in handlers), file
