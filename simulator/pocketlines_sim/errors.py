"""The one kind of error that the command line shows without a traceback, and how it shows it."""

import sys


class UserError(Exception):
    """Something that the user can mend. The message is one line: the cause, then the mend."""


def warn(message: str) -> None:
    print("pocketlines:", *message.splitlines(), file=sys.stderr)
