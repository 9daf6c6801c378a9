"""Runs the `tenwise` command, and answers where things are, so that no test holds a coordinate.

Each line of input is a button's label, or a drop-down list's choice. The answer is its box on the screen.
"""

import json
import sys

from PySide6.QtCore import QPoint, QSocketNotifier
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox

from tenwise_qt.cli import main
from tenwise_qt.ui.app import application


def box_of(text):
    for widget in QApplication.allWidgets():
        is_button = isinstance(widget, QAbstractButton) and widget.text().replace("&", "") == text
        is_list = isinstance(widget, QComboBox) and text == f"list of {widget.currentText()}"
        if (is_button or is_list) and widget.isVisible():
            return [*widget.mapToGlobal(QPoint(0, 0)).toTuple(), *widget.size().toTuple()]
    return None


def answer():
    print(json.dumps(box_of(sys.stdin.readline().strip())), flush=True)


if __name__ == "__main__":
    questions = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read, application.start_qt())
    questions.activated.connect(answer)
    sys.exit(main())
