"""Emulated handhelds: their parts, and the CircuitPython modules that reach them."""
