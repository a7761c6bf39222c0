"""Making Cool Line's puzzles and the lesson's positions. See docs/puzzles.md."""
