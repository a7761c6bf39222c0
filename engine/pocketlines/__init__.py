"""The engine: rules, hints, history and the save format. No hardware, pixels, clock or files.

Private, with every module under it: docs/architecture.md lists what is public.
"""

VERSION = "1.1.0"
