"""Playing from a script of keys, with no window."""

from pathlib import Path

from PIL import Image

from pocketlines_sim.errors import UserError
from pocketlines_sim.player.session import Session


def play(session: Session, script: str, screenshot: Path | None) -> None:
    device = session.device
    device.settle()
    device.keys(script)
    device.settle()
    session.require_alive()
    if screenshot:
        picture = device.picture() if device.brightness else Image.new("RGB", device.model.size)
        write_screenshot(picture, screenshot)
    session.show_console()


def write_screenshot(picture: Image.Image, path: Path) -> None:
    try:
        picture.save(path, "PNG")
    except OSError as error:
        raise UserError(
            f"can't write {path}: {error.strerror}; use a folder that can be written to"
        ) from error
