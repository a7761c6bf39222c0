"""Modules share a file if the same entries lead to them, and nothing else changes."""

import pytest

from build.programs import MAIN, build_changes_nothing, merged, program, sources_of
from pocketlines_sim.build.link import Roots, link
from pocketlines_sim.build.merge import merge


def using(*modules, name):
    """A module whose one function calls those of some others."""
    imports = "".join(f"from .{each} import use_{each}\n" for each in modules)
    calls = "".join(f"use_{each}(), " for each in modules)
    return f"{imports}def use_{name}(): return {calls}'{name.title()}'"


def groups(texts, **options):
    runs = (file.members for file in merged(texts, **options).values())
    return sorted(" ".join(name.removeprefix("pkg.") for name in run) for run in runs)


SCREENS = program(
    main="""
        from .label import use_label
        def play():
            from .play import use_play
            return use_play()
        def pause():
            from .pause import use_pause
            return use_pause()
        print(use_label(), play(), pause())
    """,
    label=using(name="label"),
    play=using("label", "rules", "menu", name="play"),
    pause=using("menu", "rows", name="pause"),
    menu=using("rows", name="menu"),
    rules=using(name="rules"),
    rows=using(name="rows"),
)


def test_what_the_same_entries_lead_to_shares_a_file():
    assert groups(SCREENS) == ["label", "main", "pause", "rows menu", "rules play"]
    build_changes_nothing(SCREENS)


def test_all_that_is_resident_shares_a_file():
    assert groups(SCREENS, resident=[MAIN]) == ["label main", "pause", "rows menu", "rules play"]


def test_a_module_that_is_addressed_keeps_its_name_and_the_rest_get_letters():
    files = merged(SCREENS, loaded=("pkg.play",), libraries=("pkg.rows",))
    assert files["pkg.play"].members == ("pkg.rules", "pkg.play")
    assert files["pkg.rows"].members == ("pkg.rows",)
    assert {len(name) for name in files.keys() - {MAIN, "pkg.play", "pkg.rows"}} == {len("pkg.a")}


def test_no_file_grows_past_the_largest_module():
    def words(count, name):
        return f"def use_{name}(): return '{'.' * count}'"

    parts = {"large": words(900, "large"), "one": words(350, "one"), "two": words(350, "two")}
    texts = program(main=using(*parts, name="main") + "\nprint(use_main())", **parts)
    files = merge(link(sources_of(texts), Roots(loaded=(MAIN,))), sources_of(texts))
    assert [len(file.members) for file in files.values()] == [1, 3]


HAZARDS = {
    "one name in two modules": {
        "first": "def _help(): return 1\ndef one(): return _help()",
        "main": "from .first import one\ndef _help(): return 2\nprint(one(), _help())",
    },
    "one name for two imports": {
        "first": "from math import floor as whole\ndef one(): return whole(1.5)",
        "main": "from math import ceil as whole\nfrom .first import one\nprint(one(), whole(1.5))",
    },
    "an import that is bound again": {
        "first": "size = [1]\ndef one(): return size",
        "main": "from .first import one, size\nsize = size + [2]\nprint(one(), size)",
    },
    "a local spelt like a module's function": {
        "first": "def one(): return 1",
        "main": "from . import first\ndef f(one): return first.one() + one\nprint(f(2))",
    },
    "a module that must go on lacking a name": {
        "first": "def one(): return 1\ndef spare(): return one()",
        "second": "from .first import spare\ndef two(): return spare()",
        "main": "from . import second\nprint(second.two(), hasattr(second, 'one'))",
    },
    "an import in a string": {
        "first": "def one(): return 1",
        "main": "from .first import one\nprint(one(), ';from pkg.first import one')",
    },
}


@pytest.mark.parametrize("modules", HAZARDS.values(), ids=HAZARDS)
def test_a_program_does_what_it_did(modules):
    build_changes_nothing(program(**modules))
