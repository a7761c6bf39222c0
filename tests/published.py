"""Putting a table that has just been measured in docs/performance.md."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs" / "performance.md"


def publish(table):
    """It takes the place of the one with the same first line."""
    heading = re.escape(table.partition("\n")[0])
    text, count = re.subn(rf"{heading}(\n\|.*)+", lambda _: table, PAGE.read_text("utf-8"))
    assert count == 1, f"{PAGE} has no such table"
    PAGE.write_text(text, "utf-8")
