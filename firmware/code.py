"""Pocket Lines starts here."""

import time

from pocketlines_boards.handheld import SetupError, find
from pocketlines_ui.app import App

try:
    handheld = find()
except SetupError as error:
    print(error)  # CircuitPython shows its console on the panel too, if there is one
    while True:  # ending would scroll the message off a small panel
        time.sleep(1)
else:
    try:
        app = App(handheld)
        try:
            while True:
                app.step()
        finally:
            try:
                app.save()  # a crash, Ctrl-C or a file copied to the drive loses no moves
            except Exception as error:  # which must not take the place of what stopped the loop
                print("The last moves could not be saved:", repr(error))
    except Exception as error:
        globals().pop("app", None)  # the error may be that memory has run out
        from pocketlines_ui.crash import report

        report(handheld, error)
