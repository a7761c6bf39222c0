import gc

# Builds and tapes keep a great many objects, and by default a collection is due every 700.
gc.set_threshold(50_000)
