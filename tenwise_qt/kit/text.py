"""Plain text in system fonts, measured in scene units."""

from functools import lru_cache

from PySide6.QtCore import QLocale, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

# Text is laid out at one large size and scaled, so that its width does not jump with the window's.
_EM = 100


@lru_cache(maxsize=2)
def _font(bold: bool) -> tuple[QFont, QFontMetricsF]:
    font = QFont()
    font.setPixelSize(_EM)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font, QFontMetricsF(font)


def text_width(text: str, size: float, bold: bool = True) -> float:
    return _font(bold)[1].horizontalAdvance(text) * size / _EM


def cap_height(size: float) -> float:
    return _font(True)[1].capHeight() * size / _EM


def mirror(painter: QPainter, middle: float) -> None:
    """Turn what is painted from now on left to right, about an upright line."""
    painter.translate(2 * middle, 0)
    painter.scale(-1, 1)


def is_mirrored(painter: QPainter) -> bool:
    return painter.transform().determinant() < 0


def write_at(
    painter: QPainter, baseline: QPointF, text: str, size: float, colour: QColor, bold: bool
) -> None:
    painter.save()
    painter.translate(baseline)
    if is_mirrored(painter):  # the text goes to the other side, but must still be readable
        mirror(painter, text_width(text, size, bold) / 2)
    painter.scale(size / _EM, size / _EM)
    painter.setFont(_font(bold)[0])
    painter.setPen(colour)
    painter.drawText(QPointF(), text)
    painter.restore()


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: QColor,
    bold: bool = True,
    align: float = 0.5,
) -> None:
    """One line, shrunk to fit its box. `align` runs from 0 for left to 1 for right."""
    size *= min(1, box.width() / max(1, text_width(text, size, bold)))
    left = box.left() + (box.width() - text_width(text, size, bold)) * align
    write_at(painter, QPointF(left, box.center().y() + cap_height(size) / 2), text, size, colour, bold)


def grouped(number: float, decimals: int = 0) -> str:
    """A number with the separators of the player's region, and always with the digits that tiles have."""
    text, region = f"{number:,}" if isinstance(number, int) else f"{number:,.{decimals}f}", QLocale()
    if region.zeroDigit() != "0":  # its separators belong with its own digits
        return text
    return text.translate({ord(","): region.groupSeparator(), ord("."): region.decimalPoint()})
