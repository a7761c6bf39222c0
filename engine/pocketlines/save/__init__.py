"""The save as bytes (docs/save-format.md)."""
