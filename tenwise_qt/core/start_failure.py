"""Records why Tenwise did not open."""

import os
from pathlib import Path

from tenwise_qt.api import tr
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.plugins.faults import Faults


def logged(message: str, error: BaseException, folder: Path | None) -> str:
    """Adds the failure to the data folder's log. Returns the message, with the log's place if it has one."""
    if folder is None:
        return message
    Faults(Notices(), log := folder / "tenwise.log").log(message, error)
    if not os.access(log, os.W_OK):
        return message
    return message + "\n" + tr("The details are in {path}").format(path=log)
