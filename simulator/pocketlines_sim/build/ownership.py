"""Telling our files on a drive from their owner's.

In our own folders, the manifest says which files an install wrote, and what each `.py` held.
code.py, which the owner may have too, ends in a stamp that any edit spoils. Saving a file with
other line ends or in another encoding is no edit.
"""

import re
import struct
import zlib
from collections.abc import Mapping

from pocketlines_sim.build.packages import is_in_our_folders
from pocketlines_sim.text import decoded

MANIFEST = "lib/pocketlines/manifest"

_ENTRY = struct.Struct("<I")  # a checksum: the paths themselves would take 2 KB
_STAMP = re.compile(rb"^# Pocket Lines [0-9a-f]{8}$", re.MULTILINE)


def manifest(files: Mapping[str, bytes]) -> bytes:
    paths = sorted(filter(is_in_our_folders, files))
    sources = (_entry(_plain(files[path])) for path in paths if path.endswith(".py"))
    return b"".join((*map(_path_entry, paths), *sources))


def is_listed(path: str, manifest: bytes) -> bool:
    return _path_entry(path) in manifest


def is_unedited(source: bytes, manifest: bytes) -> bool:
    return _entry(_plain(source)) in manifest


def stamped(module: bytes) -> bytes:
    return module + b"\n# Pocket Lines %08x\n" % zlib.crc32(module)


def is_stamped(content: bytes) -> bool:
    """Whether some release wrote this, and nobody has changed it since."""
    plain = _plain(content)
    return plain == stamped(plain[: -len(stamped(b""))])


def was_stamped(content: bytes) -> bool:
    """Whether some release wrote this, whatever has been done to it since."""
    return bool(_STAMP.search(_plain(content)))


def _plain(source: bytes) -> bytes:
    return decoded(source, "replace").rstrip().encode() + b"\n"


def _path_entry(path: str) -> bytes:
    return _entry(path.lower().encode())  # FAT ignores letter case


def _entry(content: bytes) -> bytes:
    return _ENTRY.pack(zlib.crc32(content))
