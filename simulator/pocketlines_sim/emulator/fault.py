"""What a bug in CircuitPython itself does to a program."""


class HardFault(BaseException):
    """The board would hang, or restart in safe mode. No program can catch that."""
