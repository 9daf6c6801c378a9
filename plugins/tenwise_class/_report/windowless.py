"""Writes the report from the command line, where Qt has not been started."""

import sys
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from tenwise_class._report.document import usual_paper, write_report
from tenwise_qt.api import App


def write_report_without_window(app: App, path: Path, paper: str | None) -> None:
    # Text needs Qt's fonts. Only Linux would want a display for those, and only there has offscreen got them.
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    if not (_qt := QGuiApplication.instance()):
        QGuiApplication.setDesktopSettingsAware(False)  # paper needs no theme, and asking Wine aborts
        _qt = QGuiApplication(["tenwise", *platform])
    write_report(app, path, paper or usual_paper())
