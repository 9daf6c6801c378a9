"""The system's own message box, for when Qt, or Tenwise itself, would not load."""

import os
import shutil
import stat
import subprocess
import sys
from contextlib import suppress

if sys.platform == "win32":  # elsewhere it needs a library of the system's, which may be what is missing
    import ctypes

_ERROR_ICON_IN_FRONT = 0x10 | 0x10000  # Windows' MB_ICONERROR and MB_SETFOREGROUND
# Each command takes the message as its last argument, so that it is never read as code.
_MAC_SCRIPT = ["on run argv", 'display alert "Tenwise" message (item 1 of argv) as critical', "end run"]
_MAC_BOX = ["osascript", *(word for line in _MAC_SCRIPT for word in ("-e", line)), "--"]
_LINUX_BOXES = [
    ["zenity", "--error", "--no-markup", "--title", "Tenwise", "--text"],
    ["kdialog", "--title", "Tenwise", "--error"],
    ["xmessage", "-center", "-title", "Tenwise", "-default", "okay"],
]


def errors_are_read() -> bool:
    """True if standard error is a terminal or another program.

    After a double click it is missing, or goes to a log file, to nowhere or to the system's journal.
    """
    if sys.stderr is None:
        return False
    try:
        stream = os.fstat(sys.stderr.fileno())
    except (OSError, ValueError):
        return True
    if os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}":
        return False
    return sys.stderr.isatty() or stat.S_ISFIFO(stream.st_mode) or stat.S_ISSOCK(stream.st_mode)


def show_box(message: str) -> None:
    """Waits until the box is closed. An offscreen run has nobody to close it, and so gets none."""
    if os.environ.get("QT_QPA_PLATFORM") == "offscreen":
        return
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "Tenwise", _ERROR_ICON_IN_FRONT)
        return
    boxes = [_MAC_BOX] if sys.platform == "darwin" else _LINUX_BOXES
    if command := next((box for box in boxes if shutil.which(box[0])), None):
        with suppress(OSError):
            subprocess.run([*command, message], check=False)
