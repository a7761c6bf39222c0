"""Records as people type them are read, and wrong ones are refused by name."""

import io
import os
import re
import threading
import tomllib

import pytest

from command import output, refusal
from pocketlines.fields import PRACTICE
from pocketlines_sim import records

EMPTY_ROW = "........."
LINES_BOARD = ["1........", *[EMPTY_ROW] * 3, "....2....", *[EMPTY_ROW] * 4]
COOL_BOARD = [
    "1N 2E 3S 1W 2N",
    "3E 1S 2W 3N 1E",
    "2S 3W .. 1N 2E",
    "3S 1W 2N 3E 1S",
    "2W 3N 1E 2S 3W",
]
NO_LINES = ["".join(str(1 + (2 * row + column) % 7) for column in range(9)) for row in range(9)]
CLEAN = {
    "lines": {"seed": 7, "moves": ["a1-c3", "e5-e9"], "board": LINES_BOARD, "next": "334"},
    "coolline": {"seed": 7, "moves": ["a1", "d4"], "limit": 16, "board": COOL_BOARD},
}


def toml(name, **changes):
    """A game's clean record with some keys changed, or left out for None."""
    keys = {"game": name, **CLEAN[name], **changes}
    text = "".join(f"{key} = {value!r}\n" for key, value in keys.items() if value is not None)
    return text.replace("'", '"')


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "game.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


