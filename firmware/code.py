"""Pocket Lines starts here."""

import time

import microcontroller

try:
    from pocketlines_boards.handheld import SetupError
    from pocketlines_ui.app import App
    from pocketlines_ui.loader import Loan
except ValueError as refusal:  # CircuitPython has been replaced by one that refuses our bytecode
    try:
        import zlib

        with open("/lib/pocketlines_boards/display.z", "rb") as script:
            exec(zlib.decompress(script.read()))  # sets up a panel that isn't built in
    except Exception:  # most boards need no such script, and the serial console needs no panel
        pass
    print(refusal)
    print("Firmware changed.\nRun pocketlines\ninstall again.")  # to fit the smallest panel
    while True:
        time.sleep(1)

try:
    with Loan():  # these, and the board file, are done with once the handheld is built
        from pocketlines_boards.startup import find

        handheld = find()
        del find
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
    finally:
        if handheld.written_file:  # ending would close it, which rewrites the drive's directory
            microcontroller.reset()
