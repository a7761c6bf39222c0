"""The parts of an emulated handheld that a test can reach: its card, clock and power supply."""
