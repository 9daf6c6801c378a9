"""Which class folder this computer uses, and with what passphrase."""

import os
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from configparser import ConfigParser, Error
from pathlib import Path
from typing import NamedTuple

from tenwise_class import _administrator
from tenwise_class._files import read_whole
from tenwise_qt.api import App, UserError, tr

_MOST_BYTES = 10_000


class Folder(NamedTuple):
    path: Path | None = None
    key_file: Path | None = None
    by_administrator: bool = False


def chosen_folder(app: App) -> Folder:
    """An administrator's choice comes before the teacher's. Raises UserError if their file is unsound."""
    file = _administrator.FILE
    if not _administrator.has_file():
        return Folder(Path(app.data["folder"]) if "folder" in app.data else None)
    parser = ConfigParser(interpolation=None)
    try:
        parser.read_string(read_text(file))
        folder, key_file = (
            parser.get("class", key, fallback="").strip('"') for key in ("folder", "key-file")
        )
    except Error:
        folder = key_file = ""
    if not folder:
        unsound = tr("“{name}” needs the line “[class]”, and then “folder = ” with a path.")
        raise UserError(unsound.format(name=file))
    return Folder(_path(folder, file), _path(key_file, file) if key_file else None, by_administrator=True)


def read_text(path: Path) -> str:
    """As Notepad or PowerShell saves it."""
    content = read_whole(path, _MOST_BYTES)
    try:
        return content.decode("utf-16" if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(tr("Save “{name}” as UTF-8 text.").format(name=path.name)) from None


def _path(text: str, file: Path) -> Path:
    """A synced folder is often inside each account's own, as in %OneDrive%\\Tenwise."""
    return file.parent / os.path.expanduser(os.path.expandvars(text))  # noqa: PTH111 (Path's would raise)
