"""What a program holds in the VM's heap, found by following its real pointers.

The collector can't say. It takes any word for a pointer, and a module without constants has one
just past the end of its table of names, which keeps alive whatever happens to lie there.
"""

import base64
import functools
from array import array
from collections import Counter, deque

_WORD_BYTES = 4
_NAME_SHIFT = 3  # an interned name, as an object, is its number and then a tag
_NAME_TAG = 2

# The places of some words in MicroPython's objects. The first is always the type.
_GLOBALS = 1  # of a module
_MODULE = 1  # of a function
_TABLE = 3  # of a dict
_CONSTANTS = 3  # of a module: it points into or past the table in the word before
# The word that points at plain bytes, in each kind of object that has one.
_PLAIN_BYTES = {
    **dict.fromkeys(("array", "bytearray", "bytes", "memoryview", "str"), 3),
    **dict.fromkeys(("function", "generator"), 3),
    "module": 2,
    "raw code": 1,
}
_RAW_CODE = (0x0002_0000, 0x0102_0000)  # the first word of an inner function's, or a generator's


class Snapshot:
    """`names` are the interned ones, which the VM keeps apart from objects and never frees."""

    def __init__(self, last_names, name_count, roots, sizes, words, types):
        self.names = names = last_names[:name_count]
        self._roots = roots
        self._look_up = functools.cache(self._look_up)
        self._home = functools.cache(self._home)
        self._blocks = {}
        words = array("I", base64.b64decode(words))
        start = 0
        for address, size in sizes:
            self._blocks[address] = words[start : start + size // _WORD_BYTES]
            start += size // _WORD_BYTES
        self._types = dict.fromkeys(_RAW_CODE, "raw code")
        for address, name in types.items():  # the build may call one of our classes `dict`
            self._types[int(address)] = names[name] + " " * (int(address) in self._blocks)

    def census(self):
        """The bytes that `sys.modules` and code.py's globals lead to, by their nearest owner."""
        owned = Counter()
        unseen = self._blocks.keys() - self._roots
        queue = deque((root, "sys.modules and code.py", False) for root in self._roots)
        while queue:
            address, owner, plain = queue.popleft()
            words = self._blocks[address]
            kind = None if plain else self._types.get(words[0])
            if kind:
                owner = self._owner(kind, address, owner)
            owned[owner] += len(words) * _WORD_BYTES
            if plain or kind == "float":
                continue
            plain_place = _PLAIN_BYTES.get(kind)
            for place, word in enumerate(words):
                if word in unseen and not (kind == "module" and place == _CONSTANTS):
                    unseen.remove(word)
                    queue.append((word, owner, place == plain_place))
        return owned

    def _owner(self, kind, address, holder):
        """A module owns its code and its globals, and an instance what its attributes hold."""
        words = self._blocks[address]
        if kind == "function" and words[_MODULE] in self._blocks:
            kind, words = "module", self._blocks[words[_MODULE]]
        if kind == "module":
            return f"module {self._look_up(words[_GLOBALS], '__name__')}"
        if kind == "type":
            return f"module {self._home(address)}"
        if words[0] not in self._blocks:  # its type is built in
            return holder
        home, kind = self._home(words[0]), kind.strip()
        if home == "displayio":
            return f"{holder.partition(':')[0]}: {kind}"
        return "hardware objects" if home == "hardware" else f"{kind} objects"

    def _home(self, address):
        """The name of a class's module."""
        homes = (self._look_up(word, "__module__") for word in self._blocks[address])
        return next(filter(None, homes), "?")

    def _look_up(self, address, key):
        """The name that a dict holds under a name, if that is a dict."""
        words = self._blocks.get(address)
        if not words or self._types.get(words[0]) != "dict":
            return None
        table = self._blocks.get(words[_TABLE], ())
        for at in range(0, len(table), 2):
            if self._name(table[at]) == key:
                return self._name(table[at + 1])
        return None

    def _name(self, word):
        tagged = word % (1 << _NAME_SHIFT) == _NAME_TAG
        return self.names[word >> _NAME_SHIFT] if tagged else None
