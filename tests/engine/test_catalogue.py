"""One game at a time can be in memory."""

import subprocess
import sys

# In a process of its own: the other tests hold on to the modules that this unloads.
SCRIPT = """
import gc, sys, weakref
from pocketlines import catalogue

catalogue.part("coolline", "rules")
assert "pocketlines.lines" not in sys.modules
with catalogue.Loan():
    rules = weakref.ref(catalogue.part("lines", "rules").Rules)
gc.collect()
assert rules() is None
assert "pocketlines.coolline.rules" in sys.modules
from pocketlines import lines
print(catalogue.part("lines", "rules").Rules.NAME, lines.__name__)
"""


def test_an_unloaded_game_is_freed_and_can_be_loaded_again():
    printed = subprocess.check_output([sys.executable, "-P", "-c", SCRIPT], text=True)
    assert printed == "lines pocketlines.lines\n"
