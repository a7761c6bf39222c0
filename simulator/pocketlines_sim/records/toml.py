"""From a record's text to its TOML table, in a time that grows only in step with its length."""

import re
import tomllib
import unicodedata

from pocketlines_sim.errors import UserError

# A record needs under 100. What makes the parser slow or recurse (dotted keys, nested lists and
# tables, long numbers, countless keys) all has to be written outside quotes.
MOST_BARE_CHARACTERS = 300

# Curly quotes, and dashes of all lengths.
_TYPESET = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2011\u2013\u2014", "''\"\"----")
_ZEROS_BEFORE_SEED = re.compile(r"^([ \t]*seed[ \t]*=[ \t]*)0+(?=\d)", re.IGNORECASE | re.MULTILINE)
# A string that is never closed runs as far as it can, and the parser refuses it.
_UP_TO_BARE = re.compile(
    r"""(?:
        [\s,]++
      | \#[^\n]*+
      | "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}+
      | '{3} (?: [^']++ | '(?!'') )*+ '{0,5}+
      | " (?: [^"\\\n]++ | \\. )*+ "?+
      | ' [^'\n]*+ '?+
    )*+ .""",
    re.VERBOSE | re.DOTALL,
)


def table_of(text: str) -> dict[str, object]:
    text = _ZEROS_BEFORE_SEED.sub(r"\1", _plain(text))  # as a handheld shows it, but TOML forbids
    _refuse_tangles(text)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise UserError(
            f'this is not TOML: {error}; write lines such as game = "lines" and moves = ["a1-c3"]'
        ) from error


def _plain(text: str) -> str:
    """Undo what editors do, such as turning a row's dots into ellipses.

    It goes a character at a time: normalizing a long run of accents takes quadratic time.
    """
    text = text.translate(_TYPESET)
    plain = {ord(letter): unicodedata.normalize("NFKC", letter) for letter in set(text)}
    return text.translate({code: form for code, form in plain.items() if form.isascii()})


def _refuse_tangles(text: str) -> None:
    end = 0
    for _ in range(MOST_BARE_CHARACTERS + 1):
        found = _UP_TO_BARE.match(text, end)
        if not found:
            return
        end = found.end()
    line = text.count("\n", 0, end) + 1
    raise UserError(
        f"by line {line} this has over {MOST_BARE_CHARACTERS} characters outside quotes and "
        "comments, too many for a record; use only a record's keys, with each move in quotes"
    )
