"""Harvest on screen."""
