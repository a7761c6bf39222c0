"""Constants give way to their values, and the program does what it did."""

import pytest

from build.programs import MAIN, build_changes_nothing, linked, printed, program
from pocketlines_sim.errors import UserError

SIZES = """
    SIDE = 9
    CELLS = SIDE * SIDE
    UP, DOWN = 1, 2
    TOUCH = False
    NAME = "Lines"
    STEPS = (1, -1)
    HALF = 0.5
"""


def inlined(code):
    texts = linked(program(sizes=SIZES, main=code))
    assert set(texts) == {MAIN}, "a module of constants needn't be on the drive"
    return " ".join(texts[MAIN].split())


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("CELLS - 1", "80"),
        ("sizes.SIDE << DOWN", "36"),
        ("len(NAME) + max(STEPS)", "6"),
        ("NAME[:2]", "'Li'"),
        ("STEPS[1] ** n", "(-1) ** n"),
        ("n if TOUCH else -n", "-n"),
        ("TOUCH and n", "False"),
        ("n and not TOUCH and n", "n and n"),
        ("SIDE > 8", "True"),
        ("f'{NAME} {{{SIDE}}}'", "'Lines {9}'"),
        ("f'{NAME}: {n!r:>{SIDE}}'", "'Lines: {!r:>9}'.format(n)"),
        ("HALF / 3", "0.5 / 3"),  # a board's floats are shorter than ours
        ("1 / SIDE", "1 / 9"),
        ("TOUCH & True", "False & True"),  # which is 0 on a board
        ("'%r' % NAME", "'%r' % 'Lines'"),
        ("b'0' * CELLS", "b'0' * 81"),
        ("n or STEPS[SIDE]", "n or (1, -1)[9]"),
    ],
)
def test_an_expression(expression, result):
    code = f"""
        from . import sizes
        from .sizes import CELLS, DOWN, HALF, NAME, SIDE, STEPS, TOUCH
        n = 2
        print(n, {expression})
    """
    assert inlined(code) == f"n = 2 print(n, {result})"
    build_changes_nothing(program(sizes=SIZES, main=code))


def test_a_dead_branch_goes_with_all_that_only_it_needs():
    texts = program(
        sizes=SIZES,
        finger="def poll(): return 1",
        main="""
            from .finger import poll
            from .sizes import TOUCH
            def read():
                if not TOUCH:
                    return 0
                return poll()
            print(read())
        """,
    )
    assert set(linked(texts)) == {MAIN}
    build_changes_nothing(texts)


HAZARDS = {
    "a parameter": "def f(SIDE): return SIDE\nprint(f(1), SIDE)",
    "a local": "def f():\n SIDE = 1\n return lambda: SIDE\nprint(f()(), SIDE)",
    "a comprehension's": "print([SIDE for SIDE in range(SIDE)])",
    "a lambda's default": "print((lambda SIDE=SIDE + 1: SIDE)())",
    "a class's": "class K:\n SIDE = 2\n N = SIDE\n def f(self): return SIDE\nprint(K.N, K().f())",
    "bound twice": "N = 1\nprint(N)\nN = 2\nprint(N)",
    "bound in a branch": "N = 1\nif len([0]): N = 2\nprint(N)",
    "bound by a loop": "N = 1\nfor N in range(3): pass\nprint(N)",
    "a list": "CELLS = [1]\nCELLS.append(2)\nprint(CELLS)",
    "defined further down": "def f(): return N\nN = 3\nprint(f())",
    "a built-in's namesake": "def f(len): return len('ab')\nprint(f(str))",
    "an unreached yield": "def f():\n if not SIDE:\n  yield\n return\n yield\nprint(list(f()))",
    "an emptied block": "try:\n if not SIDE: print(0)\nfinally:\n if not SIDE: print(0)\nprint(1)",
    "a number's method": "print(SIDE.to_bytes(1, 'big'), -SIDE ** 2)",
    "truth and one": "ON = True\nprint(ON, ON + 0, f'{ON}')",
}


@pytest.mark.parametrize("code", HAZARDS.values(), ids=HAZARDS)
def test_what_only_looks_like_a_constant(code):
    build_changes_nothing(program(sizes=SIZES, main=f"from .sizes import SIDE\n{code}"))


def test_super_gives_way_to_the_base_only_for_a_plain_method_of_ours():
    main = """
        from .base import Base
        class K(Base):
            def __init__(self): super().__init__(1)
            def size(self, Base): return super().size(), super().fixed(2)
            def twice(self): return super().size() * 2, super().fixed(3)
        print(K().args, K().size(0), K().twice())
    """
    base = """
        class Base(Exception):
            def size(self): return 4
            @staticmethod
            def fixed(count): return count
    """
    assert linked(program(base=base, main=main))[MAIN].count("Base.size(self)") == 1
    assert build_changes_nothing(program(base=base, main=main)).count("super()") == 4


def test_a_long_constant_is_shared_and_not_copied():
    texts = program(table=f"TABLE = {bytes(40)}", main="from .table import TABLE\nprint(TABLE)")
    assert "\\x00" not in linked(texts)[MAIN]
    build_changes_nothing(texts)


def test_a_module_is_inlined_anew_when_a_constant_that_it_reads_differs():
    main = "from .sizes import SIDE\nprint(SIDE)"
    for side in (9, 5, 1, True):
        texts = linked(program(sizes=f"SIDE = {side}", main=main))
        assert repr(printed(texts)) == f"[({side},)]"


def test_setting_another_modules_constant_is_refused():
    with pytest.raises(UserError, match="line 2: SIDE is in capitals"):
        linked(program(sizes=SIZES, main="from . import sizes\nsizes.SIDE = 5"))
