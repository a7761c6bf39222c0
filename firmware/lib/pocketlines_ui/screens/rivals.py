"""Two saves, the handheld's and the card's. Neither is written over until the player chooses."""

from __future__ import annotations

from pocketlines.catalogue import TITLES
from pocketlines.envelope import FORMAT_VERSION
from pocketlines.save import Save

from .. import panel
from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.prose import wrap, write
from ..draw.theme import DIM, TEXT
from ..system.power import AWAKE
from ..system.saving import card
from ..system.saving.overview import overview_of
from ..system.saving.rivalry import merge
from ..system.saving.store import read, usable
from ..system.saving.writing import replace
from .page import BOTTOM, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.envelope import Frame

    from ..draw.menu import Item
    from .seams import Host

_FIGURE_COLUMNS = 6
_NOTE = "All bests are kept."


class Rivals(Page):
    """A column for each save, and two rows for each game: its score, and its best."""

    restful = False

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        host.autosave.write()
        host.autosave.trouble = 0
        self.add_heading("Two saves", note="Here  Card")
        ours = read(host.autosave)
        frame = self._on_card()
        self._checksum = frame and frame.checksum()
        items: list[Item] = [
            ("Decide later", host.close),  # first, since A at power-on is a habit
            ("Keep this one's", lambda: self._choose(False)),
            ("Take the card's", lambda: self._choose(True)),
        ]
        rows: list[tuple[str, str, str]] = []
        theirs = Save(frame.payload() if frame else b"")
        for number, title in enumerate(TITLES):
            here, there = [_figures(save, number) for save in (ours, theirs)]
            rows += (title, here[0], there[0]), (" best", here[1], there[1])

        y = panel.BODY
        right = panel.WIDTH - panel.MARGIN
        pitch = _FIGURE_COLUMNS * panel.FONT_WIDTH
        for name, here_text, card_text in rows:
            self.layer.text(panel.MARGIN, y, name[: panel.COLUMNS - 11], DIM, FLUSH_LEFT)
            self.layer.text(right - pitch, y, here_text, TEXT, FLUSH_RIGHT)
            self.layer.text(right, y, card_text, TEXT, FLUSH_RIGHT)
            y += panel.LINE
        note = wrap(self.layer, _NOTE)
        if y + (len(note) + 1) * panel.LINE + len(items) * panel.ROW <= BOTTOM:
            y = write(self.layer, y + panel.LINE // 2, note, DIM) + panel.LINE // 2
        self.add_menu(items, y)

    def _on_card(self) -> Frame | None:
        slot = self.host.handheld.card
        frame = card.newest(slot().read(), self.host.autosave) if slot else None
        return frame if frame and frame.version <= FORMAT_VERSION else None

    def _choose(self, from_card: bool) -> None:
        host = self.host
        state = host.autosave
        frame = self._on_card()
        if frame and frame.checksum() == self._checksum:  # or else the card has been changed
            kept = read(state)
            other = Save(frame.payload())
            if from_card:
                kept, other = other, kept
            merge(kept, other)
            state.checksum = frame.checksum()  # which makes it ours to write over
            state.sequence = max(state.sequence, frame.sequence)
            del frame, other  # to make room
            host.settings[:] = usable(kept.settings)
            replace(state, kept)
            host.power.enter(AWAKE)
        host.go("title")


def _figures(save: Save, number: int) -> tuple[str, str]:
    overview = overview_of(save, number)
    best = overview.clean or overview.assisted
    return str(overview.score) if overview.started else "-", str(best[0][0]) if best else "-"
