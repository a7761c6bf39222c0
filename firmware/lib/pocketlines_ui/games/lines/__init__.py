"""Lines 98 on screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...screens.seams import Cover, Guide, Results, ViewModule
    from . import cover, guide, results, view

    _DECLARED: tuple[Cover, Guide, Results, ViewModule] = (cover, guide, results, view)
