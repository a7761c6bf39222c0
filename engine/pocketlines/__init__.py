"""The engine: rules, hints, history and the save format. No hardware, pixels, clock or files.

docs/engine.md names what is public. The rest may change.
"""

VERSION = "1.2.0"
