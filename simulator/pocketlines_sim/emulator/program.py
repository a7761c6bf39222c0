"""code.py, running in a thread that takes turns with the host: it hands back at each sleep."""

import queue
import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from pocketlines_sim.emulator import displays
from pocketlines_sim.emulator.filesystem import Filesystem
from pocketlines_sim.emulator.interpreter import Interpreter
from pocketlines_sim.emulator.machine import Machine
from pocketlines_sim.emulator.modules import Reload, built_in
from pocketlines_sim.hardware.power import PowerCut

_CODE = "/code.py"
_BOOT = "/boot.txt"  # it runs before USB starts
_OWNERS_BOOT = "/boot.py"  # which would run in its place, and isn't emulated
_SHORTEST_FRAME_MS = 1  # or a program that never rests would stop the clock


class Program:
    interpreter: Interpreter

    def __init__(
        self, machine: Machine, places: Mapping[str, Path], settings: Mapping[str, str | int]
    ) -> None:
        self.running = True
        self._machine = machine
        self._places = places
        self._settings = settings
        self._interruption: BaseException | None = None
        self._escaped: BaseException | None = None
        # The flag alone says whose turn it is, and the bells only wake a thread to look at it.
        # So Ctrl-C may cut the host short at any line, and its next `resume` still works.
        self._programs_turn = False
        self._programs_bell: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._hosts_bell: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._carry_on: Callable[[], bool] = bool
        displays.switch_on(machine)
        self._thread = threading.Thread(target=self._run, name="code.py", daemon=True)
        self._thread.start()

    def resume(self, carry_on: Callable[[], bool] = bool) -> None:
        """Run to the first sleep at which `carry_on()` is false, or to the end.

        What escapes from code.py is raised here.
        """
        self._carry_on = carry_on
        self._programs_turn = True
        self._programs_bell.put(None)
        while self._programs_turn and self.running:
            self._hosts_bell.get()
        escaped, self._escaped = self._escaped, None
        if escaped and escaped is not self._interruption:
            raise escaped

    def interrupt(self, exception: BaseException) -> None:
        """Raise an exception from the program's sleeps until it ends."""
        self._interruption = exception
        while self.running:
            self.resume()

    def _await_turn(self) -> None:
        while not self._programs_turn:
            self._programs_bell.get()

    def _run(self) -> None:
        self._await_turn()
        try:
            while self._run_until_reset():
                self._machine.start_again()
                displays.switch_on(self._machine)
        except BaseException as escaped:
            self._escaped = escaped
        self._machine.sound(0, 0)
        self._machine.end_frame()
        self.running = False
        self._hosts_bell.put(None)

    def _run_until_reset(self) -> bool:
        """Returns whether the chip is to start again. Once the host has interrupted, it isn't."""
        machine = self._machine
        files = Filesystem(self._places, machine)
        try:
            if files.locate(_BOOT) and not files.locate(_OWNERS_BOOT):
                self._run_once(_BOOT)
            machine.start_usb()
            while self._run_once(_CODE):
                machine.reloaded = True
        except PowerCut:
            if not machine.resetting:
                raise
        return machine.resetting and not self._interruption

    def _run_once(self, path: str) -> bool:
        """Returns whether the program asked for a reload."""
        machine = self._machine
        machine.reset()
        files = Filesystem(self._places, machine)
        modules = built_in(machine, files, self._settings, self._sleep)
        self.interpreter = Interpreter(modules, files, machine.model.reduced)
        try:
            self.interpreter.run(path)
        except Reload:
            return True
        finally:
            machine.circuitpy.end_program()
        return False

    def _sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        machine = self._machine
        if machine.display and machine.display.auto_refresh:
            machine.display.refresh()
        machine.clock.now_ms += max(round(seconds * 1000), _SHORTEST_FRAME_MS)
        if threading.current_thread() is not self._thread:
            return  # the host has called into device code, and has no turn to give
        machine.end_frame()
        if not self._carry_on():  # changing threads costs more than most frames do
            self._programs_turn = False
            self._hosts_bell.put(None)
            self._await_turn()
        if self._interruption:
            raise self._interruption
