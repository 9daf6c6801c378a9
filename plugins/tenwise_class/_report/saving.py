"""Saves a report in the form that its file's name asks for."""

from argparse import Namespace
from datetime import date
from pathlib import Path

from tenwise_class._import_command import named_pupil
from tenwise_class._model import Class, Pupil
from tenwise_class._report.contents import gather
from tenwise_class._report.document import save_report
from tenwise_class._standings import usual_since
from tenwise_qt.api import App, on_first_use

_save_workbook = on_first_use("tenwise_class", "_report.workbook.save_workbook")  # openpyxl is slow to load


def write_report(
    app: App,
    class_: Class,
    path: Path,
    paper: str | None = None,
    pupil: Pupil | None = None,
    since: date | None = None,
) -> None:
    """For the whole class, or for one pupil. Raises UserError."""
    contents = gather(app, class_, since or usual_since(), pupil)
    if path.suffix.lower() == ".xlsx":
        _save_workbook(path, contents)
    else:
        save_report(path, contents, paper)


def run_report_job(app: App, class_: Class, path: Path, arguments: Namespace) -> None:
    """`tenwise class report`, with its --paper, --pupil and --since."""
    pupil = None if arguments.pupil is None else named_pupil(class_, arguments.pupil)
    write_report(app, class_, path, arguments.paper, pupil, arguments.since)
