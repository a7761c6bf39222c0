"""The sheets of a 240x240 panel."""
