import gc

# Builds and tapes keep millions of objects, which the default would search 700 allocations apart.
gc.set_threshold(50_000)
