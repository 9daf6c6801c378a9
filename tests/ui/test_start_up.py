"""A machine that lacks something gets a sentence, never an abort."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tenwise_qt.core import reports, start_failure
from tenwise_qt.core.system import libraries
from tenwise_qt.ui.app.input_method import input_method_settings

ENTRY = Path(__file__).parents[2] / "packaging" / "specs" / "entry.py"
linux = pytest.mark.skipif(
    sys.platform != "linux", reason="other systems bring their own libraries and fonts"
)


def start(*before, **environment):
    code = "; ".join([*before, "import sys, tenwise_qt.cli as cli", "sys.exit(cli.main([]))"])
    env = {name: value for name, value in (os.environ | environment).items() if value is not None}
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True, timeout=60)
    return done.returncode, done.stderr.splitlines()


@linux
def test_no_display():
    status, lines = start(QT_QPA_PLATFORM="xcb", DISPLAY=None, WAYLAND_DISPLAY=None)
    assert (status, len(lines)) == (1, 1)
    assert "cannot reach a display" in lines[0]


@linux
def test_a_library_that_qt_cannot_import_without(tmp_path):
    (tmp_path / "libEGL.so.1").write_text("not a library")
    status, lines = start(LD_LIBRARY_PATH=str(tmp_path))
    assert status == 1
    assert lines == ["tenwise: Tenwise needs libEGL.so.1. On Debian or Ubuntu, run: sudo apt install libegl1"]


@linux
def test_a_library_that_only_x11_needs(tmp_path):
    (tmp_path / "libxcb-cursor.so.0").write_text("not a library")
    status, lines = start(LD_LIBRARY_PATH=str(tmp_path), QT_QPA_PLATFORM="xcb", DISPLAY=None)
    assert (status, len(lines)) == (1, 1)
    assert lines[0].endswith("sudo apt install libxcb-cursor0")


@linux
def test_no_font(tmp_path):
    (tmp_path / "fonts.conf").write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    status, lines = start(FONTCONFIG_FILE=str(tmp_path / "fonts.conf"))
    assert status == 1
    assert lines == ["tenwise: Tenwise found no font to draw with. Install one, such as fonts-dejavu-core."]


def test_a_window_that_cannot_be_built_says_so(data_dir):
    status, lines = start("import tenwise_qt.ui.shell.window as window", "del window.Model")
    assert (status, lines[1:]) == (1, [f"The details are in {data_dir / 'tenwise.log'}"])
    assert "cannot start: NameError" in lines[0]
    assert "Traceback" in (data_dir / "tenwise.log").read_text("utf-8")


@pytest.fixture
def double_click(tmp_path):
    """Starts Tenwise with nobody reading its errors. Gives its status, and the text of the box it showed."""
    shown = tmp_path / "shown"
    (box := tmp_path / "zenity").write_text(f'#!/bin/sh\nfor last; do :; done; printf %s "$last" >"{shown}"')
    box.chmod(0o755)

    def double_click(*words, before="pass", **environment):
        env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        env |= {"PATH": str(tmp_path), "QT_QPA_PLATFORM": "minimal", **environment}
        code = f"import sys, tenwise_qt.cli as cli; {before}; sys.exit(cli.main())"
        done = subprocess.run([sys.executable, "-c", code, *words], env=env, stderr=subprocess.DEVNULL)
        return done.returncode, shown.read_text("utf-8") if shown.exists() else None

    return double_click


@linux
@pytest.mark.parametrize(
    ("words", "options", "status", "cause"),
    [
        ([], {"QT_QPA_PLATFORM": "xcb"}, 1, "cannot reach a display"),
        ([], {"before": "sys.modules['PySide6.QtWidgets'] = None", "DISPLAY": "none"}, 1, "QtWidgets"),
        (["a.tenwise"], {"before": "del cli.DiskDatabase"}, 1, "NameError"),
        (["--mode", "chess"], {}, 2, "chess"),
    ],
)
def test_a_double_click_that_fails_shows_the_cause_and_the_log(
    double_click, data_dir, words, options, status, cause
):
    ended, shown = double_click(*words, **options)
    assert ended == status and cause in shown and shown.endswith(str(log := data_dir / "tenwise.log"))
    assert cause in log.read_text("utf-8")


@linux
def test_a_bundle_that_lacks_a_library_shows_it(double_click):
    forget = "[sys.modules.pop(name) for name in [*sys.modules] if name.startswith(('tenwise', 'ctypes'))]"
    before = f"{forget}; sys.modules['_ctypes'] = None; sys.argv = ['tenwise']"
    before += f"; exec(open({str(ENTRY)!r}).read())"
    status, shown = double_click(before=before)
    assert status == 1 and "_ctypes" in shown


@linux
def test_a_bundle_on_too_old_a_processor_shows_it(double_click, tmp_path):
    (core_2 := tmp_path / "cpuinfo").write_text("processor : 0\nflags : fpu sse2 ssse3 sse4_1\n")
    code = f"open({str(ENTRY)!r}).read().replace('/proc/cpuinfo', {str(core_2)!r})"
    status, shown = double_click(before=f"sys.argv = ['tenwise']; exec({code})")
    assert status == 1 and "SSE4.2" in shown


@linux
def test_a_shortcut_with_a_wrong_option_shows_it(double_click):
    assert double_click("--mood=sumstack") == (2, "Tenwise cannot start: --mood=sumstack")


@linux
def test_a_text_command_never_waits_for_a_box(double_click):
    assert double_click("replay", "absent.tenwise") == (1, None)


def test_a_log_that_cannot_be_written_is_not_named(tmp_path):
    (tmp_path / "file").touch()
    assert start_failure.logged("No.", OSError(), tmp_path / "file" / "data") == "No."


@pytest.mark.parametrize(
    ("env", "modules", "portal"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "fcitx;ibus", True),
        ({"QT_IM_MODULES": "wayland;fcitx", "WAYLAND_DISPLAY": "w"}, "wayland;fcitx;ibus", True),
        ({"XMODIFIERS": "@im=fcitx"}, "fcitx;ibus", True),
        ({"XMODIFIERS": "@im=ibus"}, "ibus", False),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "w"}, None, False),
        ({"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "compose"}, None, False),
        ({}, None, False),
    ],
)
def test_qt_is_led_to_the_desktop_s_input_method(env, modules, portal):
    settings = input_method_settings(env)
    assert (settings.get("QT_IM_MODULES"), "IBUS_USE_PORTAL" in settings) == (modules, portal)


def test_any_other_cause_is_named(monkeypatch):
    monkeypatch.setattr(libraries, "missing_libraries", dict)
    monkeypatch.delenv("DISPLAY", raising=False)
    assert reports.cannot_start("no such platform") == "Tenwise cannot start: no such platform"


_LIST_MODULES_ONCE_SHOWN = """
import json, os, sys
from tenwise_qt.ui.app import launch

def report(window, instance):
    print(json.dumps(list(sys.modules)), file=sys.stderr, flush=True)
    os._exit(0)

launch.SecondLaunches = report
"""


def test_the_launch_loads_no_heavy_library_and_no_page_that_is_not_open():
    status, lines = start(f"exec({_LIST_MODULES_ONCE_SHOWN!r})")
    modules = json.loads(lines[-1])
    assert status == 0 and "tenwise_slide._renderer" in modules
    waiting = (
        "numpy",
        "sdl2",
        "chardet",
        "openpyxl",
        "python_calamine",
        "tenwise_qt.ui.pages",
        "tenwise_qt.ui.dialogs",
    )
    waiting += ("multiprocessing", "tenwise_class._ui", "tenwise_puzzles._ui", "tenwise_race._pages")
    waiting += ("tenwise_qt.ui.play.match_", "tenwise_qt.ui.play.practice_")
    assert [name for name in modules if name.startswith(waiting)] == []
