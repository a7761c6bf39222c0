"""Harvest on the desktop."""
