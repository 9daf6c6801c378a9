"""The teacher's sheets: pupils by skills, and then who needs help with what."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QRectF

from tenwise_class._report.contents import Contents
from tenwise_class._report.pen import WIDTH, Pen, Strip, heading, line, paragraphs
from tenwise_class._set_work import terms
from tenwise_class._set_work.done import in_all
from tenwise_class._set_work.words import effort_text
from tenwise_class._standings import Standing, comment_of, growth_text, needs, signs_key
from tenwise_qt.api import Skill, left_to_right, tr
from tenwise_qt.api.widgets import date_text

_MOST_ROWS, _MOST_SKILLS = 32, 15
_HEAD, _ROW = 100, 16
_NAME, _FIGURES = 112, (22, 52, 50)


def class_sheets(contents: Contents) -> Iterator[list[Strip]]:
    skills, standings = list(contents.skills.values()), contents.standings
    title = [line(contents.class_.name, 18, bold=True), line(_days(contents), 10)]
    for first_skill in range(0, len(skills) or 1, _MOST_SKILLS):
        shown = skills[first_skill : first_skill + _MOST_SKILLS]
        for first in range(0, len(standings) or 1, _MOST_ROWS):
            rows = [
                Strip(_ROW, partial(_paint_row, shown, each))
                for each in standings[first : first + _MOST_ROWS]
            ]
            yield [
                *title,
                Strip(_HEAD, partial(_paint_head, shown)),
                *rows,
                line("", 4),
                *paragraphs(signs_key(), 8.5),
            ]
    if notes := list(_notes(contents)):
        yield [*title, *notes]


def _days(contents: Contents) -> str:
    return f"{date_text(terms.today(), 'day and year')} · {contents.growth_title}"


def _notes(contents: Contents) -> Iterator[Strip]:
    if comment := comment_of(contents.class_):
        yield heading(tr("Comment"))
        yield from paragraphs(comment, 10.5)
    if found := needs(contents.standings, contents.skills):
        yield heading(tr("Who needs help"))
    for need in found:
        yield from paragraphs(need.title, 10, bold=True)
        yield from paragraphs(", ".join(pupil.name for pupil in need.pupils), 10)
        yield line("", 3)


def _cells(skills: int, height: float) -> list[QRectF]:
    widths = [_NAME, *[(WIDTH - _NAME - sum(_FIGURES)) / max(1, skills)] * skills, *_FIGURES]
    lefts = accumulate(widths, initial=0.0)
    return [QRectF(left + 1, 1.5, width - 2, height - 3) for left, width in zip(lefts, widths, strict=False)]


def _paint_head(skills: Sequence[Skill], pen: Pen) -> None:
    figures = [tr("Growth"), tr("Set work", context="noun: assigned work"), tr("Last played")]
    for box, text in zip(
        _cells(len(skills), _HEAD)[1:], [*(each.name for each in skills), *figures], strict=True
    ):
        pen.upright_text(box.adjusted(0, 0, 0, -2), text, 7.5)
    pen.rule(_HEAD, 1)


def _paint_row(skills: Sequence[Skill], standing: Standing, pen: Pen) -> None:
    name, *boxes, growth, work, last = _cells(len(skills), _ROW)
    pen.text(name, standing.pupil.name, 9.5)
    for box, skill in zip(boxes, skills, strict=True):
        mark = standing.marks[skill.id]
        sign = left_to_right(mark.sign + "▴" * (mark.growth > 0))
        pen.text(box.adjusted(1, 0, -1, 0), sign, 9, bold=mark.guessing or bool(mark.weak), align=0.5)
        if mark.is_next:
            pen.box(box)
    pen.text(growth, growth_text(standing.growth), 9, align=0.5)
    pen.text(work, effort_text(in_all(standing.duties)), 8, align=0.5)
    pen.text(last, date_text(standing.last_played) if standing.last_played else "–", 8, align=0.5)
    pen.rule(_ROW)
