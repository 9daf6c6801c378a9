"""Worksheets: questions on paper, with their answers, for a skill or for each pupil's weak facts."""

from functools import partial

from tenwise_qt.api import Command, MenuItem, hookimpl, on_first_use, tr

_later = partial(on_first_use, __name__)


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    return [MenuItem(tr("Worksheets…"), _later("dialog.ask_for_worksheets"), icon="pencil", place="teacher")]


@hookimpl
def tenwise_commands() -> list[Command]:
    about = tr("write worksheets and their answers as a PDF")
    return [
        Command("worksheet", about, _later("_command.run"), add_arguments=_later("_command.add_arguments"))
    ]
