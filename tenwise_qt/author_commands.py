"""The commands for plugin authors: new-plugin and check-plugin."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from tenwise_qt.api import tr
from tenwise_qt.core.commands import host_commands
from tenwise_qt.core.host import Host
from tenwise_qt.core.plugins.new_plugin import KINDS, write_plugin


def run_author_command(
    host: Host, name: str, parser: ArgumentParser, words: list[str], load_qt: Callable[[], None]
) -> int:
    parser.description = host_commands()[name]
    if name == "new-plugin":
        parser.add_argument("name", metavar=tr("NAME", "placeholder"))
        parser.add_argument("--kind", choices=KINDS, default=KINDS[0])
        arguments = parser.parse_args(words)
        print(write_plugin(host.plugin_folder, host.registry, arguments.name, arguments.kind))
        return 0
    file_help = tr("a plugin’s file or folder, or its name in the plugin folder")
    parser.add_argument("file", metavar=tr("FILE", "placeholder"), type=Path, help=file_help)
    path = parser.parse_args(words).file
    load_qt()
    if sys.platform == "win32":  # offscreen, Qt does not look there by itself
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ.get("WINDIR", ""), "Fonts")))
    from tenwise_qt.ui.plugin_check import run_check

    return run_check(host, path)
