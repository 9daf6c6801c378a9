"""Sizes a dialog whose content scrolls."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog


def fit_to_window(dialog: QDialog, width: int, height: int) -> None:
    """The size is in heights of a line of text, and is cut to that of the window behind."""
    size = QSize(width, height) * max(15, dialog.fontMetrics().height())
    behind = dialog.parentWidget()
    dialog.resize(size.boundedTo(behind.window().size()) if behind else size)
