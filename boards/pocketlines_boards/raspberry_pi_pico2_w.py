"""Raspberry Pi Pico 2 W."""

from pocketlines_boards.pico import build as build

PANEL = "128x64"
HAT_PANEL = "240x240"
