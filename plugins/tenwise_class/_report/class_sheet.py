"""The teacher's sheet: a row for each pupil."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRectF

from tenwise_class._report.pen import Pen
from tenwise_class._standings import Standing, pair_title
from tenwise_class._work import PAIRS
from tenwise_qt.api import tr

ROWS = 32

_SHARES = (0.23, *[0.092] * len(PAIRS), 0.08, 0.125, 0.105)
_TOP = 56
_FOOT = 36


def paint_class_sheet(pen: Pen, standings: Sequence[Standing], day: str) -> None:
    pen.line(0, tr("Pairs that make ten: the class"), 18, bold=True)
    pen.line(30, day, 10)
    height = (pen.height - _TOP - _FOOT) / (ROWS + 1)
    headings = [
        tr("Pupil"),
        *map(pair_title, PAIRS),
        tr("Minutes"),
        tr("Set work", context="noun: assigned work"),
        tr("Last played"),
    ]
    for n, (box, heading) in enumerate(zip(_cells(pen, _TOP, height), headings, strict=True)):
        pen.text(box, heading, 9, bold=True, align=0.5 if n else 0)
    pen.rule(_TOP + height, 1)
    for number, standing in enumerate(standings, 1):
        _paint_row(pen, _cells(pen, _TOP + number * height, height), standing)
        pen.rule(_TOP + (number + 1) * height)
    pen.line(
        pen.height - 26, tr("A box marks a pair to practise. A dash means that it is too soon to tell."), 8.5
    )
    pen.line(pen.height - 13, tr("Minutes are those played this week."), 8.5)


def _cells(pen: Pen, top: float, height: float) -> list[QRectF]:
    return [
        QRectF(left * pen.width + 2, top + 3, share * pen.width - 4, height - 6)
        for left, share in zip(accumulate(_SHARES, initial=0.0), _SHARES, strict=False)
    ]


def _paint_row(pen: Pen, cells: list[QRectF], standing: Standing) -> None:
    name, *pairs, minutes, work, last = cells
    pen.text(name, standing.player.name, 10)
    for box, (pair, stars) in zip(pairs, standing.summary.stars.items(), strict=True):
        if stars is None:
            pen.text(box, "–", 9, align=0.5)
        else:
            pen.stars(box.adjusted(2, 0, -2, 0), stars)
        if pair == standing.need:
            pen.box(box, 1.2)
    pen.text(minutes, str(standing.minutes_this_week), 9, align=0.5)
    pen.text(work, standing.work_text(), 9, align=0.5)
    pen.text(last, standing.last_played_text(), 9, align=0.5)
