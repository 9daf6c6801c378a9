"""One table of all players: in full for a spreadsheet, or in short for a terminal."""

import csv
import io
import sys
import unicodedata
from collections.abc import Callable, Sequence

from tenwise_progress._bonds import BONDS, title_of
from tenwise_progress._report import Report, Standing
from tenwise_progress._storage import days_of
from tenwise_qt.api import Player, tr

_FORMULA_STARTS = ("=", "+", "-", "@")


def class_csv(players: Sequence[Player], tr: Callable[[str], str] = tr) -> bytes:
    """Numbers are whole, since spreadsheets disagree on the decimal mark."""
    figures = (
        # Translators: headings of a spreadsheet. {bond} is a pair such as 3 + 7.
        tr("{bond} made"),
        tr("{bond} found alone"),
        tr("{bond} missed"),
        tr("{bond} thinking (ms)"),
        tr("{bond} fluency (%)"),
    )
    added = (tr("{bond} stars"), tr("{bond} tries"))
    text = io.StringIO()
    # Quoted, a name stays whole where a semicolon is taken for a separator too.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    headings = [figure.format(bond=title_of(bond, tr)) for bond in BONDS for figure in figures]
    # These follow the released columns, whose places people's spreadsheets rely on.
    headings += [figure.format(bond=title_of(bond, tr)) for bond in BONDS for figure in added]
    writer.writerow([tr("Player"), tr("Practise next"), tr("Latest week"), *headings])
    for player in players:
        report = Report(days_of(player))
        latest = max(report.weeks).isoformat() if report.weeks else ""
        values = [value for standing in report.bonds.values() for value in _figures(standing)]
        for standing in report.bonds.values():
            values += ["" if standing.stars is None else standing.stars, standing.recent.tries]
        writer.writerow([_as_text(player.name), _next_pair(report), latest, *values])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a legacy code page


def print_csv(players: Sequence[Player]) -> None:
    if sys.stdout:  # as bytes, which neither the locale nor Windows line ends can alter
        sys.stdout.buffer.write(class_csv(players, tr=str))  # in English, which scripts rely on


def print_summary(players: Sequence[Player]) -> None:
    """Each bond's fluency. The name comes last, where letters of any width cannot upset the columns."""
    rows = [[*map(title_of, BONDS), tr("Practise next"), tr("Player")]]
    for player in players:
        report = Report(days_of(player))
        rows.append([*map(_in_short, report.bonds.values()), _next_pair(report) or "-", player.name])
    for *cells, name in rows:
        print(
            *(cell.rjust(len(heading)) for cell, heading in zip(cells, rows[0], strict=False)), name, sep="  "
        )


def _in_short(standing: Standing) -> str:
    if standing.fluency is not None:
        return f"{standing.fluency:.0%}"
    return f"{standing.recent.taken}/{standing.recent.tries}" if standing.recent.tries else "-"


def _figures(standing: Standing) -> list[int | str]:
    ever, seconds, share = standing.ever, standing.seconds, standing.fluency
    thinking = "" if seconds is None else round(seconds * 1000)
    return [ever.made, ever.found, ever.missed, thinking, "" if share is None else round(share * 100)]


def _next_pair(report: Report) -> str:
    return title_of(pair) if (pair := report.practise_next) else ""


def _as_text(name: str) -> str:
    """Normalised for the test, since East Asian versions of Excel accept full-width signs too."""
    formula_like = unicodedata.normalize("NFKC", name).lstrip().startswith(_FORMULA_STARTS)
    return "'" + name if formula_like else name
