"""CircuitPython's modules, emulated, and the models of the boards that they run on."""
