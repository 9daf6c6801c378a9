"""`tenwise class`, for scripts."""

import sys
from argparse import ArgumentParser, Namespace
from datetime import date
from pathlib import Path

from tenwise_class import _carrying, _roll, _storing
from tenwise_class._class_file import Damaged, read_file
from tenwise_class._folder import chosen_folder, read_text
from tenwise_class._import_command import add_import_arguments, import_list, named_pupil
from tenwise_class._model import classes, named_class
from tenwise_class._records import NAME
from tenwise_qt.api import App, UserError, on_first_use, tr, tr_n

# Only these jobs need Qt, and the encryption library.
_write_report = on_first_use("tenwise_class", "_report.saving.run_report_job")
_whole_round = on_first_use("tenwise_class", "_sync.whole_round")


def add_arguments(parser: ArgumentParser) -> None:
    jobs = {
        "import": tr("add the pupils in a CSV, text, xlsx or ods list"),
        "export": tr("write a class file"),
        "merge": tr("take in class files"),
        "sync": tr("read and write a class folder once"),
        "report": tr("write a PDF, or results as an .xlsx file"),
        "reset-pin": tr("remove the PIN, and nothing else"),
    }
    add, name, file = parser.add_argument, tr("NAME", "placeholder"), tr("FILE", "placeholder")
    add("job", choices=jobs, help="; ".join(f"{job}: {text}" for job, text in jobs.items()))
    add("files", nargs="*", metavar=file, type=Path)
    add("--class", dest="class_name", metavar=name, help=tr("the class, where there are several"))
    add("--key-file", metavar=file, type=Path, help=tr("a text file that holds the folder’s passphrase"))
    add_import_arguments(parser)
    add("--pupil", metavar=name, help=tr("export or report on just this pupil"))
    add("--paper", type=str.lower, choices=("a4", "letter"), help=tr("the report’s paper"))
    add("--since", metavar="YYYY-MM-DD", type=date.fromisoformat, help=tr("report growth since this day"))
    parser.set_defaults(refuse=parser.error)


def run(app: App, arguments: Namespace) -> int:
    job, files = arguments.job, arguments.files
    if len(files) != (job != "reset-pin") and not (job == "merge" and files):
        arguments.refuse(tr("import, export and report take one FILE, merge one or more, and sync a folder"))
    _storing.upgrade(app)
    if job == "import":
        import_list(app, files[0], arguments)
    elif job == "export":
        _export(app, files[0], arguments.class_name, arguments.pupil)
    elif job == "merge":
        _merge(app, files, arguments.class_name)
    elif job == "sync":
        return _sync(app, files[0].absolute(), arguments.key_file)
    elif job == "report":
        _write_report(app, named_class(app, arguments.class_name), files[0], arguments)
    elif classes(app):
        _roll.set_pin(app, "")
        print(tr("The PIN has been removed."))
    else:
        raise UserError(tr("There is no class in this data folder yet."))
    return 0


def _export(app: App, path: Path, class_name: str | None, name: str | None) -> None:
    group = named_class(app, class_name)
    if name is None:
        _carrying.export_class(app, group, path)
    else:
        _carrying.export_pupil(app, group, named_pupil(group, name), path)


def _merge(app: App, paths: list[Path], class_name: str | None) -> None:
    files = [read_file(path) for path in paths]
    is_needed = class_name is not None and classes(app) and any(file.version == 1 for file in files)
    into = named_class(app, class_name) if is_needed else None
    warnings = _carrying.warnings(app, files, into)
    print(*_carrying.merge(app, files, into), *warnings, *_questions(app), sep="\n")


def _sync(app: App, folder: Path, key_file: Path | None) -> int:
    """A file that is only half copied is worth a remark, but is no failure."""
    chosen = chosen_folder(app)
    key_file = key_file or chosen.key_file
    passphrase = (read_text(key_file) if key_file else app.data.get("passphrase", "")).strip()
    if not passphrase:
        raise UserError(tr("The class folder needs its passphrase. Give it with --key-file."))
    app.roster.all_or_nothing(lambda: app.data.setdefault("serial", 0))  # fails now if a window is open
    problems = _whole_round(app, folder, passphrase).problems
    if chosen.path in (None, folder) and not chosen.key_file:
        app.data["passphrase"] = passphrase
    for problem in problems:
        print(problem, file=sys.stderr)
    for group in classes(app):
        print(tr_n("{name}: {n} pupil", "{name}: {n} pupils", len(group.pupils())).format(name=group.name))
    for question in _questions(app):
        print(question)
    return int(not all(isinstance(problem, Damaged) for problem in problems))


def _questions(app: App) -> list[str]:
    names = sorted({one.get(NAME) for group in classes(app) for one, _ in _roll.namesakes(app, group)})
    question = tr("Added on two computers: {names}. The Class page will ask whether each is one child.")
    return [question.format(names=", ".join(names))] if names else []
