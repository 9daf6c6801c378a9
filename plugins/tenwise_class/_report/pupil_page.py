"""A page for one pupil's parents. It names no other child."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from tenwise_class._report.contents import Contents
from tenwise_class._report.pen import WIDTH, Pen, Strip, heading, paragraphs
from tenwise_class._set_work import terms
from tenwise_class._set_work.words import effort_text, whole_minutes
from tenwise_class._standings import Mark, Standing, comment_of, growth_text, own_needs, verdict
from tenwise_qt.api import is_right_to_left, tr
from tenwise_qt.api.widgets import date_text, paint_avatar

_ROW = 21
_TALLEST_BAR = 40


def pupil_page(contents: Contents, standing: Standing) -> Iterator[Strip]:
    yield Strip(56, partial(_paint_head, contents, standing))
    if comment := comment_of(standing.pupil):
        yield heading(tr("Comment"))
        yield from paragraphs(comment, 10.5)
    yield heading(contents.growth_title)
    for id_, skill in contents.skills.items():
        yield Strip(_ROW, partial(_paint_skill, skill.name, standing.marks[id_]))
    yield from paragraphs(tr("Black stars are new. Stars are for knowing, and not for luck or speed."), 8.5)
    if advice := _advice(standing):
        yield heading(tr("What next"))
        yield from paragraphs("\n".join(advice), 10.5)
    if standing.duties:
        yield heading(tr("Set work", context="noun: assigned work"))
    for assignment, effort in standing.duties:
        yield from paragraphs(f"{contents.work_titles[assignment.id]} · {effort_text(effort)}", 10.5)
    yield heading(tr("Minutes played, week by week"))
    yield Strip(_TALLEST_BAR + 32, partial(_paint_weeks, standing))


def _paint_head(contents: Contents, standing: Standing, pen: Pen) -> None:
    paint_avatar(pen.painter, QRectF(0, 0, 54, 54), "", standing.pupil.player.face)
    pen.text(QRectF(66, 2, WIDTH - 66, 32), standing.pupil.name, 24, bold=True)
    pen.text(
        QRectF(66, 36, WIDTH - 66, 16),
        f"{contents.class_.name} · {date_text(terms.today(), 'day and year')}",
        11,
    )


def _paint_skill(name: str, mark: Mark, pen: Pen) -> None:
    pen.text(QRectF(0, 0, 210, _ROW), name, 11, bold=mark.is_next)
    if mark.stars is not None or not mark.passed:
        pen.stars(QRectF(220, 0, 85, _ROW), mark.stars or 0, mark.earlier or 0)
    pen.text(
        QRectF(312, 0, 30, _ROW), growth_text(mark.growth) if mark.growth else "", 11, bold=True, align=0.5
    )
    pen.text(QRectF(350, 0, WIDTH - 350, _ROW), verdict(mark), 10, bold=mark.guessing or bool(mark.weak))
    pen.rule(_ROW)


def _advice(standing: Standing) -> list[str]:
    guessing = tr("{skill} is still new. Try it together, with counters or the pictures.")
    advice = [
        tr("Practise {pair} next.").format(pair=need.title)
        if need.facts
        else guessing.format(skill=need.skill.name)
        for need in own_needs(standing)
    ]
    step = standing.next_skill
    return [*advice, *([tr("Next step: {skill}").format(skill=step.name)] if step else [])]


def _paint_weeks(standing: Standing, pen: Pen) -> None:
    weeks, foot = [(monday, whole_minutes(seconds)) for monday, seconds in standing.weeks], _TALLEST_BAR + 15
    if is_right_to_left():  # the page is mirrored, and time is not
        weeks.reverse()
    step, most = WIDTH / len(weeks), max(10, *(played for _, played in weeks))
    for number, (monday, played) in enumerate(weeks):
        top = QPointF((number + 0.5) * step, foot - _TALLEST_BAR * played / most)
        pen.box(QRectF(top - QPointF(12, 0), QPointF(top.x() + 12, foot)), filled=True)
        pen.text(QRectF(number * step, top.y() - 15, step, 14), str(played), 10, align=0.5)
        pen.text(QRectF(number * step, foot + 3, step, 14), date_text(monday, "short day"), 9, align=0.5)
    pen.rule(foot)
