"""All players' progress as a table for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from tenwise_progress import _earlier
from tenwise_progress._judge import Standing, judge
from tenwise_progress._standings import last_played, monday_of
from tenwise_progress._storage import EARLIER, History, series_of
from tenwise_progress._tallies import Tally
from tenwise_qt.api import Player, Skill, tr

_FORMULA_STARTS = ("=", "+", "-", "@")

Cells = list[int | str]


def progress_csv(
    players: Sequence[Player], skills: Mapping[str, Skill], only: str | None = None, for_scripts: bool = False
) -> bytes:
    """One skill fact by fact, and unless it is the `only` one, three columns for each other skill.

    Scripts get English headings and skills' ids. Numbers are whole, since spreadsheets disagree on the
    decimal mark.
    """
    say: Callable[[str], str] = str if for_scripts else tr
    first = skills.get(only or _earlier.SKILL)
    detailed = _with_longer_sums(first, say) if first else None
    others = [] if only else [skill for skill in skills.values() if skill is not first]
    names = [skill.id if for_scripts else skill.name for skill in others]
    rows: list[Sequence[int | str]] = [_headings(detailed or {}, names, say)]
    for player in players:
        history = History(player)
        standing, latest = first and judge(first, history), last_played(history)
        row: Cells = [
            player.name,
            standing.skill.facts[standing.weak[0]] if standing and standing.weak else "",
        ]
        row.append(monday_of(latest).isoformat() if latest else "")
        row += _fact_by_fact(standing, detailed, history) if standing and detailed else []
        rows.append(row + [cell for skill in others for cell in _in_short(judge(skill, history))])
    text = io.StringIO()
    # Quoted, a name stays whole where a semicolon is taken for a separator too.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a legacy code page


def _with_longer_sums(skill: Skill, tr: Callable[[str], str]) -> dict[str, str]:
    """Sum Stack's tens of more than two blocks are no facts, but have always had columns."""
    longer = {"three": tr("3 blocks"), "more": tr("4 or more")} if skill.id == _earlier.SKILL else {}
    return {**skill.facts, **longer}


def _headings(facts: Mapping[str, str], skills: Iterable[str], tr: Callable[[str], str]) -> list[str]:
    """New columns go at the end, since people's spreadsheets rely on the places of the others."""
    figures = (
        # Translators: headings of a spreadsheet. {bond} is a sum such as 3 + 7, or a skill’s name.
        tr("{bond} made"),
        tr("{bond} found alone"),
        tr("{bond} missed"),
        tr("{bond} thinking (ms)"),
        tr("{bond} fluency (%)"),
    )
    stars = (tr("{bond} stars"), tr("{bond} tries"))
    return [
        tr("Player"),
        tr("Practise next"),
        tr("Latest week"),
        *(
            each.format(bond=title)
            for group in (figures, stars)
            for title in facts.values()
            for each in group
        ),
        *(each.format(bond=name) for name in skills for each in (*stars, tr("{bond} weak facts"))),
    ]


def _fact_by_fact(standing: Standing, facts: Mapping[str, str], history: History) -> Cells:
    skill = standing.skill
    judged = {**judge(replace(skill, facts=facts), history).facts, **standing.facts}
    figures: Cells = []
    stars: Cells = []
    for id_ in facts:
        fact = judged[id_]
        figures += _made_found_missed(skill.id, id_, history)
        figures.append("" if fact.seconds is None else round(fact.seconds * 1000))
        figures.append("" if fact.stars is None else round(fact.known * 100))
        stars += ["" if fact.stars is None else fact.stars, fact.tries]
    return figures + stars


def _made_found_missed(skill: str, fact: str, history: History) -> list[int]:
    made, found, missed = _earlier.made_found_missed(
        history.days(EARLIER) if skill == _earlier.SKILL else (), fact
    )
    for day in (day for asked in (True, False) for day in history.days(series_of(skill, asked))):
        for name, counts in day.rows.items():
            if name[1:] == fact:
                tally, alone = Tally.read(counts), name[0] != "a"
                made, found, missed = (
                    made + tally.right,
                    found + alone * tally.right,
                    missed + alone * tally.misses,
                )
    return [made, found, missed]


def _in_short(standing: Standing) -> Cells:
    weak = ", ".join(standing.skill.facts[fact] for fact in standing.weak)
    return [
        "" if standing.stars is None else standing.stars,
        sum(f.tries for f in standing.facts.values()),
        weak,
    ]


def _as_text(cell: int | str) -> int | str:
    """Normalised for the test, since East Asian versions of Excel accept full-width signs too."""
    formula_like = isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip().startswith(
        _FORMULA_STARTS
    )
    return f"'{cell}" if formula_like else cell
