"""The art of a game that has none of its own yet."""

from dataclasses import dataclass

from pocketlines_sim.art import marks
from pocketlines_sim.art.balls import CELL, COLOURS
from pocketlines_sim.art.boxes import Layout
from pocketlines_sim.art.frame import Frame
from pocketlines_sim.art.lettering import FONTS
from pocketlines_sim.art.page import Page
from pocketlines_sim.art.picture import BLACK, WHITE, Picture, blank, mix, stamp, stamp_middle
from pocketlines_sim.art.sheets import Sheet


@dataclass(frozen=True)
class PlainArt:
    """Pieces: an empty cell, then 1 to 9. Marks: none, cursor, hint, refused."""

    name: str
    side: int

    def extent(self, page: Page, room: int) -> int:
        return room // self.side * self.side

    def lay_out(self, frame: Frame) -> Layout:
        return Layout()

    def sheets(self, frame: Frame, layout: Layout) -> dict[str, Sheet]:
        pitch, mono = self.extent(frame.page, frame.board.width) // self.side, frame.page.mono
        overlays = [
            blank(pitch, pitch),
            marks.frame(pitch, 1, WHITE),
            marks.frame(pitch, 2, WHITE if mono else marks.HINT),
            marks.cross(pitch, WHITE),
        ]
        return {
            self.name: Sheet(_pieces(pitch, mono)),
            f"{self.name}_marks": Sheet(overlays),
            f"{self.name}_mini": Sheet(_pieces(frame.mini // self.side, mono)),
        }


def _pieces(pitch: int, mono: bool) -> list[Picture]:
    font = next((font for font in FONTS if font.height < pitch), None)
    tiles = []
    for number, numeral in enumerate(" 123456789"):
        floor = mix(COLOURS[(number - 1) % len(COLOURS)], BLACK, 0.4) if number else CELL
        tile = stamp(
            blank(pitch, pitch, BLACK), blank(pitch - 1, pitch - 1, BLACK if mono else floor)
        )
        tiles.append(stamp_middle(tile, font.write(numeral, smooth=False)[0]) if font else tile)
    return tiles
