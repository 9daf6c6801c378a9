"""`tenwise worksheet`."""

import random
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tenwise_qt.api import App, UserError, on_first_use, tr
from tenwise_worksheets._sheets import sheet_for_player, sheet_for_skill

_save_worksheets = on_first_use("tenwise_worksheets", "_pages.save_worksheets")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar=tr("FILE", "placeholder"), type=Path)
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("--skill", metavar="ID", help=tr("one sheet for this skill"))
    subject.add_argument("--weak", action="store_true", help=tr("a sheet for each player’s weak facts"))
    parser.add_argument("--pictures", action="store_true", help=tr("draw each question’s picture"))
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help=tr("the paper’s size"))


def run(app: App, arguments: Namespace) -> int:
    skills, chance = app.skills(), random.Random()
    if not skills:
        raise UserError(tr("No skills are switched on."))
    if arguments.weak:
        sheets = [sheet_for_player(player, arguments.pictures, chance) for player in app.players()]
    elif arguments.skill in skills:
        sheets = [sheet_for_skill(skills[arguments.skill], arguments.pictures, chance)]
    else:
        unknown = tr("There is no skill “{id}”; the installed skills are: {known}.")
        raise UserError(unknown.format(id=arguments.skill[:60], known=", ".join(skills)))
    _save_worksheets(arguments.file, sheets, arguments.paper)
    return 0
