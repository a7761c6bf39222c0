"""The desktop side: emulated hardware, window, records, coach, installer and command line.

Private, with every module under it: the `pocketlines` command is the public interface.
"""
