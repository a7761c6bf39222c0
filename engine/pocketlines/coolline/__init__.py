"""Cool Line."""
