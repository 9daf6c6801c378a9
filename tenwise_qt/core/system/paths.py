"""Where a user's data lives."""

import os
from pathlib import Path

import appdirs

from tenwise_qt.api import tr
from tenwise_qt.base.errors import UsageError, excerpt


def data_folder(chosen: str | None = None) -> Path:
    if given := chosen or os.environ.get("TENWISE_DATA_DIR"):
        try:
            return Path(given).expanduser().absolute()
        except RuntimeError as error:
            unknown = tr("The data folder “{folder}” starts with a home folder that does not exist.")
            raise UsageError(unknown.format(folder=excerpt(given))) from error
    folder = Path(appdirs.user_data_dir("tenwise", appauthor=False))
    # An empty or relative XDG_DATA_HOME would put saves, and plugins, in the working directory.
    return folder if folder.is_absolute() else Path.home() / ".local" / "share" / "tenwise"
