"""Text that people type, and text that they read."""

import json
import re

_LONGEST_QUOTE = 30


def decoded(content: bytes, errors: str = "strict") -> str:
    """A file's text, in UTF-8 or UTF-16, with any byte order mark and line ends."""
    return re.sub("\r\n?", "\n", content.decode(json.detect_encoding(content), errors))


def squeezed(text: str) -> str:
    """Text without what makes no difference: letter case and spaces."""
    return "".join(text.split()).lower()


def quoted(text: str) -> str:
    """The user's own text, fit for a one-line message."""
    shown = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return json.dumps(shown, ensure_ascii=not shown.isprintable())


def counted(number: int, noun: str) -> str:
    """As in `1 move` and `2 moves`."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
