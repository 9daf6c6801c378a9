"""The list in which a player chooses their language."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox

from tenwise_qt.api import tr
from tenwise_qt.core.languages import available_languages
from tenwise_qt.ui.language import own_name


def language_box(chosen: str, choose: Callable[[str], object]) -> QComboBox:
    box = QComboBox(maxVisibleItems=20)
    box.addItem(tr("Follow the system"), "")
    for name, language in sorted((own_name(language), language) for language in available_languages()):
        box.addItem(name, language)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    box.currentIndexChanged.connect(lambda: choose(box.currentData()))
    return box
