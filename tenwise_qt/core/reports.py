"""What the command line prints."""

import json
import sys
import time
from collections.abc import Sequence
from typing import Any

from tenwise_qt.api import tr
from tenwise_qt.base.errors import excerpt
from tenwise_qt.core.plugins.registry import PluginInfo
from tenwise_qt.core.system.libraries import missing_libraries


def print_rows(rows: Any, as_json: bool, columns: Sequence[str] = ()) -> None:
    if as_json:
        print(json.dumps(rows, indent=2))
        return
    cells = [["-" if row.get(name) is None else excerpt(row[name], 220) for name in columns] for row in rows]
    lines = [[name.upper() for name in columns], *cells]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())


def local_time(seconds: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S%z", time.localtime(seconds))


def origin_text(plugin: PluginInfo) -> str:
    return {"bundled": tr("bundled"), "installed": tr("installed"), "folder": tr("plugin folder")}[
        plugin.origin
    ]


def state_text(plugin: PluginInfo) -> str:
    return {
        "on": tr("on", context="a plugin’s state"),
        "off": tr("off", context="a plugin’s state"),
        "failed": tr("failed", context="a plugin’s state"),
    }[plugin.state]


def cannot_start(cause: str) -> str:
    """Why Qt would not load or open a window, and what to do about it."""
    if sys.platform == "linux":
        if missing := missing_libraries():
            text = tr("Tenwise needs {libraries}. On Debian or Ubuntu, run: sudo apt install {packages}")
            return text.format(libraries=", ".join(missing), packages=" ".join(missing.values()))
        if "display" in cause:
            return tr(
                "Tenwise cannot reach a display. Start it from a desktop, or set QT_QPA_PLATFORM=offscreen."
            )
    return tr("Tenwise cannot start: {cause}").format(cause=excerpt(cause, 200))
