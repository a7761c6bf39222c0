"""A PyPortal's resistive touch screen: two plates, each with a wire at either end."""

from collections.abc import Callable

_PLATES = (("touch_yd", "touch_yu"), ("touch_xl", "touch_xr"))  # along the display's x, then y
_SPANS = ((5200, 59000), (5800, 57000))  # of the 16-bit scale, the part that lies over the display
_FULL_SCALE = 0xFFFF


def level(
    wire: str,
    finger: tuple[int, int] | None,
    size: tuple[int, int],
    driven: Callable[[str], bool | None],
) -> float | None:
    """The voltage on a wire as a fraction of the supply, or None if it floats.

    `finger` is on a pixel of a display of that `size`. `driven` tells
    the level that a wire is held at.
    """
    ends = {
        axis: (driven(plate[0]), driven(plate[1]))
        for axis, plate in enumerate(_PLATES)
        if finger or wire in plate
    }
    levels = []
    for axis, (near, far) in ends.items():
        if near is not None and far is not None:
            first, last = _SPANS[axis]
            place = (finger[axis] + 0.5) / size[axis] if finger else 0.5
            along = (first + place * (last - first)) / _FULL_SCALE
            levels.append(near + (far - near) * along)
        elif near is not None or far is not None:
            levels.append(float(bool(near or far)))
    return sum(levels) / len(levels) if levels else None
