"""`tenwise class`, for scripts."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from datetime import date
from pathlib import Path

from tenwise_class import _carrying, _roll
from tenwise_class._class_file import read_file
from tenwise_class._classes import with_pin
from tenwise_class._import_command import add_import_arguments, import_list, printable
from tenwise_class._model import named_class
from tenwise_qt.api import App, UserError, name_key, on_first_use, tr

# Only this job needs Qt.
_write_report = on_first_use("tenwise_class", "_report.saving.run_report_job")


def add_arguments(parser: ArgumentParser) -> None:
    jobs = {
        "import": tr("add the pupils in a CSV, text, xlsx or ods list"),
        "export": tr("write a class file"),
        "merge": tr("take in class files"),
        "report": tr("write a PDF, or results as an .xlsx file"),
        "reset-pin": tr("remove the PIN, and nothing else"),
    }
    parser.add_argument("job", choices=jobs, help="; ".join(f"{job}: {text}" for job, text in jobs.items()))
    parser.add_argument("files", nargs="*", metavar=tr("FILE", "placeholder"), type=Path)
    add_import_arguments(parser)
    parser.add_argument(
        "--pupil", metavar=tr("NAME", "placeholder"), help=tr("export or report on just this pupil")
    )
    parser.add_argument("--paper", choices=("a4", "letter"), help=tr("the report’s paper"))
    parser.add_argument(
        "--since", metavar="YYYY-MM-DD", type=date.fromisoformat, help=tr("report growth since this day")
    )
    parser.set_defaults(refuse=parser.error)


def run(app: App, arguments: Namespace) -> int:
    job, files = arguments.job, arguments.files
    if len(files) != (job != "reset-pin") and not (job == "merge" and files):
        arguments.refuse(tr("import, export and report take one FILE, and merge one or more"))
    if job not in ("import", "merge") and not {"class", "classes"} & app.data.keys():
        raise UserError(tr("There is no class in this data folder yet."))
    if job == "import":
        import_list(app, files[0], arguments)
    elif job == "export":
        _export(app, files[0], arguments.pupil)
    elif job == "merge":
        opened = [read_file(path) for path in files]
        warnings = _carrying.warnings(app, opened)
        print(*_carrying.merge(app, opened), *warnings, sep="\n")
    elif job == "report":
        _write_report(app, named_class(app, None), files[0], arguments)
    else:
        _roll.change(app, lambda whole: with_pin(whole, ""))
        print(tr("The PIN has been removed."))
    return 0


def _export(app: App, path: Path, name: str | None) -> None:
    with suppress(UserError):  # beside an open window, which will take note of new names itself
        _roll.change(app)
    if name is None:
        _carrying.export_class(app, path)
    elif player := next(
        (each for each in _roll.pupils_here(app) if name_key(each.name) == name_key(name)), None
    ):
        _carrying.export_pupil(app, player, path)
    else:
        raise UserError(tr("There is no player called “{name}”.").format(name=printable(name)))
