"""Telling our files on a drive from their owner's.

In our own folders, the manifest says which files an install wrote. The two kinds of file that
the owner may have too, code.py and a library, end in a stamp that any edit spoils.
"""

import struct
import zlib
from collections.abc import Iterable

MANIFEST = "lib/pocketlines/manifest"

_ENTRY = struct.Struct("<I")  # a path's checksum: the paths themselves would take 2 KB


def manifest(paths: Iterable[str]) -> bytes:
    return b"".join(_entry(path) for path in sorted(paths))


def is_listed(path: str, manifest: bytes) -> bool:
    size = _ENTRY.size
    return _entry(path) in (manifest[at : at + size] for at in range(0, len(manifest), size))


def stamped(module: bytes) -> bytes:
    return module + b"\n# Pocket Lines %08x\n" % zlib.crc32(module)


def is_stamped(content: bytes) -> bool:
    """Whether some release wrote this, and nobody has changed it since."""
    return content == stamped(content[: -len(stamped(b""))])


def _entry(path: str) -> bytes:
    return _ENTRY.pack(zlib.crc32(path.lower().encode()))  # FAT ignores letter case
