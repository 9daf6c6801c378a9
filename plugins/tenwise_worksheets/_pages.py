"""Paints worksheets in black and white. Their answers follow them all, so that they are not handed out."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLineF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from tenwise_qt.api import Question, Shape, left_to_right, tr
from tenwise_qt.api.widgets import paint_picture, save_pdf, write
from tenwise_worksheets._sheets import Sheet

_BLACK, _GREY = QColor("black"), QColor("#666666")
_HEAD = 70
_GAP = "______"
_LINE = 26


def save_worksheets(path: Path, sheets: Sequence[Sheet], paper: str | None) -> None:
    pages = [partial(_paint_page, sheet, answers) for answers in (False, True) for sheet in sheets]
    save_pdf(path, tr("Worksheets"), pages, paper)


def _paint_page(sheet: Sheet, answers: bool, painter: QPainter, room: QSizeF) -> None:
    width = room.width()
    title = tr("Answers: {title}").format(title=sheet.title) if answers else sheet.title
    write(painter, QRectF(0, 0, width, 28), title, 20, _BLACK, align=0)
    name = sheet.pupil or ("" if answers else tr("Name") + ": " + _GAP * 5)
    write(painter, QRectF(0, 34, width, 22), name, 14, _BLACK, bold=False, align=0)
    painter.setPen(QPen(_BLACK, 1))
    painter.drawLine(QLineF(0, _HEAD - 8, width, _HEAD - 8))
    rows = len(sheet.questions) // 2
    height = (room.height() - _HEAD) / rows
    for number, (skill, question) in enumerate(sheet.questions):
        column, row = divmod(number, rows)
        cell = QRectF(column * width / 2, _HEAD + row * height, width / 2 - 14, height)
        line = QRectF(cell.left() + 26, cell.center().y() - _LINE / 2, cell.width() - 26, _LINE)
        shapes = skill.picture(question, answers) if sheet.pictures and skill.picture else ()
        if shapes and _is_squarish(shapes):  # above the sum it would be too small to count
            picture = QRectF(line.left(), cell.top() + 4, height - 8, height - 8)
            paint_picture(painter, picture, shapes, None)
            line.setLeft(picture.right() + 6)
        elif sheet.pictures:
            line.moveBottom(cell.bottom() - 8)
            picture = QRectF(line.left(), cell.top() + 8, line.width(), height - _LINE - 24)
            paint_picture(painter, picture, shapes, None)
        write(painter, QRectF(cell.left(), line.top(), 20, _LINE), str(number + 1), 9, _GREY, False, align=0)
        text = left_to_right(_written(question, answers))
        write(painter, line, text, 19, _BLACK, bold=False, align=0.5 if sheet.pictures else 0)


def _is_squarish(shapes: Sequence[Shape]) -> bool:
    return max(each.x + each.width for each in shapes) < 1.5 * max(each.y + each.height for each in shapes)


def _written(question: Question, answered: bool) -> str:
    """An answer stands in brackets, so that it can be found at a glance."""
    return question.text.replace("?", f"[ {question.answer} ]" if answered else _GAP)
