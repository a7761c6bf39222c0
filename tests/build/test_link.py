"""Only what a program can reach is kept, each statement on its own line."""

import traceback

import pytest

from build.programs import MAIN, build_changes_nothing, linked, printed, program
from pocketlines_sim.build import text
from pocketlines_sim.build.shorten import shorten

TOOLS = """
    '''A docstring.'''
    from __future__ import annotations
    TYPE_CHECKING = False
    if TYPE_CHECKING:
        from typing import Protocol
    from .helpers import needed, needless
    class Tool:
        count: int
        def __init__(self) -> None:
            self.count = needed()  # a comment
        def used(self, by: int = 1) -> int:
            return self.count + by
        def by_name(self):
            return 0
        def unused(self):
            return needless()
    def spare():
        return 1
    def _private():
        return 2
"""
HELPERS = "def needed(): return 1\ndef needless(): return 2"


def test_what_nothing_reaches_is_left_out():
    texts = program(
        tools=TOOLS,
        helpers=HELPERS,
        orphan="print('never')",
        main="from .tools import Tool\nprint(Tool().used(), getattr(Tool(), 'by_name')())",
    )
    built = linked(texts)
    assert set(built) == {MAIN, "pkg.tools", "pkg.helpers"}
    gone = "unused needless spare _private docstring comment TYPE_CHECKING annotations int"
    assert [word for word in gone.split() if word in built["pkg.tools"]] == []
    assert "needless" not in built["pkg.helpers"]
    build_changes_nothing(texts)


def test_a_library_keeps_its_public_names_but_only_if_it_is_needed():
    texts = program(tools=TOOLS, helpers=HELPERS, orphan="", main="from .tools import Tool\nTool()")
    built = linked(texts, libraries=("pkg.*",))
    assert "pkg.orphan" not in built
    assert "unused" in built["pkg.tools"] and "spare" in built["pkg.tools"]
    assert "_private" not in built["pkg.tools"]


def test_a_module_that_is_loaded_by_name_keeps_its_class_and_what_is_read_of_any_module():
    page = "TITLE = 'Help'\nSPARE = 1\nclass HelpPage: pass\nclass Other: pass"
    texts = program(help_page=page, main="print(lambda page: page.TITLE)")
    built = linked(texts, loaded=("pkg.help_page",))["pkg.help_page"]
    assert built.split() == ["TITLE", "=", "'Help'", "class", "HelpPage:pass"]


def test_a_word_on_the_screen_keeps_no_import_of_that_name():
    page = "from .flags import PRACTICE\nprint(PRACTICE, 'PRACTICE')"
    texts = program(flags="PRACTICE = 4", page=page, main="")
    assert "pkg.flags" not in linked(texts, loaded=("pkg.page",))


def test_a_named_module_is_kept_if_a_string_names_it():
    texts = program(
        hint="class Hint: pass", notation="class Notation: pass", main="load('pkg.' + 'hint')"
    )
    assert set(linked(texts, named=("pkg.*",))) == {MAIN, "pkg.hint"}


HAZARDS = {
    "a module passed around": "from . import tools\nprint((lambda m: m.spare())(tools))",
    "an import in a function": "def f():\n from . import tools\n return tools.spare()\nprint(f())",
    "an import under another name": "from .tools import spare as other\nprint(other())",
    "a property's setter": """
        class K:
            @property
            def size(self): return self._size
            @size.setter
            def size(self, size): self._size = size * 2
        k = K(); k.size = 2; print(k.size)
    """,
    "elif and else": """
        for n in range(3):
            if n == 0: print("a")
            elif n == 1:
                print("b")
            else:
                if n: print("c")
                print("d")
        else:
            print("e")
    """,
    "spaces in strings": """print("a , b", 'it\\'s ( "so" )', b" = ", "\\\\", " x ", 1 .real)""",
    "a string of several lines": 'print("""a\n b""")\nprint(2)',
}


@pytest.mark.parametrize("code", HAZARDS.values(), ids=HAZARDS)
def test_a_program_does_what_it_did(code):
    build_changes_nothing(program(tools=TOOLS, helpers=HELPERS, main=code))


def test_an_owners_program_may_import_everything_or_only_for_the_effect():
    main = "from . import patch\nfrom .helpers import *\nprint(needless())"
    texts = program(helpers=HELPERS, patch="print('patched')", main=main)
    assert printed(linked(texts, verbatim=[MAIN, "pkg.patch"], libraries=("pkg.*",))) == [
        ("patched",),
        (2,),
    ]


def test_a_traceback_has_the_lines_of_the_source():
    texts = program(
        main="""
            '''A docstring
            of two lines.'''
            from .faulty import Faulty

            Faulty().fail(
                0,
            )
        """,
        faulty="""
            DEBUG = False
            class Faulty:
                def unused(self):
                    return 1

                @staticmethod
                def fail(
                    divisor: int,
                ) -> int:
                    if DEBUG:
                        print(divisor)
                    if divisor:
                        return 0
                    else:
                        # a comment
                        return 1 // divisor
        """,
    )
    squeezed = {name: text.squeeze(code) for name, code in linked(texts).items()}
    for built in texts, squeezed, shorten(linked(texts)):
        with pytest.raises(ZeroDivisionError) as caught:
            printed(built)
        frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(caught.tb)]
        assert frames[-2:] == [(MAIN, 5), ("pkg.faulty", 16)]
