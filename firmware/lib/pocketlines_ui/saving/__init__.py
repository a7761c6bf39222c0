"""Keeping the save through any power cut (docs/saving.md)."""
