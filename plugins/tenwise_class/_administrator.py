"""Where an administrator sets the class folder for every account. Each launch looks there."""

import os
import sys
from pathlib import Path

_FOLDERS = {
    "win32": Path(os.environ.get("PROGRAMDATA", r"C:\ProgramData"), "Tenwise"),
    "darwin": Path("/Library/Application Support/Tenwise"),
}
FILE = _FOLDERS.get(sys.platform, Path("/etc/tenwise")) / "class.ini"


def has_file() -> bool:
    return os.access(FILE, os.R_OK)
