"""Puts the report's pages together."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from tenwise_class._files import write_whole
from tenwise_class._report.class_sheet import ROWS, paint_class_sheet
from tenwise_class._report.pen import Pen
from tenwise_class._report.pupil_page import WEEKS, paint_pupil_page
from tenwise_class._roll import today
from tenwise_class._standings import standings
from tenwise_qt.api import App, is_right_to_left, tr
from tenwise_qt.api.widgets import date_text

_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_WHERE_LETTER_IS_USED = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "PR")
_MARGIN = 44
_DOTS_TO_A_POINT = 10


def usual_paper() -> str:
    return "letter" if QLocale.system().name()[-2:] in _WHERE_LETTER_IS_USED else "a4"


def write_report(app: App, path: Path, paper: str) -> None:
    everyone, day = standings(app, WEEKS), date_text(today(), "day and year")
    sheets = [everyone[first : first + ROWS] for first in range(0, len(everyone) or 1, ROWS)]
    pages = [partial(paint_class_sheet, standings=sheet, day=day) for sheet in sheets]
    pages += [partial(paint_pupil_page, standing=standing, day=day) for standing in everyone]
    (buffer := QBuffer()).open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(tr("Pairs that make ten"))
    writer.setCreator("Tenwise")
    writer.setResolution(72 * _DOTS_TO_A_POINT)
    writer.setPageSize(QPageSize(_PAPERS[paper]))
    writer.setPageMargins(QMarginsF(*[_MARGIN] * 4), QPageLayout.Unit.Point)
    room = writer.pageLayout().paintRectPoints()
    with QPainter(writer) as painter:
        painter.scale(_DOTS_TO_A_POINT, _DOTS_TO_A_POINT)
        if is_right_to_left():
            painter.translate(room.width(), 0)
            painter.scale(-1, 1)
        for number, paint in enumerate(pages):
            if number:
                writer.newPage()
            paint(Pen(painter, room.width(), room.height()))
    write_whole(path, bytes(buffer.data().data()))
