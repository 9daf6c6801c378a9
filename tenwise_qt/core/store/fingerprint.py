"""How the store's file looked when it was closed. A launch that finds it the same need not check it whole."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

VERSION_BYTES = slice(60, 64)
"""Where SQLite's header holds `user_version`."""

_BYTES_READ = 16 * 2**20


class Fingerprint(NamedTuple):
    contents: str
    """It leaves out the version, so that a damaged version can be told from a newer release's work."""
    version: int
    copied: float = 0.0
    """When the store was last checked whole and copied to the backup."""

    @classmethod
    def take(cls, store: Path) -> "Fingerprint":
        """Only while this process has no connection to it: closing a file drops the process's locks on it."""
        status = store.stat()
        with store.open("rb") as file:
            header = bytearray(file.read(100))
            version = int.from_bytes(header[VERSION_BYTES])
            del header[VERSION_BYTES]
            crc = zlib.crc32(header)
            while file.tell() < _BYTES_READ and (block := file.read(2**18)):
                crc = zlib.crc32(block, crc)
        # Reading all of a huge store would slow the launch, so its time of change stands in for the rest.
        changed = status.st_mtime_ns if status.st_size > _BYTES_READ else 0
        return cls(f"{status.st_size}/{crc}/{changed}", version)

    @classmethod
    def load(cls, path: Path) -> "Fingerprint | None":
        with suppress(OSError, ValueError, TypeError):
            contents, version, copied = json.loads(path.read_bytes())
            return cls(str(contents), int(version), float(copied))
        return None

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(self), "utf-8")
