"""What is known of `supervisor.ticks_ms`."""

# It wraps here, first about a minute after power-on. Mask the difference of two readings with it.
TICKS_MASK = 0x1FFFFFFF
