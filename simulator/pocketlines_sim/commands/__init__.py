"""One module for each command of `pocketlines`, named after it.

A module's docstring is the command's help. It has `add_arguments(parser)` and `run(arguments)`,
and imports anything slow inside `run`.
"""
