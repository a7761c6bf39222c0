"""From a record's text to its TOML table, in a time that grows only in step with its length."""

import re
import tomllib
import unicodedata

from pocketlines_sim.errors import UserError

# Curly quotes, and dashes of all lengths.
_TYPESET = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2011\u2013\u2014", "''\"\"----")
_ZEROS_BEFORE_SEED = re.compile(r"^([ \t]*seed[ \t]*=[ \t]*)0+(?=\d)", re.IGNORECASE | re.MULTILINE)
# The parser's time grows with the square of a dotted key's length, and a record has no such key. So
# it sees only each line's first dot. This noncharacter, legal only in strings and comments, stands
# for the rest.
_DOT = "\uffff"


def table_of(text: str) -> dict[str, object]:
    text = _ZEROS_BEFORE_SEED.sub(r"\1", _plain(text))  # as a handheld shows it, but TOML forbids
    lines = (line.replace(".", _DOT).replace(_DOT, ".", 1) for line in text.split("\n"))
    try:
        return {key: _dotted(value) for key, value in tomllib.loads("\n".join(lines)).items()}
    except RecursionError as error:
        raise UserError(
            "this is nested too deeply for a record; use only a record's keys"
        ) from error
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


def _dotted(value: object) -> object:
    if isinstance(value, list):
        return [_dotted(item) for item in value]
    return value.replace(_DOT, ".") if isinstance(value, str) else value
