"""Runs the `tenwise` command, and answers where things are, so that no test holds a coordinate.

Each line of input is a button's label, or a drop-down list's choice. The answer is its box on the screen.
"""

import json
import sys

from PySide6.QtCore import QPoint, QSocketNotifier
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from tenwise_qt.cli import main
from tenwise_qt.ui.app import application


def box_of(text):
    for widget in QApplication.allWidgets():
        has_text = isinstance(widget, QAbstractButton | QLabel) and widget.text().replace("&", "") == text
        if has_text and widget.isVisible():
            return [*widget.mapToGlobal(QPoint(0, 0)).toTuple(), *widget.size().toTuple()]
    return None


def answer():
    print(json.dumps(box_of(sys.stdin.readline().strip())), flush=True)


if __name__ == "__main__":
    questions = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read, application.start_qt())
    questions.activated.connect(answer)
    sys.exit(main())
