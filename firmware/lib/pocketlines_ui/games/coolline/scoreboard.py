"""The figures around Cool Line's board: progress, the tally, a round's sum and a cycle's end."""

from __future__ import annotations

from pocketlines.coolline.rules import CYCLE, CYCLE_MOVES, PLAYED

from ... import panel
from ...draw.layer import park
from ...draw.theme import ACCENT, DIM, GOOD, TEXT
from .tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.coolline.rules import Rules

    from ...draw.label import Label
    from ...draw.layer import Layer

_COLUMNS = 5
_BANNER_COLUMNS = 10


class Scoreboard:
    """All but the tally go in `passing`. In the text, the font draws `*` as a times sign."""

    def __init__(self, layer: Layer, passing: Layer, game: Rules) -> None:
        self._game = game
        self._inks = layer.theme.inks
        if panel.ROUND_X:
            _caption(passing, panel.ROUND_CAPTION_X, panel.ROUND_CAPTION_Y, b"ROUND")
            self._round = _figure(passing, panel.ROUND_X, panel.ROUND_Y, panel.PROGRESS_FONT)
        _caption(passing, panel.MOVE_CAPTION_X, panel.MOVE_CAPTION_Y, b"MOVE")
        self._move = _figure(passing, panel.MOVE_X, panel.MOVE_Y, panel.PROGRESS_FONT)
        if panel.TALLY_IN_PLAY:
            self._tally = Tally(layer, panel.TALLY_LEFT, panel.TALLY_TOP)

        minor = panel.FACTOR_FONT
        if panel.SUM_CAPTION_X:
            self._caption = _figure(passing, panel.SUM_CAPTION_X, panel.SUM_CAPTION_Y, minor, DIM)
        self._terms = _figure(passing, panel.TERMS_X, panel.TERMS_Y, panel.SUM_FONT)
        self._greened = _figure(passing, panel.GREENED_X, panel.GREENED_Y, minor)
        self._multiplier = _figure(passing, panel.MULTIPLIER_X, panel.MULTIPLIER_Y, minor)
        self._points = _figure(passing, panel.POINTS_X, panel.POINTS_Y, panel.SUM_FONT, ACCENT)
        if panel.LENS_SIZE:
            lenses = layer.theme.sheet("coolline_lens")
            self._lens = passing.grid(lenses, panel.LENS_LEFT, panel.LENS_TOP)

        line = panel.LINE
        x = panel.BOARD_LEFT + panel.BOARD_SIDE // 2
        y = panel.BOARD_TOP + (panel.BOARD_SIDE - line) // 2
        width = _BANNER_COLUMNS * panel.FONT_WIDTH
        banner = layer.card(x - width // 2, y - 1, width, line + 2)
        self._news = banner.label(x, y + panel.BAR_RISE, _BANNER_COLUMNS, ACCENT)
        self._banner = banner.group
        self.lower_banner()

    def draw_progress(self, game: Rules) -> None:
        """The tally has only the moves that are made, even if this game is a trial."""
        if panel.TALLY_IN_PLAY:
            self._tally.draw(self._game)
        if panel.ROUND_X:
            self._round.show(b"#/#", min(game.position[PLAYED] + 1, game.rounds), game.rounds)
        self._move.show(b"-" if game.over else b"#/#", game.position[CYCLE_MOVES] + 1, CYCLE)

    def draw_terms(self, drive: int, aligned: int) -> None:
        """The sum as far as it is known, while the round is played back."""
        if panel.SUM_CAPTION_X:
            self._caption.show(b"ALIGN" if aligned else b"DRIVE")
        self._terms.show(b"#+#" if aligned else b"#", drive, aligned)
        if not drive:
            self._greened.show(b"")
            self._multiplier.show(b"")
            self._points.show(b"")

    def draw_sum(self, game: Rules) -> None:
        """The whole sum of the game's last round, or of a trial of the next."""
        played = game.position[PLAYED]
        if panel.SUM_CAPTION_X:
            self._caption.show(b"" if not played else b"LAST" if game is self._game else b"THIS")
        self._terms.show(b"#+#" if played else b"", game.drive, game.aligned)
        self._greened.show(b"*#" if played else b"", game.greened)
        self._multiplier.show(b"*#" if played else b"", game.multiplier)
        self._multiplier.ink(self._inks[GOOD if game.multiplier > 1 else TEXT])
        points = b"=#" if game.points < 10 ** (_COLUMNS - 1) else b"#"
        self._points.show(points if played else b"", game.points)

    def magnify(self, tile: int) -> None:
        if panel.LENS_SIZE and self._lens[0] != tile:
            self._lens[0] = tile

    def raise_banner(self) -> None:
        self._news.show(b"COMPLETE!" if self._game.multiplier > 1 else b"RESET")
        self._banner.x = 0
        self._banner.hidden = False

    def lower_banner(self) -> None:
        park(self._banner)


def _figure(layer: Layer, x: int, y: int, font: str, ink: int = TEXT) -> Label:
    return layer.label(x, y, _COLUMNS, ink, font=font)


def _caption(layer: Layer, x: int, y: int, word: bytes) -> None:
    _figure(layer, x, y, panel.PROGRESS_FONT, DIM).show(word)