HABITS = {
    "upper case": str.upper,
    "lower case": str.lower,
    "a BOM": lambda text: "\ufeff" + text,
    "Windows PowerShell's >": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, high byte first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "spaces round values": lambda text: text.replace('"', ' " '),
    "spaces in values": lambda text: text.replace("-", " - ").replace(".", ". "),
    "no spaces": lambda text: text.replace(" ", ""),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "ellipses": lambda text: text.replace("...", "\u2026"),
    "curly quotes": lambda text: re.sub('"(.*?)"', "\u201c\\1\u201d", text),
    "en dashes": lambda text: text.replace("-", "\u2013"),
    "single quotes": lambda text: text.replace('"', "'"),
    "comments": lambda text: "# mine\n\n" + text.replace("\n", "  # naïve\n"),
    "another order": lambda text: "\n".join(reversed(text.splitlines())),
    "a six-digit seed": lambda text: text.replace("seed = 7", "seed = 000007"),
    "titles": lambda text: text.replace("coolline", "Cool Line").replace("lines", "Lines 98"),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", CLEAN)
def test_habits_of_typing_make_no_difference(name, habit, file):
    clean = output("replay", file(toml(name)), "--json")
    assert clean.count("\n") == 3
    assert output("replay", file(HABITS[habit](toml(name))), "--json") == clean


@pytest.mark.parametrize("name", CLEAN)
def test_the_defaults_are_seed_0_and_no_moves(name):
    record = records.parse(f'game = "{name}"')
    assert record.moves == []
    assert record.start.position == records.parse(f'game = "{name}"\nseed = 0').start.position
    assert record.start.position != records.parse(f'game = "{name}"\nseed = 1').start.position


WALLED_IN = ["12.......", "3........", *[EMPTY_ROW] * 7]
ALMOST_FULL = ["." + NO_LINES[0][1:], *NO_LINES[1:]]
MISTAKES = [
    ("", "`game` is missing"),
    ("game = lines", "not TOML"),
    ("game = 1", "`game` must be in quotes"),
    ('game = "chess"', '`game` is "chess"'),
    ('game = "шашки"', '`game` is "шашки"'),
    ('game = "\\u001b[2J"', '`game` is "\\u001b[2j"'),
    ('game = "lines"\nGAME = "lines"', '"game" is given twice'),
    ("moves = " + "[" * 290, "not TOML"),
    (toml("lines", colour=3), 'no key "colour"'),
    (toml("lines", limit=16), 'no key "limit"'),
    (toml("coolline", next="334"), 'no key "next"'),
    (toml("lines") + "[extra]", 'no key "extra"'),
    *((toml("lines", seed=seed), "`seed`") for seed in (-1, 1000000, 1.0, "7", [7])),
    (toml("lines", seed=None) + "seed = true", "`seed`"),
    *((toml("coolline", limit=limit), "`limit`") for limit in (0, 33, "16")),
    (toml("lines", score=-1), "`score`"),
    (toml("lines", draws=1 << 24), "`draws`"),
    ('game = "lines"\nscore = 5', "`score` belongs to a set position"),
    (toml("lines", moves="a1-c3"), "`moves` must be a list"),
    (toml("lines", moves=["a1-c3", 5]), "item 2 of `moves`"),
    *((toml("lines", moves=[move]), "move 1") for move in ("", "a1", "a0-a2", "a1-j1", "a1-a10")),
    (toml("lines", moves=["a1-c3", "a1-b2-c3\n" * 99]), "move 2"),
    (toml("lines", moves=["b1-c3"]), 'move 1, "b1-c3": there is no ball on b1'),
    (toml("lines", moves=["a1-e5"]), "already a ball on e5"),
    (toml("lines", moves=["a1-a1"]), "already a ball on a1"),
    (toml("lines", board=WALLED_IN, moves=["a1-b2"]), "no path"),
    (toml("lines", board=ALMOST_FULL, moves=["b1-a1", "a1-b1"]), 'move 2, "a1-b1": the game is'),
    (toml("coolline", moves=["a1", "a1"]), 'move 2, "a1": a1 is the gap'),
    (toml("coolline", moves=["f1"]), "move 1"),
    (toml("coolline", moves=["a1", "b1"] * 6), "already over"),
    (toml("lines", board=LINES_BOARD[1:]), "`board` has 8 rows"),
    (toml("lines", board="1........"), "`board` must be a list"),
    (toml("lines", board=[*LINES_BOARD[:8], "........"]), "row 9 of `board`"),
    (toml("lines", board=["8........", *LINES_BOARD[1:]]), "row 1 of `board`"),
    (toml("lines", board=[EMPTY_ROW] * 9), "`board` is empty"),
    (toml("lines", board=NO_LINES), "`board` is full"),
    (toml("lines", board=["....3...."] * 9), "`board` already holds a line"),
    (toml("lines", next=None), "`next` is missing"),
    (toml("lines", board=None), "`next` belongs to a set position"),
    *((toml("lines", next=preview), "`next`") for preview in ("33", "3344", "3.4", "338", 334)),
    (toml("coolline", board=[*COOL_BOARD[:4], "2W 3N 1E 2S .."]), "`board` has 2 gaps"),
    (toml("coolline", board=[COOL_BOARD[0]] * 5), "`board` has 0 gaps"),
    (toml("coolline", board=["0N 2E 3S 1W 2N", *COOL_BOARD[1:]]), "row 1 of `board`"),
    (toml("coolline", board=["1N 2E 3S 1W 2", *COOL_BOARD[1:]]), "row 1 of `board`"),
    ("# na\u00efve".encode("cp1252"), "not text in UTF-8"),
]


@pytest.mark.parametrize(("content", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_a_mistake_is_refused_with_its_key_or_move(content, cause, file):
    error = refusal("replay", file(content))
    assert cause in error
    assert "game.toml" in error


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    assert "lost.toml" in refusal("replay", tmp_path / "lost.toml")
    assert str(tmp_path) in refusal("replay", tmp_path)


def test_a_megabyte_is_the_most(file):
    largest = (toml("lines") + "#").ljust(1_000_000, "x")
    assert records.read(file(largest)).moves
    assert "over 1 MB" in refusal("replay", file(largest + "x"))


DEEP = ".".join("a" * 20_000)
TANGLES = {
    "a dotted key": f"{DEEP} = 1",
    "a dotted table": f"[{DEEP}]",
    "a dotted key in an inline table": f"moves = {{{DEEP} = 1}}",
    "a key of quoted parts": '"a" . ' * 10_000 + "a = 1",
    "full-width dots": "a\uff0e" * 20_000 + "a = 1",
    "after a # in quotes": f'moves = ["#", {{{DEEP} = 1}}]',
    "after quotes in a comment": f'# """\n{DEEP} = 1',
    "nested lists": "moves = " + "[" * 200_000,
    "nested tables": "moves = " + "{a=" * 200_000,
    "a long number": "seed = " + "9" * 400_000,
    "accents out of order": "a" + "\u0301\u0316" * 200_000,
}


@pytest.mark.parametrize("tangle", TANGLES)
def test_a_tangle_is_refused_and_the_parser_meets_no_long_key(tangle, file, monkeypatch):
    def loads(text):
        assert all(line.count(".") <= 1 for line in text.split("\n"))
        return parser(text)

    parser = tomllib.loads
    monkeypatch.setattr("tomllib.loads", loads)
    error = refusal("replay", file('game = "lines"\n' + TANGLES[tangle]))
    assert "not TOML" in error or "nested too deeply" in error


def test_comments_strings_and_spaces_are_not_limited():
    padded = toml("lines", next="3 3" + " " * 999 + "4") + f"# {DEEP}" + "\n" * 999
    assert records.parse(padded).text() == records.parse(toml("lines")).text()


@pytest.mark.parametrize("title", ["Lines 98", " LINES98 ", "Cool Line"])
def test_a_title_names_a_game_on_the_command_line(title):
    printed = output("autoplay", title, "--games", 1, "--player", "random")
    assert printed.startswith("Cool Line" if "Cool" in title else "Lines 98")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_huge_file_is_refused_without_reading_to_its_end(tmp_path):
    pipe = tmp_path / "huge.toml"
    os.mkfifo(pipe)
    written = []

    def write():
        with open(pipe, "wb", buffering=0) as file, pytest.raises(BrokenPipeError):
            for _ in range(1000):
                written.append(file.write(b"#" * 100_000))

    writer = threading.Thread(target=write, daemon=True)
    writer.start()
    assert "over 1 MB" in refusal("replay", pipe)
    writer.join()
    assert sum(written) < 3_000_000


def test_a_dash_reads_standard_input(file, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(toml("lines").encode())))
    assert output("replay", "-") == output("replay", file(toml("lines")))


def test_a_record_opens_as_practice():
    assert records.parse('game = "coolline"\nseed = 3').match().flags == PRACTICE
