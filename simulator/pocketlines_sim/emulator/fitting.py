"""Which board to emulate, given a board's ID, a panel, or both."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pocketlines_sim.build import installed, target
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.build.target import Target
from pocketlines_sim.emulator.models import MODELS, Model, generic, with_hat
from pocketlines_sim.errors import UserError

Settings = Mapping[str, str | int]

_USUAL = "pygamer"
_USUAL_WITH_TOUCH = "pyportal"


@dataclass(frozen=True)
class Fitted:
    """The hardware, what its drive is built for, and its settings.toml."""

    model: Model
    target: Target
    settings: Settings

    @property
    def board_id(self) -> str:
        return self.target.board_id or installed.GENERIC


def fit(
    board_id: str | None = None,
    panel: Panel | str | None = None,
    settings: Settings | None = None,
    wiring: Mapping[str, str] | None = None,
) -> Fitted:
    """A Pico with the hat's panel wears the hat, and a panel with touch is a PyPortal's.

    Without `settings`, the generic board gets those that name its eight buttons.
    """
    panel = Panel.parse(panel) if isinstance(panel, str) else panel
    if not panel or board_id in MODELS:
        fitted = _listed(board_id or _USUAL, panel, settings or {})
    elif panel.touch:
        model = replace(MODELS[_USUAL_WITH_TOUCH], size=(panel.width, panel.height))
        fitted = Fitted(model, Target(_USUAL_WITH_TOUCH, _USUAL_WITH_TOUCH, panel), settings or {})
    else:
        model = generic((panel.width, panel.height), panel.mono)
        if settings is None:
            settings = {f"POCKETLINES_{key.upper()}": pin for key, pin in model.wiring.items()}
        fitted = Fitted(model, target.choose(None, panel, board_id or ""), settings)
    model = replace(fitted.model, wiring={**fitted.model.wiring, **(wiring or {})})
    return replace(fitted, model=model)


def _listed(board_id: str, panel: Panel | None, settings: Settings) -> Fitted:
    if board_id not in MODELS:
        raise UserError(f"{board_id} is not emulated; see `pocketlines boards`, or give --panel")
    model = MODELS[board_id]
    if model.display == "oled":
        hatted = with_hat(model)
        if panel and (panel.width, panel.height) == hatted.size:
            settings = {installed.HAT_SETTING: installed.HAT, **settings}
        if installed.has_hat(settings):
            model = hatted
            panel = panel or Panel(*hatted.size)
    return Fitted(model, target.choose(board_id, panel), settings)
