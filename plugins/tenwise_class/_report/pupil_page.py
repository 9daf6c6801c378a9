"""A page for one pupil's parents. It names no other child."""

from PySide6.QtCore import QPointF, QRectF

from tenwise_class._report.pen import Pen
from tenwise_class._standings import MOST_PAIRS, STARS, UNTRIED, Standing, minutes, pair_title, work_title
from tenwise_class._work import PAIRS
from tenwise_qt.api import is_right_to_left, tr
from tenwise_qt.api.widgets import date_text, paint_avatar

WEEKS = 8

_ROW = 54
_SQUARE = 19
_TALLEST_BAR = 70


def paint_pupil_page(pen: Pen, standing: Standing, day: str) -> None:
    paint_avatar(pen.painter, QRectF(0, 0, 64, 64), standing.player.name)
    pen.text(QRectF(78, 4, pen.width - 78, 36), standing.player.name, 26, bold=True)
    pen.text(QRectF(78, 42, pen.width - 78, 18), day, 11)
    pen.line(82, tr("Pairs that make ten"), 14, bold=True)
    pen.rule(108, 1)
    for number, pair in enumerate(PAIRS):
        _paint_pair(pen, 108 + number * _ROW, pair, standing)
    pen.line(386, tr("Stars are for knowing a pair without help, and not for luck or speed."), 9.5)
    pen.line(416, tr("What next"), 14, bold=True)
    for number, sentence in enumerate(_advice(standing)):
        pen.line(440 + 18 * number, sentence, 11)
    pen.line(492, tr("Set work", context="noun: assigned work"), 14, bold=True)
    if standing.work.mode:
        pen.line(516, work_title(standing.work), 11)
        pen.line(516, standing.work_text(), 11, bold=True, align=1)
    else:
        pen.line(516, tr("No work is set."), 11)
    pen.line(550, tr("Minutes played, week by week"), 14, bold=True)
    _paint_weeks(pen, 598 + _TALLEST_BAR, standing)


def _paint_pair(pen: Pen, top: float, pair: str, standing: Standing) -> None:
    for place in range(10):  # a ten-frame, with solid counters for one number and hollow ones for the other
        square = QRectF(place % 5 * _SQUARE, top + 8 + place // 5 * _SQUARE, _SQUARE, _SQUARE)
        pen.box(square, 0.5)
        pen.dot(square.center(), _SQUARE * 0.3, filled=place < int(pair[0]))
    stars, weak = standing.summary.stars[pair], pair == standing.need
    verdict = _verdict(standing.summary.judged.get(pair), weak)
    pen.text(QRectF(116, top, 80, _ROW), pair_title(pair), 20, bold=True)
    pen.stars(QRectF(200, top, 125, _ROW), stars or 0)
    pen.text(QRectF(344, top, pen.width - 344, _ROW), verdict, 12, bold=weak)
    pen.rule(top + _ROW)


def _verdict(stars: int | None, weak: bool) -> str:
    if weak:
        return tr("Practise next")
    if stars is None:
        return tr("Too soon to tell")
    learning = (
        tr("Just starting"),
        tr("Just starting"),
        tr("Growing", context="skill"),
        tr("Getting there"),
        tr("Nearly there"),
    )
    return tr("Knows it well") if stars >= STARS else learning[stars]


def _advice(standing: Standing) -> list[str]:
    fingers = tr("At home: hold up some fingers, and ask how many more make ten.")
    if (need := standing.need) in PAIRS:
        one, other = need.split("+")
        title, unsure = pair_title(need), standing.summary.in_doubt != standing.summary.behind
        return [
            tr("{pair} may need practice.").format(pair=title)
            if unsure
            else tr("Practise {pair} next.").format(pair=title),
            tr("At home: start from {one}, or from {other}, and ask how many more make ten.").format(
                one=one, other=other
            ),
        ]
    if need == UNTRIED:
        return [tr("A little more play will show which pairs are known."), fingers]
    if need != MOST_PAIRS and all(stars == STARS for stars in standing.summary.stars.values()):
        return [
            tr("All five pairs are known well."),
            tr("At home: try pairs that make twenty, or a hundred."),
        ]
    return [tr("Keep going with all five pairs."), fingers]


def _paint_weeks(pen: Pen, foot: float, standing: Standing) -> None:
    weeks = [(monday, minutes(seconds)) for monday, seconds in standing.summary.weeks]
    if is_right_to_left():  # the page is mirrored, and time is not
        weeks.reverse()
    step, most = pen.width / len(weeks), max(10, *(played for _, played in weeks))
    for number, (monday, played) in enumerate(weeks):
        top = QPointF((number + 0.5) * step, foot - _TALLEST_BAR * played / most)
        pen.box(QRectF(top - QPointF(12, 0), QPointF(top.x() + 12, foot)), 0.4, filled=True)
        pen.text(QRectF(number * step, top.y() - 16, step, 14), str(played), 10, align=0.5)
        pen.text(QRectF(number * step, foot + 4, step, 14), date_text(monday, "short day"), 9, align=0.5)
    pen.rule(foot)
