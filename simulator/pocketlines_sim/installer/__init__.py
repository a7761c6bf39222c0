"""Finding a CIRCUITPY drive, and putting the games on it safely."""
