"""The firmware: screens, input, sound and saving.

Private, with every module under it: docs/architecture.md lists what is public.
"""
