"""The games: each one's name, which is also that of its folders, and its title."""

from __future__ import annotations

# A game's place in this list is its number in a save: add to the end, and never reorder.
GAMES = (
    ("lines", "Lines 98"),
    ("coolline", "Cool Line"),
)
NAMES = tuple(name for name, _ in GAMES)
TITLES = tuple(title for _, title in GAMES)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .loading import Loan as Loan
    from .loading import load as load
    from .loading import part as part
else:

    def __getattr__(name):
        """These three are public here, and take no RAM until a program asks for one."""
        if name not in ("Loan", "load", "part"):
            raise AttributeError(name)
        from . import loading

        return getattr(loading, name)
