"""Adafruit PyPortal and PyPortal Pynt."""

from pocketlines_boards.portal import build as build

PANEL = "320x240"
TOUCH = True
