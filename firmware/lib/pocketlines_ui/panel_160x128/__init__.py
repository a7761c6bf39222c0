"""The sheets of a 160x128 panel."""
