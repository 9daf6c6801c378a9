"""How this computer signs the files that it writes."""

import hashlib
import platform

from tenwise_class._class_file import Author
from tenwise_class._records import new_id
from tenwise_qt.api import App


def author(app: App, copy: int = 0) -> Author:
    """For its next file. Clones that have noticed each other differ in `copy`.

    The id follows from the computer's name and the data folder, so one that is wiped at log-off finds its own
    file again, and does not leave a new one behind each day.
    """
    name = "".join(filter(str.isprintable, platform.node()))[:60]
    id_ = hashlib.sha256(f"{name} {app.folder}".encode(errors="replace")).hexdigest()[:16]
    return Author(f"{id_}-{copy}" if copy else id_, name, app.data.get("serial", 0) + 1, new_id())


def note_serial(app: App, serial: int) -> None:
    if serial > app.data.get("serial", 0):
        app.data["serial"] = serial
