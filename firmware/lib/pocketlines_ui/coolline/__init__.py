"""Cool Line on screen."""
