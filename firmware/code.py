"""Pocket Lines starts here."""

from pocketlines_boards.handheld import SetupError, find
from pocketlines_ui.app import App

try:
    handheld = find()
except SetupError as error:
    print(error)  # CircuitPython shows its console on the panel too, if there is one
else:
    try:
        app = App(handheld)
        try:
            while True:
                app.step()
        finally:
            app.save()  # a crash, Ctrl-C or a file copied to the drive loses no moves
    except Exception as error:
        from pocketlines_ui import crash

        crash.report(handheld, error)
