"""Names become letters, and no two that could meet get the same one."""

import ast
import importlib.metadata
import re

import pytest

from build.programs import build_changes_nothing, program, shortened
from pocketlines_sim.build import native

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
            self.roundness = 3
"""
MAIN = """
    from .shapes import Circle, Shape as Base
    class Square(Base):
        def __init__(self):
            super().__init__(2)
            self.corners = 4
        def factor(self):
            return self.corners
    print(Square().area(), Circle().roundness)
"""


def words(code):
    return set(re.findall(r"\w{3,}", code))


def test_only_pythons_own_words_stay():
    built = build_changes_nothing(program(shapes=SHAPES, main=MAIN))
    pythons = "def return class from import self __init__ super print"
    assert words(built) <= set(pythons.split())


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
    ours = {"amount", "area", "breadth", "doubled", "roundness"}
    built = shortened(texts, outside=["from pkg.shapes import doubled\ndoubled(amount=it.area())"])
    assert words("".join(built.values())) & ours == {"amount", "area", "doubled"}
    built = shortened(texts, public=("pkg.shapes",))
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
    "a parameter spelt like a built-in": "def f(max): return max\nprint(f(1), max(2, 3))",
    "a keyword": "def area(wide, deep): return wide - deep\nprint(area(deep=1, wide=3))",
    "getattr": f"{ONE}print(getattr(K(), 'first'), hasattr(K(), 'second'))",
    "a built-in's method": "class K:\n def pop(self): return [1].pop()\nprint(K().pop())",
    "a built-in function": "class K:\n def next(self): return next(iter([1]))\nprint(K().next())",
    "a built-in module's function": """
        import math, sys
        from math import ceil
        class K:
            floor = ceil = maxsize = 1
        print(math.floor(2.5), ceil(2.5), sys.maxsize, K.floor, K.ceil, K.maxsize)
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
    "nonlocal": """
        def count(amount):
            def more(step):
                nonlocal amount
                amount += step
            more(2)
            return amount
        print(count(1))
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


def test_no_attribute_of_a_class_in_the_modules_that_the_games_may_use_can_be_renamed():
    modules = native.MODULES - {"micropython"} | {"busdisplay", "framebufferio"}
    attributes = set()
    for stub in importlib.metadata.files("circuitpython-stubs"):
        if stub.as_posix().removesuffix("-stubs/__init__.pyi") in modules:
            for node in ast.parse(stub.read_text("utf-8")).body:
                if isinstance(node, ast.ClassDef):
                    attributes |= {getattr(member, "name", "_") for member in node.body}
                    fields = (each for each in node.body if isinstance(each, ast.AnnAssign))
                    attributes |= {field.target.id for field in fields}
    assert {"pixel_shader", "usb_connected"} <= attributes
    # Those in capitals are reached only from their module's name.
    assert {name for name in attributes if name[0].islower()} - native.NAMES == set()
