"""What the page says, in words that a young reader knows."""

from tenwise_progress import _storage
from tenwise_progress._bonds import PAIRS, title_of
from tenwise_progress._fluency import ENOUGH_TRIES, STARS, stars
from tenwise_progress._report import Report, Standing, monday_of
from tenwise_progress._tallies import total
from tenwise_qt.api import tr, tr_n
from tenwise_qt.api.widgets import grouped


def advice(report: Report) -> str:
    if pair := report.practise_next:
        return tr("Practise {pair} next.").format(pair=title_of(pair))
    if not report.weeks:
        return tr("Play a game to start earning stars.")
    if not report.judged:
        return tr("Too soon to tell, so play on!")
    if len(report.judged) < len(PAIRS):
        return tr("Play on to try every pair.")
    if all(stars(share) == STARS for share in report.judged.values()):
        return tr("You know all five pairs!")
    return tr("Keep going with all five pairs.")


def reasons(report: Report, quick_ten: bool) -> list[str]:
    """Why some play has earned no stars, and what would."""
    if all(stars(report.bonds[pair].fluency) == STARS for pair in PAIRS):
        return []
    ever, said = total(standing.ever for standing in report.bonds.values()), []
    if ever.helped:
        said.append(
            tr_n(
                "You made {n} ten with help lit. Good work! Help shows the answer, so it earns no stars.",
                "You made {n} tens with help lit. Good work! Help shows the answer, so they earn no stars.",
                ever.helped,
            )
        )
    if ever.made > ever.helped + ever.taken and len(report.judged) < len(PAIRS):
        said.append(tr("Tens that may be luck, such as joins in Tenwise, count as made but earn no stars."))
    if quick_ten:
        said.append(tr("Quick ten is the quickest way to earn stars."))
    else:
        said.append(tr("Play Sum Stack with no help lit to earn stars."))
    return said


def verdict(standing: Standing) -> str:
    if not any(standing.ever):
        return tr("Not tried yet")
    if (lacking := ENOUGH_TRIES - standing.recent.tries) > 0:
        # Translators: so many more tries are needed before stars can be given.
        return tr_n("{n} more try to tell", "{n} more tries to tell", lacking)
    return (
        tr("Keep trying"),
        tr("Just starting"),
        tr("Growing", context="skill"),
        tr("Getting there"),
        tr("Nearly there"),
        tr("You know it!"),
    )[stars(standing.fluency)]


def figures(standing: Standing) -> list[str]:
    ever = standing.ever
    # Translators: how many tens were made. Three figures of this kind stand in a row.
    parts = [tr("Made {count}").format(count=grouped(ever.made))] if any(ever) else []
    if ever.helped:
        parts.append(tr("{count} with help").format(count=grouped(ever.helped)))
    if ever.missed:
        parts.append(tr("missed {count}").format(count=grouped(ever.missed)))
    if standing.seconds is not None:
        parts.append(tr("{seconds} sec").format(seconds=grouped(float(standing.seconds), 1)))
    return parts


def star_count(share: float | None) -> str:
    if share is None:
        return tr("no stars yet")
    return tr_n("{count} of {n} star", "{count} of {n} stars", STARS).format(count=stars(share))


def this_week(report: Report) -> str:
    week = report.weeks.get(monday_of(_storage.today()))
    if not (made := total(week.tallies.values()).made if week else 0):
        return tr("No tens yet this week.")
    return tr_n("You made {n} ten this week.", "You made {n} tens this week.", made)
