"""What a screen may ask of the app, and what the screens ask of a game.

Only the type checker reads this, so it costs a board nothing. Screens and games are loaded by
name, and these declarations hold both ends to the same terms.
"""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol, TypeAlias, overload

from pocketlines.history import History
from pocketlines.match import Match
from pocketlines_boards.handheld import Handheld

from ..draw.layer import Layer
from ..draw.menu import Item
from ..draw.theme import Theme
from ..draw.view import View
from ..saving.autosave import Autosave
from ..saving.saved_games import Overview
from ..system.keys import Keys
from ..system.power import Power
from ..system.sound import Sound

class Host(Protocol):
    """The app, as a screen sees it. A screen's name is its module's, and its arguments follow."""

    @property
    def handheld(self) -> Handheld: ...
    @property
    def theme(self) -> Theme: ...
    @property
    def settings(self) -> bytearray: ...
    @property
    def autosave(self) -> Autosave: ...
    @property
    def keys(self) -> Keys: ...
    @property
    def sound(self) -> Sound: ...
    @property
    def power(self) -> Power: ...
    @property
    def worst_frame_ms(self) -> int: ...
    @property
    def move_bytes(self) -> int: ...
    def acknowledge(self) -> None:
        """Call it before work that may hold up a press for 200 ms. `open` and `go` do."""

    def note_move(self, allocated_bytes: int) -> None: ...

    # Show a screen above the present one, until it calls `close`.
    @overload
    def open(self, name: Literal["settings", "diagnostics"], /) -> None: ...
    @overload
    def open(self, name: Literal["game_menu", "help", "scores"], number: int, /) -> None: ...
    @overload
    def open(
        self, name: Literal["pause", "more", "ending"], play: Sitting, lit: int, /
    ) -> None: ...
    @overload
    def open(self, name: Literal["open_page"], play: Sitting, role: int, /) -> None: ...
    @overload
    def open(self, name: Literal["comparison"], play: Sitting, /) -> None: ...
    @overload
    def open(self, name: Literal["result"], play: Sitting, summary: bool, /) -> None: ...
    @overload
    def open(self, name: Literal["rewind"], play: Sitting, back: bool, /) -> None: ...
    @overload
    def open(self, name: Literal["record"], history: History, /) -> None: ...
    @overload
    def open(
        self, name: Literal["dialog"], text: str, choices: list[Item] = ..., escape: int = ..., /
    ) -> None: ...
    @overload
    def open(
        self,
        name: Literal["number"],
        heading: str,
        note: str,
        lowest: int,
        value: int,
        highest: int,
        given: Callable[[int], None],
        /,
    ) -> None: ...

    # "own" stands for a screen in a game's own package. It gets the game's number first.
    @overload
    def open(self, name: Literal["own"], screen: str, number: int, /, *more: object) -> None: ...
    def close(self) -> None: ...

    # Leave every screen, and the game in play, for another.
    @overload
    def go(self, name: Literal["title"], /) -> None: ...
    @overload
    def go(
        self,
        name: Literal["play", "demo"],
        number: int,
        seed: int | None = ...,
        option: int = ...,
        /,
    ) -> None: ...
    @overload
    def go(self, name: Literal["own"], screen: str, number: int, /, *more: int) -> None: ...

class Sitting(Protocol):
    """A game in play, as the menus over it see it."""

    @property
    def number(self) -> int: ...
    @property
    def match(self) -> Match: ...
    @property
    def view(self) -> View: ...
    @property
    def place(self) -> int: ...
    @property
    def assisted(self) -> bool: ...
    @property
    def option(self) -> int: ...
    @property
    def last_role(self) -> int: ...
    def remember(self, role: int) -> None: ...
    def deal(self, seed: int) -> None: ...
    def show_result(self, summary: bool = ...) -> None: ...
    def rewind(self, back: bool) -> None: ...
    def press(self, key: int) -> None: ...
    def think(self) -> None: ...
    def pause(self, lit: int = ...) -> None: ...

# A game's four modules. Its `__init__.py` has the type checker hold them to these.

class ViewModule(Protocol):
    def make_view(self, layer: Layer, settings: bytearray, sound: Sound) -> View: ...

class Cover(Protocol):
    """What the menus show and offer of a game, without loading it."""

    @property
    def OPTION(self) -> tuple[str, int, int] | None:
        """The rule that a practice game may change: its name, its usual and its highest value."""

    @property
    def LESSON(self) -> str:
        """Its own screen that teaches it, or "". That may be given a seed and an option to play."""

    @property
    def PUZZLES(self) -> str:
        """Its own screen that lists its puzzles, or ""."""

    @property
    def SIDE(self) -> int: ...
    def thumbnail(self, saved: Overview, in_play: Match | None) -> list[int]:
        """A tile of the small sheet for each cell: of the saved game, or with none, of a sample."""

class Results(Protocol):
    @property
    def AVERAGES(self) -> tuple[int, int, int]:
        """The mean scores of the random player, the greedy player and the hint."""

    def remark(self, history: History) -> str:
        """A few words on a finished game, or none."""

# A heading, a text, and the pieces and the marks of a picture.
HelpPage: TypeAlias = tuple[str, str, Sequence[int], Sequence[int]]

class Guide(Protocol):
    """A game's help. `prose.name_controls` fills in its texts."""

    @property
    def PAGES(self) -> tuple[HelpPage, ...]: ...
    @property
    def A_DOES(self) -> str: ...
    @property
    def B_DOES(self) -> str: ...
    @property
    def TAPS(self) -> str:
        """How to make a move by touch."""
