"""Lays a report's strips out on pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from tenwise_class._report.class_sheet import class_sheets
from tenwise_class._report.contents import Contents
from tenwise_class._report.pen import HEIGHT, WIDTH, Pen, Strip, line
from tenwise_class._report.pupil_page import pupil_page
from tenwise_qt.api import tr
from tenwise_qt.api.widgets import save_pdf

Page = Callable[[QPainter, QSizeF], None]


def save_report(path: Path, contents: Contents, paper: str | None) -> None:
    save_pdf(path, tr("Report"), _pages(contents), paper)


def _pages(contents: Contents) -> Iterator[Page]:
    """A generator, since text can be measured only once `save_pdf` has started Qt."""
    for sheet in class_sheets(contents) if contents.whole_class else ():
        yield from _split(sheet, contents.class_.name)
    for standing in contents.standings:
        yield from _split(pupil_page(contents, standing), standing.pupil.name)


def _split(strips: Iterable[Strip], name: str) -> Iterator[Page]:
    """What does not fit goes on under the same name, so that no page is handed to the wrong family."""
    page: list[Strip] = []
    waiting: list[Strip] = []
    for strip in strips:
        waiting.append(strip)
        if not strip.keeps_with_next:
            if page and sum(each.height for each in (*page, *waiting)) > HEIGHT:
                yield partial(_paint, page)
                page = [line(name, 14, bold=True)]
            page, waiting = page + waiting, []
    yield partial(_paint, page + waiting)


def _paint(strips: Sequence[Strip], painter: QPainter, room: QSizeF) -> None:
    painter.save()
    painter.translate((room.width() - WIDTH) / 2, 0)
    for strip in strips:
        strip.paint(Pen(painter))
        painter.translate(0, strip.height)
    painter.restore()
