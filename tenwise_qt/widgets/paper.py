"""Saves pages as a PDF, on A4 or Letter."""

import sys
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication, QLocale, QMarginsF, QSaveFile, QSizeF
from PySide6.QtGui import QGuiApplication, QPageLayout, QPageSize, QPainter, QPdfWriter

from tenwise_qt.api import UserError, is_right_to_left, tr
from tenwise_qt.kit.text import mirror
from tenwise_qt.widgets.chooser import Chooser

_WHERE_LETTER_IS_USED = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "PR")
_MARGIN = 44
_DOTS_TO_A_POINT = 10


def paper_chooser() -> Chooser:
    """Its data is "a4" or "letter", starting with the one that is usual here."""
    chooser = Chooser(tr("Paper"))
    chooser.offer("A4", "a4")
    chooser.offer(tr("Letter", context="paper size"), "letter")
    chooser.setCurrentIndex(chooser.findData(_usual_paper()))
    return chooser


def save_pdf(
    path: Path, title: str, pages: Iterable[Callable[[QPainter, QSizeF], object]], paper: str | None = None
) -> None:
    """Each page is painted in points, within the margins. Raises UserError if the file cannot be written."""
    if not QCoreApplication.instance():
        _start_without_window()
    (buffer := QBuffer()).open(QBuffer.OpenModeFlag.WriteOnly)
    writer, sizes = QPdfWriter(buffer), QPageSize.PageSizeId
    writer.setTitle(title)
    writer.setCreator("Tenwise")
    writer.setResolution(72 * _DOTS_TO_A_POINT)
    writer.setPageSize(QPageSize(sizes.Letter if (paper or _usual_paper()) == "letter" else sizes.A4))
    writer.setPageMargins(QMarginsF(*[_MARGIN] * 4), QPageLayout.Unit.Point)
    room = QSizeF(writer.pageLayout().paintRectPoints().size())
    with QPainter(writer) as painter:
        painter.scale(_DOTS_TO_A_POINT, _DOTS_TO_A_POINT)
        if is_right_to_left():
            mirror(painter, room.width() / 2)
        for number, paint in enumerate(pages):
            if number:
                writer.newPage()
            paint(painter, room)
    file = QSaveFile(str(path))  # an earlier file survives a failed write
    if not (file.open(QSaveFile.OpenModeFlag.WriteOnly) and file.write(buffer.data()) >= 0 and file.commit()):
        raise UserError(tr("Cannot save “{name}”: {cause}.").format(name=path.name, cause=file.errorString()))


def _usual_paper() -> str:
    return "letter" if QLocale.system().name()[-2:] in _WHERE_LETTER_IS_USED else "a4"


@cache
def _start_without_window() -> QGuiApplication:
    """Text needs Qt's fonts. Only Linux would want a display for those, and only there has offscreen any."""
    QGuiApplication.setDesktopSettingsAware(False)  # paper needs no theme, and asking Wine for one aborts
    return QGuiApplication(["tenwise", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
