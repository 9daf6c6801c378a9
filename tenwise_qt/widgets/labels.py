"""Text that is never read as markup."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel


def label(
    text: str = "",
    scale: float = 1.0,
    *,
    bold: bool = False,
    muted: bool = False,
    centred: bool = False,
    wrap: bool = True,
) -> QLabel:
    """Plain text, at `scale` times the system's size."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if bold or scale != 1:
        font = made.font()
        font.setPointSizeF(max(6.0, font.pointSizeF()) * scale)
        font.setBold(bold)
        made.setFont(font)
    if muted:
        made.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    if wrap:
        made.setMinimumWidth(1)  # one long word, such as a name, must not widen the window
    return made


def menu_text(text: str) -> str:
    """Text for a menu or a native button, where a lone ampersand would vanish."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    return "<nobr>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</nobr>"
