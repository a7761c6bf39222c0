"""The type checker holds the seams between parts that are loaded by name."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
UI = "firmware/lib/pocketlines_ui"

# A mistake, as a change to one file, and what mypy must say of it.
PLANTED = {
    "a misspelt screen name": (
        (f"{UI}/screens/title.py", 'open("settings")', 'open("setings")'),
        r"title\.py.*(No overload variant|incompatible type).*",
    ),
    "a layout attribute that doesn't exist": (
        (f"{UI}/screens/page.py", "panel.BODY", "panel.BODDY"),
        r'page\.py.*no attribute "BODDY"',
    ),
    "a hint class without step": (
        ("engine/pocketlines/coolline/hint.py", "def step(", "def stride("),
        r"coolline.view\.py.*Incompatible return value",
    ),
    "a view whose choose has the wrong signature": (
        (f"{UI}/games/lines/view.py", "def choose(self)", "def choose(self, key: int)"),
        r'lines.view\.py.*Signature of "choose" incompatible',
    ),
    "a Rules without deal": (
        ("engine/pocketlines/lines/rules.py", "def deal(", "def shuffle("),
        r'lines.view\.py.*abstract attribute "deal"',
    ),
    "a guide without pages": (
        (f"{UI}/games/lines/guide.py", "PAGES", "LEAVES"),
        r"lines.__init__\.py.*Incompatible types",
    ),
}


def test_mypy_finds_each_planted_mistake(tmp_path):
    for root in ("engine", "firmware", "boards"):
        shutil.copytree(ROOT / root, tmp_path / root, ignore=shutil.ignore_patterns("__pycache__"))
    for (path, right, wrong), _ in PLANTED.values():
        text = (tmp_path / path).read_text("utf-8")
        assert right in text
        (tmp_path / path).write_text(text.replace(right, wrong), "utf-8")
    (tmp_path / "mypy.ini").write_text(
        "[mypy]\nstrict = True\nmypy_path = engine, firmware/lib, boards\n"
    )
    command = [sys.executable, "-E", "-m", "mypy", "firmware"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert [name for name, (_, error) in PLANTED.items() if not re.search(error, said)] == [], said


def parameters(function, skipped):
    """The name, the type and whether there is a default, of each parameter after the first few."""
    all_of_them = [*function.args.posonlyargs, *function.args.args]
    required = len(all_of_them) - len(function.args.defaults)
    return [
        (each.arg, ast.unparse(each.annotation).removesuffix(" | None"), place >= required)
        for place, each in enumerate(all_of_them)
        if place >= skipped
    ]


def constructor(name):
    """The `__init__` of the screen with this name, or else of the one that it builds on."""
    module = ast.parse((ROOT / UI / "screens" / f"{name}.py").read_text("utf-8"))
    (screen,) = [each for each in module.body if isinstance(each, ast.ClassDef)]
    own = [each for each in screen.body if getattr(each, "name", "") == "__init__"]
    return own[0] if own else constructor(screen.bases[0].id.lower())


def test_each_declared_screen_exists_and_takes_what_is_declared():
    declared = []
    for node in ast.walk(ast.parse((ROOT / UI / "screens/seams.pyi").read_text("utf-8"))):
        if isinstance(node, ast.FunctionDef) and node.name in ("open", "go"):
            for name in re.findall(r"'(\w+)'", ast.unparse(node.args.posonlyargs[1].annotation)):
                declared.append((name, parameters(node, 2)))
    declared = [(name, given) for name, given in declared if name != "own"]
    assert len(declared) >= 15

    for name, given in declared:
        taken = parameters(constructor(name), 2)
        taken, left_out = taken[: len(given)], taken[len(given) :]
        assert all(has for *_, has in left_out), name
        assert [each[:2] for each in given] == [each[:2] for each in taken], name
        assert all(
            has or not may_omit for (*_, may_omit), (*_, has) in zip(given, taken, strict=True)
        )
