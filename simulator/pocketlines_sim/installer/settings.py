"""What a drive's settings.toml means for an install."""

from pathlib import Path

from pocketlines_sim import fat, settings_file
from pocketlines_sim.build import board_files, installed
from pocketlines_sim.build.installed import HAT, HAT_SETTING
from pocketlines_sim.build.target import Target
from pocketlines_sim.errors import UserError
from pocketlines_sim.settings_file import Line


def wears_hat(drive: Path) -> bool:
    """Refuses a line that the board would read in any other way, since it decides the art."""
    lines = [line for line in _lines(drive) if line.name == HAT_SETTING]
    for line in lines:
        if line.fault:
            raise UserError(_said(drive, line, line.fault))
        if line.value.strip().upper() not in ("", "NONE", HAT.upper()):
            raise UserError(
                _said(drive, line, f'names no hat that we know; write "{HAT}" or "none"')
            )
    return bool(lines) and installed.has_hat({HAT_SETTING: lines[0].value})


def check(drive: Path, target: Target) -> list[str]:
    """Returns what the owner should mend."""
    warnings = [_said(drive, line, line.fault) for line in _lines(drive) if line.fault]
    if target.board_file in board_files.sizes():
        hat_panel = board_files.facts(target.board_file).hat_panel
        if hat_panel and wears_hat(drive) != (target.panel == hat_panel):
            value = HAT if target.panel == hat_panel else "none"
            warnings.append(
                f"{settings_file.NAME} sets the board up for another panel than --panel; "
                f'put {HAT_SETTING} = "{value}" in it'
            )
    return warnings


def _lines(drive: Path) -> list[Line]:
    return list(settings_file.our_lines(fat.read(drive, settings_file.NAME) or b""))


def _said(drive: Path, line: Line, fault: str) -> str:
    return f"{drive / settings_file.NAME}, line {line.number}: {line.name} {fault}"
