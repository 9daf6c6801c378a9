"""Labels and buttons in the look of the host's own."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton

from tenwise_qt.api.tiles import Theme

TOUCH_TARGET = 44

_STYLE = """
QPushButton {{
    color: {ink}; background: {surface}; border: 1px solid {line}; border-radius: 9px; padding: 0 12px;
}}
QPushButton[primary="true"] {{
    color: {on_accent}; background: {accent}; border-color: {accent}; font-weight: bold;
}}
QPushButton:hover {{ border-color: {accent}; }}
QPushButton:pressed {{ padding-top: 2px; }}
QPushButton:focus {{ border: 2px dotted {ink}; outline: none; }}
QProgressBar {{ background: {surface}; border: 1px solid {line}; border-radius: 5px; max-height: 10px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 4px; }}
#card {{ background: {paper}; border: 1px dashed {muted}; border-radius: 9px; }}
"""


def style_sheet(theme: Theme) -> str:
    names = ("ink", "muted", "paper", "surface", "line", "accent", "on_accent")
    return _STYLE.format(**{name: getattr(theme, name).name() for name in names})


def label(text: str = "", *, bold: bool = False, scale: float = 1.0) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    font = made.font()
    font.setBold(bold)
    font.setPointSizeF(max(6.0, font.pointSizeF()) * scale)
    made.setFont(font)
    return made


def button(text: str, on_click: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = QPushButton(text.replace("&", "&&"))
    made.setProperty("primary", primary)
    made.setMinimumHeight(TOUCH_TARGET)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(True)  # or Enter would not press it
    made.clicked.connect(lambda: on_click())
    return made
