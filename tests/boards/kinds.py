"""Which boards get whole suites. The rest get a game, a save and a restart."""

from pocketlines_sim.emulator.models import MODELS

THOROUGH = (
    "pygamer",  # a SAMD51, with a stick, a shift register and a card
    "pewpew_m4",  # a reduced build, with a pin for each button
    "pyportal",  # touch alone
    "raspberry_pi_pico",  # an RP2040, with six buttons and a monochrome panel
    "adafruit_fruit_jam",  # an RP2350, with keys that are typed
    "m5stack_cardputer",  # an ESP32-S3, with keys that never repeat
)
TYPED = ("adafruit_fruit_jam", "m5stack_cardputer")  # only whoever sends a key can repeat it
OTHERS = tuple(board_id for board_id in MODELS if board_id not in THOROUGH)
