"""What `autosave` is made of. Only `state`, and `journal` or `ration`, stay in RAM."""
