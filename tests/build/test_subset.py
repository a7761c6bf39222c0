"""What the build can't keep, it refuses in one line, with the file, the line and the cause."""

import pytest

from build.programs import MAIN, build_changes_nothing, merged, program
from command import refusal
from pocketlines_sim.build import contents, packages
from pocketlines_sim.errors import UserError

OTHER = """
    from array import array
    SIDE = 3
    NAME = "Lines"
    REGISTRY = []
    def cells(count: int) -> bytes: return bytes(count)
    def register(function): REGISTRY.append(function)
    def remember(value, seen=[]): seen.append(value)
    def zeros(count): return array("H", cells(count))
    TABLES = (cells(SIDE), tuple(cells(size) for size in range(2)))
    ROW = zeros(2)
    class Base: pass
    Alias = Base
"""
# The last line of each is at fault.
REFUSED = {
    "def f(it, name):\n return getattr(it, '_after_' + name, None)": "needs a whole one in quotes",
    "def f(it, name):\n return hasattr(it, name)": "needs a whole one in quotes",
    "def f(name):\n return getattr(load('page'), name, None)": "needs a whole one in quotes",
    "probe = getattr": "can't follow what `getattr`",
    "def f(it):\n setattr(it, 'size', 1)": "can't follow what `setattr`",
    "def f():\n return globals()['f']": "can't follow what `globals`",
    "def f():\n return eval('f')": "can't follow what `eval`",
    "def f():\n return type('K', (), {'size': 1})": "can't follow what `type`",
    "def f(it):\n return it.__dict__": "__dict__ can't be kept",
    "def f():\n return __name__": "can't follow what `__name__`",
    "class K:\n def __getattr__(self, name): pass": "__getattr__ can't be kept",
    "def f(it):\n try: it.size\n except AttributeError: pass": "probe with hasattr",
    "def f(options):\n return f(**options)": "spell each keyword",
    "def f():\n global count": "`global` can't be kept",
    "def f(size, /): pass": "positional-only",
    "async def f(): pass": "doesn't know Python's AsyncFunctionDef",
    "def f(it):\n match it:\n  case 1: pass\0": "doesn't know Python's Match",
    "SIZE = 1e999": "can't write inf",
    "def f(:": "this is not Python",
    "from .other import *": "import each name",
    "import pkg.other": "write `from ... import ...`",
    "from collections import namedtuple": "doesn't know collections's names",
    "import gc\ncollector = gc": "write gc.NAME",
    "def open(path): pass": "would hide the built-in",
    "from micropython import const\nSIZE = 1 + const(2)": "only as in `NAME = const(VALUE)`",
    "TYPE_CHECKING = False\nif not TYPE_CHECKING: pass": "knows only `TYPE_CHECKING = False`",
    "def f(self): self.size = 1": "a method's first parameter",
    "class K:\n def f(this): this.size = 1": "must be `self`",
    "def f():\n class K: pass": "can't be made in a function",
    "from .other import Alias\nclass K(Alias): pass": "a class's own name",
    "f = lambda: (SIDE := 2)": "knows := only",
    "def f():\n return 0 and (yield)": "knows `yield` only",
    "def f(module):\n module.SIDE = 2": "so it is a constant",
    "from . import other\ndef f():\n other.cells = None": "only pkg.other may set",
    "from .other import NAME\ndef f(name):\n return name is NAME": "use ==",
    "print('imported')": "would use print",
    "from displayio import Palette\n_INKS = Palette(2)": "would use Palette",
    "from .other import register\n@register\ndef f(): pass": "would use REGISTRY",
    "from . import other\nother.REGISTRY.append(1)": "would use other.REGISTRY.append",
    "from .other import remember\n_DONE = remember(1)": "would use remember",
    "from .other import ROW\nROW[0] = 1": "would use ROW",
    "from .other import Base\nclass K:\n shared = Base()": "would use Base",
    "\n" * 1000 + "\0": "too long",
}


@pytest.mark.parametrize(("code", "cause"), REFUSED.items(), ids=REFUSED.values())
def test_a_refusal(code, cause):
    line = {"Match": 2, "long": 1000}[cause.split()[-1]] if "\0" in code else code.count("\n") + 1
    texts = program(other=OTHER, main="from .faulty import kept\nprint(kept)")
    texts["pkg.faulty"] = code.rstrip("\0") + "\ndef kept(): pass"
    with pytest.raises(UserError) as refused:
        merged(texts)
    assert str(refused.value).startswith(f"pkg/faulty.py, line {line}: ")
    assert cause in str(refused.value) and "\n" not in str(refused.value)


def test_modules_that_import_each_other_are_refused():
    first = "from .main import total\ndef one(): return total"
    texts = program(first=first, main="from .first import one\ndef total(): pass\nprint(one)")
    with pytest.raises(UserError, match=r"pkg/main.py, line 1: pkg.first imports this module too"):
        merged(texts)


KEPT = {
    "a const": "from micropython import const\n_DRAWS = const(-3)\ndef kept(): return _DRAWS",
    "tables from another's": """
        from . import other
        from .other import TABLES, zeros
        _SIZES = zeros(len(TABLES[0]) + other.SIDE)
        def kept(): return list(_SIZES)
    """,
    "a decorated class": """
        _kinds = []
        @_kinds.append
        class K: pass
        def kept(): return len(_kinds)
    """,
    "a decorator that only looks plain": """
        _found = []
        def listed_property(function): _found.append(function)
        @listed_property
        def unused(): pass
        def kept(): return len(_found)
    """,
    "a default with an effect": """
        _calls = []
        def unused(first=_calls.append(1)): pass
        class Unused:
            SPARE = _calls.append(2)
        def kept(): return _calls
    """,
    "a one-letter probe": "class K:\n def x(self): pass\ndef kept(): return hasattr(K, 'x')",
    "a method that Python calls": """
        class K:
            def __iter__(self): return self
            def __next__(self): return 1
            def send(self, value): return value
        def steps(): yield from K()
        def kept():
            running = steps()
            return next(running), getattr(running, "se" "nd")(2)
    """,
    "an error's name": "class Full(Exception): pass\ndef kept(): return repr(Full(1))",
}


@pytest.mark.parametrize("code", KEPT.values(), ids=KEPT)
def test_what_is_kept(code):
    main = "from .module import kept\nprint(kept())"
    build_changes_nothing(program(other=OTHER, module=code, main=main))


def test_a_board_file_may_act_as_it_is_imported():
    main = "from os import getcwd\n_HERE = print(getcwd() > '')"
    assert "print" in merged(program(main=main))[MAIN].text


def test_a_driver_may_import_a_library_for_its_effect():
    files = merged(program(main="import patch_the_display\nimport gc"), drivers=(MAIN,))
    assert files[MAIN].text.split() == ["import", "patch_the_display"]


def test_the_command_says_it_in_one_line(monkeypatch, tmp_path):
    path = "lib/pocketlines/game.py"
    faulty = packages.device_files()[path].read_bytes() + b"print('imported')\n"
    ours = {**contents._our_files(), path: faulty}
    monkeypatch.setattr(contents, "_our_files", lambda: ours)
    monkeypatch.setattr(contents, "_built", contents._built.__wrapped__)
    said = refusal("bundle", "--board", "pygamer", tmp_path / "games.zip")
    assert f"pocketlines/game.py, line {len(faulty.splitlines())}: importing the module" in said
    assert not list(tmp_path.iterdir())
