"""The source of all art. `python -m pocketlines_sim.art` rebuilds the firmware's sheets from it."""
