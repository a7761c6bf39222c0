"""Cool Line on the desktop."""
