"""The `pocketlines` command: turns errors into one line, and Ctrl-C into a quiet end.

Until `main` runs, Ctrl-C gives a traceback, so whatever takes time is imported after that.
"""

import errno
import io
import os
import sys

from pocketlines_sim.errors import UserError, warn

# A shell's codes for the two signals.
_INTERRUPTED = 130
_BROKEN_PIPE = 141
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_AGAIN_SECONDS = 0.01


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # whose encoding may lack a letter of a path
        sys.stdout.reconfigure(errors="backslashreplace")
    usual_hook, sys.unraisablehook = sys.unraisablehook, _interrupt_again
    try:
        _run(sys.argv[1:] if argv is None else argv)
    except UserError as error:
        warn(str(error))
        return 1
    except OSError as error:
        if error.errno in _CLOSED_PIPE and not error.filename:  # as in `replay | head`
            return _BROKEN_PIPE
        warn(f"{error}; mend that and run the command again")  # a full disk, say
        return 1
    except BaseException as error:
        # An import wraps Ctrl-C in another error if it comes while a class is being made.
        if isinstance(error.__cause__ or error, KeyboardInterrupt):
            return _INTERRUPTED
        raise
    finally:
        sys.unraisablehook = usual_hook
    return 0


def _run(words: list[str]) -> None:
    from pocketlines_sim import commands

    try:
        commands.run(words)
    finally:
        _flush()


def _interrupt_again(dropped: "sys.UnraisableHookArgs") -> None:
    """Python prints and drops a Ctrl-C that comes during a finaliser, and each import has one."""
    if dropped.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(dropped)
        return
    import signal
    import threading

    threading.Timer(_AGAIN_SECONDS, signal.raise_signal, [signal.SIGINT]).start()


def _flush() -> None:
    try:
        print(end="", flush=True)  # which does nothing if standard output is closed
    except OSError:  # Python would try again at exit, and complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
