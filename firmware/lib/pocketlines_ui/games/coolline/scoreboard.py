"""The figures around Cool Line's board: progress, a round's sum, and the end of a cycle."""

from __future__ import annotations

from pocketlines.coolline.rules import CYCLE, CYCLE_MOVES, PLAYED

from ... import panel
from ...draw.theme import ACCENT, DIM, GOOD, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.coolline.rules import Rules

    from ...draw.label import Label
    from ...draw.layer import Layer

_COLUMNS = 5
_BANNER_COLUMNS = 10


class Scoreboard:
    """In its text, the font draws `*` as a times sign."""

    def __init__(self, layer: Layer, game: Rules) -> None:
        self._game = game
        self._inks = layer.theme.inks
        self._round = _stat(layer, "ROUND", panel.STATS[1])
        self._move = _stat(layer, "MOVE", panel.STATS[2])
        x, y = panel.SUM
        line = panel.LINE
        self._caption = panel.SUM_CAPTION and layer.label(x, panel.SUM_CAPTION, _COLUMNS, DIM)
        self._terms = layer.label(x, y, _COLUMNS)
        self._greened = layer.label(x, y + line, _COLUMNS)
        self._multiplier = layer.label(x, y + 2 * line, _COLUMNS)
        self._points = layer.label(x, y + 3 * line, _COLUMNS, ACCENT)
        self._lens = None
        if panel.LENS:
            sheet = layer.theme.sheet("coolline_lens")
            self._lens = layer.grid(sheet, panel.LENS[0] - sheet.width // 2, panel.LENS[1])

        left, top, side = panel.BOARD
        x = left + side // 2
        y = top + (side - line) // 2
        width = _BANNER_COLUMNS * layer.theme.font.width
        banner = layer.part()
        banner.card(x - width // 2, y - 1, width, line + 2)
        self._news = banner.label(x, y + panel.BAR_RISE, _BANNER_COLUMNS, ACCENT)
        self._banner = banner.group
        self.lower_banner()

    def draw_progress(self) -> None:
        game = self._game
        self._round.show(b"#/#", min(game.position[PLAYED] + 1, game.rounds), game.rounds)
        self._move.show(b"-" if game.over else b"#/#", game.position[CYCLE_MOVES] + 1, CYCLE)

    def draw_terms(self, drive: int, aligned: int) -> None:
        """The sum as far as it is known, while the round is played back."""
        if self._caption:
            self._caption.show(b"ALIGN" if aligned else b"DRIVE")
        self._terms.show(b"#+#" if aligned else b"#", drive, aligned)
        if not drive:
            self._greened.show(b"")
            self._multiplier.show(b"")
            self._points.show(b"")

    def draw_sum(self, game: Rules) -> None:
        """The whole sum of the game's last round, or of a trial of the next."""
        played = game.position[PLAYED]
        if self._caption:
            self._caption.show(b"" if not played else b"LAST" if game is self._game else b"THIS")
        self._terms.show(b"#+#" if played else b"", game.drive, game.aligned)
        self._greened.show(b"*#" if played else b"", game.greened)
        self._multiplier.show(b"*#" if played else b"", game.multiplier)
        self._multiplier.ink(self._inks[GOOD if game.multiplier > 1 else TEXT])
        points = b"=#" if game.points < 10 ** (_COLUMNS - 1) else b"#"
        self._points.show(points if played else b"", game.points)

    def magnify(self, tile: int) -> None:
        if self._lens and self._lens[0] != tile:
            self._lens[0] = tile

    def raise_banner(self) -> None:
        self._news.show(b"COMPLETE!" if self._game.multiplier > 1 else b"RESET")
        self._banner.hidden = False

    def lower_banner(self) -> None:
        self._banner.hidden = True


def _stat(layer: Layer, caption: str, places: tuple[int, int, int, int]) -> Label:
    layer.text(places[0], places[1], caption, DIM)
    return layer.label(places[2], places[3], _COLUMNS)
