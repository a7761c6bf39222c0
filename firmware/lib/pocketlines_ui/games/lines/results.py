"""What a finished game of Lines 98 is set beside."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.history import History

AVERAGES = (1, 99, 1465)  # docs/coach.md has the method


def remark(history: History) -> str:
    return ""
