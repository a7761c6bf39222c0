"""Writing an animation a frame at a time. Pillow's `save_all` would hold every frame in memory."""

from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

_COLOURS = 255  # of a frame, which leaves a GIF's last colour for "as it was"
_LEAVE_IN_PLACE = 1  # what becomes of a frame when the next is drawn
_TRAILER = b";"


class GifWriter:
    """Each frame holds only what changed. A picture like the last one just lengthens it."""

    def __init__(self, file: BinaryIO, scale: int = 1) -> None:
        self._file = file
        self._scale = scale
        self._written: Image.Image | None = None
        self._waiting: Image.Image | None = None
        self._waiting_ms = 0

    def add(self, picture: Image.Image, ms: int) -> None:
        """Show an RGB picture for a time. A GIF counts in hundredths of a second."""
        if picture != self._waiting:
            self._flush()
            self._waiting = picture
        self._waiting_ms += ms

    def finish(self) -> None:
        self._flush()
        self._file.write(_TRAILER)

    def _flush(self) -> None:
        picture = self._waiting
        if picture is None:
            return
        if self._written is None:
            canvas = self._enlarged(Image.new("P", picture.size))
            self._file.writelines(GifImagePlugin.getheader(canvas, info={"loop": 0})[0])
            changed = Image.new("L", picture.size, 0xFF)
        else:
            red, green, blue = ImageChops.difference(picture, self._written).split()
            changed = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        box = changed.getbbox()
        assert box, "`add` merges pictures that are alike"
        patch = picture.crop(box).quantize(_COLOURS)
        palette = patch.getpalette() or []
        unchanged = len(palette) // 3
        patch.putpalette([*palette, 0, 0, 0])
        patch.paste(unchanged, mask=changed.crop(box).point([0xFF] + [0] * 0xFF))
        self._file.writelines(
            GifImagePlugin.getdata(
                self._enlarged(patch),
                (box[0] * self._scale, box[1] * self._scale),
                duration=self._waiting_ms,
                disposal=_LEAVE_IN_PLACE,
                transparency=unchanged,
                include_color_table=True,
            )
        )
        self._written = picture
        self._waiting_ms = 0

    def _enlarged(self, picture: Image.Image) -> Image.Image:
        size = (picture.width * self._scale, picture.height * self._scale)
        return picture.resize(size, Image.Resampling.NEAREST)
