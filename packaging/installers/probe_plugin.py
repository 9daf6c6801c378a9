"""The drop-in plugin with which check_program.py looks at an installed Tenwise from the inside."""

import importlib
import json
import os
import tempfile
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tenwise_qt.api import App, Command, MenuItem, Window, hookimpl, tr
from tenwise_qt.core.languages import available_languages, current_language, use_language
from tenwise_qt.ui.settings.language import tell_qt
from tenwise_qt.ui.sound.speaker import has_sound_library
from tenwise_qt.ui.sound.synth import samples


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word")
    parser.add_argument("modules", nargs="+")


def _report(app: App, arguments: Namespace) -> int:
    for name in arguments.modules:
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            if has_sound_library() or error.name not in ("sdl2", "sdl2dll"):
                raise
    licences = sorted(file.name for file in (files("tenwise_resources") / "licences").iterdir())
    report = {"word": arguments.word, "licences": licences}
    pin = importlib.import_module("tenwise_class._pin")
    report["pin"] = [pin.matches(typed, pin.hashed("2468")) for typed in ("2468", "1357")]
    if has_sound_library():
        report |= {"sound": _sound_is_played(), "sdl": _started_sdl()}
    print(json.dumps(report, ensure_ascii=False))
    return 0


def _sound_is_played() -> bool:
    """Into a file, by SDL's own driver for that."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SDL_DISKAUDIOFILE"] = str(recording := Path(folder, "heard.raw"))
        with closing(importlib.import_module("tenwise_qt.ui.sound.device").Device("disk")) as device:
            device.play(samples("over", 0), 1)
            time.sleep(1)
        return any(recording.read_bytes())


def _started_sdl() -> str:
    """The file that it was loaded from."""
    pads = importlib.import_module("tenwise_qt.ui.pads.sdl").SdlPads()
    pads.poll(dead_zone=0.5)
    pads.close()
    return str(importlib.import_module("sdl2").get_dll_file())


def _report_languages(app: App, arguments: Namespace) -> int:
    qt, spoken = QApplication(["tenwise", "-platform", "offscreen"]), {}
    for language in available_languages():
        use_language([language])
        tell_qt(language)
        cancel = qt.translate("QPlatformTheme", "Cancel")
        spoken[language] = {"summary": tr("Games about making ten"), "cancel": cancel}
    print(json.dumps(spoken))
    return 0


def _report_system(app: App, arguments: Namespace) -> int:
    print(current_language())
    return 0


def _greet(window: Window) -> None:
    print("The probe’s menu item ran.", flush=True)


@hookimpl
def tenwise_commands() -> list[Command]:
    return [
        Command("probe", "report on the installation", _report, add_arguments=_add_arguments),
        Command("probe-languages", "say a few words in each language", _report_languages),
        Command("probe-system", "report the system’s language", _report_system),
    ]


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    return [MenuItem("Probe", _greet)]
