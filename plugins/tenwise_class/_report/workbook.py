"""Results as an xlsx workbook, which opens in columns whatever a country's list separator is."""

import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from tenwise_class._files import write_whole
from tenwise_class._report.contents import Contents
from tenwise_class._set_work.done import Timesheet
from tenwise_class._set_work.words import week_text, whole_minutes
from tenwise_class._standings import comment_of, own_needs
from tenwise_qt.api import is_right_to_left, tr

Row = Sequence[str | int | date | None]

_LEAST_WIDTH, _MOST_WIDTH = 12, 45


def save_workbook(path: Path, contents: Contents) -> None:
    book = Workbook()
    book.remove(book.worksheets[0])
    # Translators: the names of a workbook's sheets, which can hold none of : \ / ? * [ ]
    _add_sheet(book, tr("Skills"), _skills(contents))
    _add_sheet(book, tr("Facts"), _facts(contents))
    _add_sheet(book, tr("Set work", context="noun: assigned work"), _work(contents))
    book.save(content := io.BytesIO())
    write_whole(path, content.getvalue())


def _skills(contents: Contents) -> Iterator[Row]:
    names = [skill.name for skill in contents.skills.values()]
    yield [
        tr("Pupil"),
        *names,
        contents.growth_title,
        tr("Next step"),
        tr("Needs help"),
        tr("Last played"),
        tr("Comment"),
    ]
    for each in contents.standings:
        stars, step = [mark.stars for mark in each.marks.values()], each.next_skill
        notes = [step.name if step else None, "; ".join(need.title for need in own_needs(each))]
        yield [each.pupil.name, *stars, each.growth, *notes, each.last_played, comment_of(each.pupil)]


def _facts(contents: Contents) -> Iterator[Row]:
    yield [
        tr("Pupil"),
        tr("Skill"),
        tr("Fact"),
        tr("Stars"),
        tr("Latest tries"),
        tr("Right", context="correct"),
        tr("Needs help"),
    ]
    for each in contents.standings:
        for skill, facts, *_ in each.skills.values():
            for id_, fact in facts.items():
                if fact.tries or fact.stars is not None:
                    yield [
                        each.pupil.name,
                        skill.name,
                        skill.facts[id_],
                        fact.stars,
                        fact.tries,
                        fact.right,
                        int(fact.weak),
                    ]


def _work(contents: Contents) -> Iterator[Row]:
    yield [tr("Pupil"), tr("Work"), tr("Week"), tr("Minutes"), tr("Done", context="set work is finished")]
    for each in contents.standings:
        sheet = Timesheet(each.pupil)
        for assignment in contents.work:
            for monday, _ in each.weeks:
                if week := sheet.week(assignment, monday):
                    minutes = whole_minutes(week.effort.seconds)
                    yield [
                        each.pupil.name,
                        contents.work_titles[assignment.id],
                        monday,
                        minutes,
                        week_text(week),
                    ]


def _add_sheet(book: Workbook, title: str, rows: Iterable[Row]) -> None:
    sheet, widths = book.create_sheet(title), dict[int, int]()
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column)
            if isinstance(value, str):
                cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value)
                # Or a name such as "=Ann" would be a formula, now or once the cell is edited.
                cell.data_type, cell.quotePrefix = "s", True
            else:
                cell.value = value
            if number == 1:
                cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
            widths[column] = max(widths.get(column, _LEAST_WIDTH), len(str(value)) + 2 if number > 1 else 0)
    for column, width in widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = min(width, _MOST_WIDTH)
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions
    sheet.sheet_view.rightToLeft = is_right_to_left()
