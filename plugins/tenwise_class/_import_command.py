"""`tenwise class import`. It prints new pupils to stdout, and all else that it has to say to stderr."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tenwise_class._enrolling import enrol
from tenwise_class._lists.reading import Choices, Line, Reading, read_list
from tenwise_class._lists.tables import open_list
from tenwise_class._model import Class, Pupil, classes, named_class
from tenwise_qt.api import App, UserError, name_key, tr, tr_n

_MOST_COLUMNS_SHOWN = 30


def add_import_arguments(parser: ArgumentParser) -> None:
    add, name = parser.add_argument, tr("NAME", "placeholder")
    add("--columns", metavar="N[,N]", type=_columns, help=tr("import these columns, first name first"))
    add("--id-column", metavar="N", type=_number, help=tr("the column of pupils’ ids, or 0 for none"))
    add("--class-column", metavar="N", type=_number, help=tr("the column of classes, or 0 for none"))
    add("--heading-row", metavar="N", type=_number, help=tr("the row of headings, or 0 for none"))
    add("--sheet", metavar=name, help=tr("the sheet to import"))
    add("--encoding", metavar=name, type=_encoding, help=tr("the list’s encoding, such as windows-1250"))
    add("--accept", action="store_true", help=tr("import the list as it was read, even if in doubt"))


def import_list(app: App, path: Path, arguments: Namespace) -> None:
    choices = Choices(
        arguments.sheet,
        arguments.encoding,
        arguments.heading_row,
        arguments.columns,
        arguments.id_column,
        arguments.class_column,
    )
    reading = read_list(open_list(path), choices)
    if not reading.sure and not (arguments.accept and reading.pupils):
        raise UserError(_question(reading))
    for line in reading.lines:
        if line.left_out:
            _remark(_described(line))
    if not reading.pupils:
        raise UserError(tr("There are no names in “{name}”.").format(name=path.name))
    if arguments.class_name is None and classes(app) and not all(line.class_name for line in reading.pupils):
        named_class(app, None)  # which asks for --class if there are several
    comparison = enrol(app, reading.pupils, save=True, into=arguments.class_name)
    for line in comparison.new:
        print(line.name)
    notes = comparison.notes()
    for line in reading.pupils:
        if line.row in notes:
            _remark(f"{line.name}: {notes[line.row]}")
    if comparison.here:  # otherwise it is a list of newcomers, which says nothing of who has gone
        for known in comparison.gone:
            _remark(f"{known.name}: {tr('Not in this list, but stays in the class.')}")
    if _is_guessed_code_page(reading, choices):
        guess = tr("The list was read as {encoding}. If letters are wrong, give --encoding.")
        _remark(guess.format(encoding=reading.choices.encoding))
    print(tr_n("Added {n} pupil.", "Added {n} pupils.", len(comparison.new)))


def named_pupil(group: Class, name: str) -> Pupil:
    """The pupil that --pupil means. Raises UserError."""
    if pupil := next((each for each in group.pupils() if name_key(each.name) == name_key(name)), None):
        return pupil
    raise UserError(tr("There is no player called “{name}”.").format(name=printable(name)))


def printable(text: str) -> str:
    """Short, and with nothing that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text[:60])


def _question(reading: Reading) -> str:
    """What is in doubt, how the list was read, and the options that would change that."""
    used = reading.choices
    columns = list(reading.columns.items())[:_MOST_COLUMNS_SHOWN]
    options = {
        "--sheet": "; ".join(map(printable, reading.sheets)) if len(reading.sheets) > 1 else "",
        "--encoding": used.encoding,
        "--heading-row": str(used.heading_row),
        "--columns, --id-column": "; ".join(f"{number} ({printable(text)})" for number, text in columns),
    }
    said = [tr("Nobody was added."), *reading.doubts]
    if used.name_columns:
        said += [f"  {_described(line)}" for line in reading.lines]
    said += [f"{option}: {value}" for option, value in options.items() if value]
    if reading.pupils:
        said.append(tr("If this is right, give --accept."))
    return "\n".join(said)


def _described(line: Line) -> str:
    # Translators: a row of a list, such as “Row 3 (Total) is left out. No name.”
    form = tr("Row {row} ({text}) is left out.") if line.left_out else tr("Row {row}: {text}.")
    said = form.format(row=line.row, text=printable(line.name or line.text))
    return f"{said} {line.left_out or line.doubt}".strip()


def _is_guessed_code_page(reading: Reading, choices: Choices) -> bool:
    encoding = reading.choices.encoding or "utf"
    is_plain = all(line.name.isascii() for line in reading.pupils)
    return not (choices.encoding or encoding.startswith("utf") or is_plain)


def _remark(text: str) -> None:
    print(text, file=sys.stderr)


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text):
        raise ArgumentTypeError(tr("give a number, such as 2"))
    return int(text)


def _columns(text: str) -> tuple[int, ...]:
    if not re.fullmatch("[1-9][0-9]{0,2}(,[1-9][0-9]{0,2}){0,2}", text):
        raise ArgumentTypeError(tr("give up to three columns’ numbers, such as 2,1"))
    return tuple(map(int, text.split(",")))


def _encoding(name: str) -> str:
    try:
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        raise ArgumentTypeError(tr("give an encoding, such as windows-1250")) from None
    return name
