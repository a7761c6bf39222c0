"""An emulated Pico that runs a real CircuitPython. It lives in a Node process."""

import json
import subprocess
from base64 import b64decode, b64encode

from pocketlines_sim.errors import UserError

from . import packages


class Pico:
    """Made with a firmware's bytes, it has formatted its drive, and is switched off.

    `free_bytes` is the heap that a small code.py starts with.
    """

    def __init__(self, firmware):
        packages.install_emulator()
        rom = packages.boot_rom()
        self._node = subprocess.Popen(
            ["node", packages.EMULATOR / "main.mjs"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            encoding="utf-8",
        )
        facts = self.order("meet", bootRom=rom, image=_text(firmware))
        self.board, self.version = facts["board"], facts["version"]
        self.free_bytes, self.drive_address = facts["freeBytes"], facts["driveAddress"]
        self._formatted = self.flash

    def order(self, name, **given):
        """emulator/main.mjs has the orders."""
        print(json.dumps([name, given]), file=self._node.stdin, flush=True)
        reply = json.loads(self._node.stdout.readline() or '{"error": "Node has ended"}')
        if "error" in reply:
            raise UserError(
                f"the emulator stopped: {reply['error']}; try an official 9 or 10 build"
            )
        return reply["answer"]

    @property
    def flash(self):
        return b64decode(self.order("readFlash"))

    @flash.setter
    def flash(self, image):
        self.order("writeFlash", image=_text(image))

    def install(self, files):
        """Copy files to a drive that has just been formatted, with blank nvm."""
        self.flash = self._formatted
        self.order("copy", files={path: _text(data) for path, data in files.items()})

    def close(self):
        self._node.communicate()


def _text(data):
    return b64encode(data).decode()
