"""The coach on the desktop: playing whole games, solving, reviewing and tuning (docs/coach.md)."""
