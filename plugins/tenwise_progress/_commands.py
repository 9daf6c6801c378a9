"""`tenwise progress` and `tenwise skills`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from tenwise_progress._frontier import next_skill, passed
from tenwise_progress._standings import standings
from tenwise_progress._table import progress_csv
from tenwise_qt.api import App, Skill, UserError, tr


def progress_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--csv", action="store_true", help=tr("print every figure, as CSV in UTF-8"))
    parser.add_argument("--skill", metavar="ID", help=tr("show one skill, fact by fact"))


def skills_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))


def show_progress(app: App, arguments: Namespace) -> int:
    skills, only = app.skills(), arguments.skill
    if only is not None and only not in skills:
        unknown = tr("There is no skill “{id}”; the installed skills are: {known}.")
        raise UserError(unknown.format(id=only[:60], known=", ".join(skills)))
    if not arguments.csv:
        _print_columns(_fact_rows(app, skills[only]) if only else _skill_rows(app))
    elif sys.stdout:  # as bytes, which neither the locale nor Windows line ends can alter
        sys.stdout.buffer.write(progress_csv(app.players(), skills, only, for_scripts=True))
    return 0


def list_skills(app: App, arguments: Namespace) -> int:
    skills = app.skills().values()
    if arguments.json:
        print(json.dumps([_as_data(skill) for skill in skills], indent=2))
    else:
        _print_columns([[skill.id, skill.name] for skill in skills])
    return 0


def _as_data(skill: Skill) -> dict[str, object]:
    facts = []
    for id_, title in skill.facts.items():
        ways = [{"question": each.spoken or each.text, "answer": each.answer} for each in skill.ask(id_)]
        facts.append({"id": id_, "title": title, **ways[0], "questions": ways})
    return {"id": skill.id, "name": skill.name, "prerequisites": list(skill.builds_on), "facts": facts}


def _skill_rows(app: App) -> list[list[str]]:
    rows = [[*app.skills(), tr("Practise next"), tr("Player")]]
    for player in app.players():
        now = standings(player)
        skipped = {id_ for id_ in passed(now) if now[id_].stars is None}
        stars = [
            "ok" if id_ in skipped else _stars(each.stars, each.guessing or bool(each.weak))
            for id_, each in now.items()
        ]
        rows.append([*stars, next_skill(now) or "-", player.name])
    return rows


def _fact_rows(app: App, skill: Skill) -> list[list[str]]:
    rows = [[*skill.facts.values(), tr("Player")]]
    for player in app.players():
        facts = standings(player, skills=[skill])[skill.id].facts.values()
        rows.append([*(_stars(fact.stars, fact.weak) for fact in facts), player.name])
    return rows


def _stars(stars: int | None, needs_help: bool) -> str:
    return ("-" if stars is None else str(stars)) + "!" * needs_help


def _print_columns(rows: Sequence[Sequence[str]]) -> None:
    """Names come last, where letters of any width cannot upset the columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for *cells, name in rows:
        print(*(cell.ljust(width) for cell, width in zip(cells, widths, strict=False)), name, sep="  ")
