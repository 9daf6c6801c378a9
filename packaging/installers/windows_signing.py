"""Signs Windows programs and installers, if a key is configured: windows_signing.py FILE..."""

import os
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

from project import run

_KEY = "WINDOWS_SIGNING_OPTIONS"  # osslsigncode's options for the key, and for a time stamp
_CODE = (".com", ".dll", ".exe", ".pyd")


def sign(files: Iterable[Path]) -> None:
    if options := shlex.split(os.environ.get(_KEY, "")):
        for file in files:
            signed = file.with_name(f"{file.name}.signed")
            run(
                "osslsigncode", "sign", *options, "-h", "sha256", "-n", "Tenwise", "-in", file, "-out", signed
            )
            signed.replace(file)


def unsigned_code(bundle: Path) -> list[Path]:
    """Smart App Control checks every library too. Those that their makers have signed stay as they are."""
    return [path for path in sorted(bundle.rglob("*")) if path.suffix in _CODE and not _is_signed(path)]


def header(program: Path) -> bytes:
    """What follows the mark that begins a Windows program's own header."""
    with program.open("rb") as file:
        start = file.read(4096)
    return start[int.from_bytes(start[0x3C:0x40], "little") + 4 :]


def _is_signed(program: Path) -> bool:
    return any(header(program)[164:172])  # where a 64-bit program gives its certificates' place and size


if __name__ == "__main__":
    sign(map(Path, sys.argv[1:]))
