"""The drop-in plugin with which check_program.py looks at an installed Tenwise from the inside."""

import importlib
import json
import sys
from argparse import ArgumentParser, Namespace
from importlib.resources import files

from tenwise_qt.api import App, Command, MenuItem, Window, hookimpl


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word")
    parser.add_argument("modules", nargs="+")


def _report(app: App, arguments: Namespace) -> int:
    qt_was_loaded = "PySide6.QtCore" in sys.modules
    for name in arguments.modules:
        importlib.import_module(name)
    with importlib.import_module("tenwise_qt.ui.sound.speaker").open_device(["NULL"]) as device:
        sound = device.backend
    licences = sorted(file.name for file in (files("tenwise_resources") / "licences").iterdir())
    report = {"word": arguments.word, "qt": qt_was_loaded, "sound": sound, "licences": licences}
    print(json.dumps(report, ensure_ascii=False))
    return 0


def _greet(window: Window) -> None:
    print("The probe’s menu item ran.", flush=True)


@hookimpl
def tenwise_commands() -> list[Command]:
    return [Command("probe", "report on the installation", _report, add_arguments=_add_arguments)]


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    return [MenuItem("Probe", _greet)]
