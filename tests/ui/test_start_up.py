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
    status, lines = start("import tenwise_qt.ui.window as window", "del window.Model")
    assert (status, len(lines)) == (1, 1) and "cannot start (NameError" in lines[0]
    assert "Traceback" in (data_dir / "tenwise.log").read_text("utf-8")


def test_so_does_one_that_fails_after_its_board_was_painted(launch):
    launch(mode="tenwise", size=(780, 740)).quit()
    status, lines = start("import tenwise_qt.ui.header as header", "del header.Button")
    assert status == 1 and "cannot start (NameError" in lines[-1]


def test_any_other_cause_is_named(monkeypatch):
    monkeypatch.setattr(libraries, "missing_libraries", dict)
    monkeypatch.setenv("DISPLAY", ":0")
    assert reports.cannot_start("no such platform") == "Tenwise cannot start: no such platform"


_AT_FIRST_PAINT = """
import json, sys, tenwise_qt.ui.launch as launch
from PySide6 import QtGui, QtWidgets

def look(window):
    wait(window)
    seen["way"], seen["modules"] = window.model.game.way.id, list(sys.modules)
    seen["classes"] = [*vars(QtGui), *vars(QtWidgets)]  # PySide builds each when it is first named
    seen["place"] = place(window)

def place(window):
    pane = window.findChild(sys.modules["tenwise_qt.ui.play.live_pane"].LivePane)
    return [*pane.mapTo(window, window.rect().topLeft()).toTuple(), *pane.size().toTuple()]

def report(ties):
    window = ties._window
    seen["menu items"] = len(window.menus.game.actions())
    finish(ties)
    for _ in range(3):
        QtWidgets.QApplication.processEvents()
    seen.update({"place later": place(window), "menu items later": len(window.menus.game.actions())})
    print(json.dumps(seen), file=sys.stderr, flush=True)
    QtWidgets.QApplication.exit(0)

seen = {}
wait, launch.wait_for_paint = launch.wait_for_paint, look
finish, launch.SystemTies.finish = launch.SystemTies.finish, report
"""
_CAN_WAIT = (
    *("numpy", "sdl2", "tenwise_coach.", "tenwise_sumstack._renderer", "tenwise_progress._storage"),
    *("tenwise_qt.ui.pages", "tenwise_qt.ui.dialogs"),
    *("tenwise_qt.ui.input.window_filter", "tenwise_qt.widgets.control_style"),
)
_CAN_WAIT_FOR_THE_BOARD = (
    *("tenwise_qt.ui.play.page", "tenwise_qt.ui.play.inputs", "tenwise_qt.ui.commands"),
    *("tenwise_qt.widgets.labels", "tenwise_qt.kit.worker", "tenwise_progress."),
)


def at_first_paint():
    status, lines = start(f"exec({_AT_FIRST_PAINT!r})")
    seen = json.loads(lines[-1])
    assert status == 0 and seen["menu items"] == 0 < seen["menu items later"]
    assert seen["place"] == seen["place later"]
    assert {"QPainter", "QStyle", "QIcon"} & set(seen["classes"]) == {"QPainter"}
    own = [name for name in seen["modules"] if name.startswith("tenwise")]
    assert "tenwise_slide._renderer" in own
    return seen | {"own": own}


def test_a_newcomers_first_window_loads_nothing_that_can_wait():
    seen = at_first_paint()
    assert seen["way"] == "lesson"  # which loads all that the classic game does, and more
    assert len(seen["own"]) <= 195  # each costs about half a millisecond
    assert [name for name in seen["modules"] if name.startswith(_CAN_WAIT)] == []


def test_a_saved_games_board_waits_for_less_still(launch):
    app = launch(mode="tenwise", size=(780, 740))
    app.key("Left", "Right")
    app.quit()
    seen = at_first_paint()
    assert seen["way"] == "classic" and len(seen["own"]) <= 145
    assert [name for name in seen["modules"] if name.startswith(_CAN_WAIT + _CAN_WAIT_FOR_THE_BOARD)] == []
    assert "QKeyEvent" not in seen["classes"]


@linux
def test_qts_libraries_are_loaded_ahead_of_its_modules():
    status, lines = start(
        "import sys, tenwise_qt.ui.preload as preload",
        "preload.preload_qt()()",
        "libraries = open('/proc/self/maps').read()",
        "sys.exit(str(['libQt6Widgets' in libraries, 'PySide6.QtWidgets' in sys.modules]))",
    )
    assert (status, lines) == (1, ["[True, False]"])
