"""What goes on a CIRCUITPY drive, and putting it there safely."""
