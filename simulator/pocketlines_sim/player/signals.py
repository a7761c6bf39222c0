"""Hearing every request to end the program, so that it ends between two writes and not in one."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Iterator
from types import FrameType

# No system has them all. The last three warn of a limit or a batch job's end, and then kill.
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK", "SIGXCPU", "SIGUSR1", "SIGUSR2")
_SIGNALLED = 128  # a shell's exit status for a signal is this plus its number
_OUTPUTS = (1, 2)


class EndRequest:
    """A request is only noted, because an exception could land in the middle of a save."""

    def __init__(self) -> None:
        self.signal = 0

    @property
    def asked(self) -> bool:
        return self.signal != 0

    def hear(self, number: int, _frame: FrameType | None = None) -> None:
        self.signal = self.signal or number
        if signal.Signals(number).name == "SIGHUP":
            _forget_lost_terminal()


@contextlib.contextmanager
def awaited() -> Iterator[EndRequest]:
    """The body watches `asked`, and winds up. The program then exits as the signal would."""
    end = EndRequest()
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():  # no other may set a handler
            for number in signal.Signals:
                # What is ignored, as under `nohup`, stays ignored.
                if number.name in _SIGNALS and signal.getsignal(number) != signal.SIG_IGN:
                    stack.callback(signal.signal, number, signal.signal(number, end.hear))
        if sys.platform == "win32":
            stack.enter_context(_console_held_open(end))
        yield end
    if end.asked:
        raise SystemExit(_SIGNALLED + end.signal)


def _forget_lost_terminal() -> None:
    """Writing to a terminal that has hung up fails, and a warning must not stop the save."""
    for descriptor in _OUTPUTS:
        try:
            os.write(descriptor, b"")
        except OSError:
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), descriptor)


if sys.platform == "win32":
    import ctypes

    _CLOSE_LOG_OFF_OR_SHUT_DOWN = (2, 5, 6)

    @contextlib.contextmanager
    def _console_held_open(end: EndRequest) -> Iterator[None]:
        """When a console closes, Windows ends the program as soon as its handler returns."""
        saved = threading.Event()

        def handle(event: int) -> bool:
            if event not in _CLOSE_LOG_OFF_OR_SHUT_DOWN:
                return False  # Ctrl+C and Ctrl+Break go on to become signals
            end.hear(signal.SIGBREAK)
            return saved.wait()

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            saved.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
