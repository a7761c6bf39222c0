"""`keypad`. A scan happens whenever a key changes, so no press is too short to be seen."""

from collections import deque
from collections.abc import Sequence

from pocketlines_sim.emulator.machine import Pin
from pocketlines_sim.emulator.pins import Peripheral


class Event:
    def __init__(self, key_number: int = 0, pressed: bool = True) -> None:
        self.key_number = key_number
        self.pressed = pressed


class EventQueue:
    def __init__(self, capacity: int) -> None:
        self.overflowed = False
        self._capacity = capacity
        self._events: deque[Event] = deque()

    def __len__(self) -> int:
        return len(self._events)

    def get(self) -> Event | None:
        return self._events.popleft() if self._events else None

    def get_into(self, event: Event) -> bool:
        oldest = self.get()
        if oldest:
            event.key_number = oldest.key_number
            event.pressed = oldest.pressed
        return oldest is not None

    def clear(self) -> None:
        self._events.clear()
        self.overflowed = False

    def _record(self, event: Event) -> None:
        if len(self._events) == self._capacity:
            self.overflowed = True  # it is the new event that is lost
        else:
            self._events.append(event)


class Scanner(Peripheral):
    """`keys` is what each key number is wired to. The wrong polarity reads them inverted."""

    _latches = False

    def __init__(self, keys: Sequence[str], inverted: bool, max_events: int) -> None:
        self.key_count = len(keys)
        self.events = EventQueue(max_events)
        self._keys = keys
        self._inverted = inverted
        self._pressed = [False] * self.key_count
        self._scan()
        self.events.clear()  # a key that is down already gives only its release
        self._machine.scans.append(self._scan)

    def reset(self) -> None:
        self._pressed = [False] * self.key_count
        self._scan()

    def _scan(self) -> None:
        for number, key in enumerate(self._keys):
            pressed = (key in self._machine.held) != self._inverted
            pressed |= self._latches and self._pressed[number]
            if pressed != self._pressed[number]:
                self._pressed[number] = pressed
                self.events._record(Event(number, pressed))


class Keys(Scanner):
    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        self._claim(*pins)
        keys = [self._machine.part_on(pin) if pull else "" for pin in pins]
        model = self._machine.model
        self._latches = value_when_pressed and model.chip.leaks and model.keys_join == "supply"
        super().__init__(keys, value_when_pressed == (model.keys_join == "ground"), max_events)


class ShiftRegisterKeys(Scanner):
    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        self._claim(clock, data, latch)
        parts = [self._machine.part_on(pin) for pin in (clock, data, latch)]
        keys = self._machine.model.shift_register if parts == ["clock", "data", "latch"] else ()
        super().__init__((*keys, *[""] * key_count)[:key_count], not value_when_pressed, max_events)
