"""Lines 98 on screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...screens.seams import Cover, Guide, ViewModule
    from . import cover, guide, view

    _DECLARED: tuple[Cover, Guide, ViewModule] = (cover, guide, view)
