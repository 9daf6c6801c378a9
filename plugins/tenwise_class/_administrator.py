"""Where an administrator sets the class folder for every account. Each launch looks there."""

import os
import sys
from pathlib import Path

# Only an administrator can write to these. Any pupil could make a file in Windows' ProgramData, and so have
# the teacher's account send the class elsewhere.
_FOLDERS = {
    "win32": Path(os.environ.get("COMMONPROGRAMFILES", r"C:\Program Files\Common Files"), "Tenwise"),
    "darwin": Path("/Library/Application Support/Tenwise"),
}
FILE = _FOLDERS.get(sys.platform, Path("/etc/tenwise")) / "class.ini"


def has_file() -> bool:
    return os.access(FILE, os.R_OK)
