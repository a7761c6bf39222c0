"""Screens that `App.open` loads on demand. Each module holds one class, named after it."""
