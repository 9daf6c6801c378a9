"""Reads and writes whole files, on a stick that may be pulled out at any moment."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from tenwise_qt.api import UserError, tr

MEGABYTE = 1_000_000


def read_whole(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device might never end
            raise UserError(tr("“{name}” is not a file.").format(name=path.name))
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        cause = error.strerror or error
        raise UserError(tr("Cannot open “{name}”: {cause}.").format(name=path.name, cause=cause)) from None
    if len(content) > limit:
        raise too_large(path)
    return content


def write_whole(path: Path, content: bytes) -> None:
    """An earlier file is replaced only once all of the new one is on the disk."""
    start = f".tenwise-{zlib.crc32(os.fsencode(path.name)):08x}-"
    draft = path.parent / f"{start}{os.urandom(4).hex()}.part"
    try:
        for leftover in path.parent.glob(f"{start}*.part"):  # from a writer that was killed
            with suppress(OSError):
                leftover.unlink()
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        cause = error.strerror or error
        raise UserError(tr("Cannot save “{name}”: {cause}.").format(name=path.name, cause=cause)) from None
    with suppress(OSError):  # so that the new name is on the stick too; Windows cannot open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def too_large(path: Path) -> UserError:
    return UserError(tr("“{name}” is too large to be about a class.").format(name=path.name))
