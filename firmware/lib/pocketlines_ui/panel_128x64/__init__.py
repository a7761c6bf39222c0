"""The sheets of a 128x64 panel."""
