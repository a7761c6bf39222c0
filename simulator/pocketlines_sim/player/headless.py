"""Playing from a script of keys, with no window."""

import io
from pathlib import Path

from PIL import Image

from pocketlines_sim import outputs
from pocketlines_sim.device import parse_keys
from pocketlines_sim.player.session import Session
from pocketlines_sim.player.signals import EndRequest

_SLICE_MS = 1000  # of a long wait, between looks at whether to go on


def play(session: Session, script: str, screenshot: Path | None, end: EndRequest) -> None:
    device = session.device

    def wait(ms: float) -> None:
        end_ms = device.clock.now_ms + ms
        while True:
            device.wait(min(end_ms - device.clock.now_ms, _SLICE_MS))
            session.store()
            if device.clock.now_ms >= end_ms or end.asked or not device.running:
                return

    device.settle()
    session.store()
    for key, ms in parse_keys(script, device.model):
        if key == "wait":
            wait(ms)
        else:
            device.down(key)
            wait(ms)
            device.up(key)
            device.step()
        session.store()
        if end.asked:
            return
    device.settle()
    session.require_alive()
    if screenshot:
        picture = device.picture() if device.brightness else Image.new("RGB", device.model.size)
        write_screenshot(picture, screenshot)
    session.show_console()


def write_screenshot(picture: Image.Image, path: Path) -> None:
    png = io.BytesIO()
    picture.save(png, "PNG", optimize=True)
    outputs.write(path, png.getvalue(), outputs.PNG)
