"""Where a user's data lives."""

import os
from pathlib import Path

import appdirs


def data_folder(chosen: str | None = None) -> Path:
    if given := chosen or os.environ.get("TENWISE_DATA_DIR"):
        return Path(given).expanduser().absolute()
    folder = Path(appdirs.user_data_dir("tenwise", appauthor=False))
    # An empty or relative XDG_DATA_HOME would put saves, and plugins, in the working directory.
    return folder if folder.is_absolute() else Path.home() / ".local" / "share" / "tenwise"
