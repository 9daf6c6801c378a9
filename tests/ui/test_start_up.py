"""A machine that lacks something gets a sentence, never an abort."""

import json
import os
import subprocess
import sys

import pytest

from tenwise_qt.core import reports
from tenwise_qt.core.system import libraries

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
    assert (status, len(lines)) == (1, 1) and "cannot start (NameError" in lines[0]
    assert "Traceback" in (data_dir / "tenwise.log").read_text("utf-8")


def test_any_other_cause_is_named(monkeypatch):
    monkeypatch.setattr(libraries, "missing_libraries", dict)
    monkeypatch.setenv("DISPLAY", ":0")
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
    assert [name for name in modules if name.startswith(waiting)] == []
