"""Harvest: take three of nine numbers, and score their sum."""
