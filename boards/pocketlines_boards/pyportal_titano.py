"""Adafruit PyPortal Titano."""

from pocketlines_boards.portal import build as build

PANEL = "480x320"
TOUCH = True
