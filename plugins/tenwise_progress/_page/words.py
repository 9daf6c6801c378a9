"""What the page says, in words that a young reader knows."""

from tenwise_progress._bonds import PAIRS, title_of
from tenwise_progress._fluency import ENOUGH_TRIES, STARS, Report, Standing, stars, tries
from tenwise_progress._tallies import this_monday, total
from tenwise_qt.api import tr, tr_n


def advice(report: Report) -> str:
    if pair := report.practise_next:
        return tr("Practise {pair} next.").format(pair=title_of(pair))
    if not report.weeks:
        return tr("Play a game to start earning stars.")
    if not report.can_compare:
        ever = total(standing.ever for standing in report.bonds.values())
        if ever.made - ever.found > ever.found + ENOUGH_TRIES:
            return tr("Take your time and use no help to earn stars.")
        return tr("Too soon to tell, so play on!")
    if len(report.judged) < len(PAIRS):
        return tr("Good start! Play on to try every pair.")
    return tr("You know all five pairs!")


def verdict(standing: Standing) -> str:
    if not standing.ever.made and not standing.ever.missed:
        return tr("Not tried yet")
    if standing.fluency is None:
        return tr_n("Try {n} more", "Try {n} more", ENOUGH_TRIES - tries(standing.recent))
    return (
        tr("Just starting"),
        tr("Growing"),
        tr("Getting there"),
        tr("Nearly there"),
        tr("You know it!"),
    )[stars(standing.fluency) - 1]


def figures(standing: Standing) -> list[str]:
    ever = standing.ever
    parts = [tr("Made {count}").format(count=f"{ever.made:,}")] if ever.made or ever.missed else []
    if ever.missed:
        parts.append(tr("missed {count}").format(count=f"{ever.missed:,}"))
    if standing.seconds is not None:
        parts.append(tr("{seconds} sec").format(seconds=f"{standing.seconds:.1f}"))
    return parts


def star_count(share: float | None) -> str:
    if share is None:
        return tr("no stars yet")
    return tr("{count} of {most} stars").format(count=stars(share), most=STARS)


def this_week(report: Report) -> str:
    made = total(report.weeks.get(this_monday(), {}).values()).made
    if not made:
        return tr("No tens yet this week.")
    return tr_n("You made {n} ten this week.", "You made {n} tens this week.", made)
