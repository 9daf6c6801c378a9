"""What the page says, in words that a young reader knows."""

from tenwise_progress import _storage
from tenwise_progress._bonds import PAIRS, title_of
from tenwise_progress._fluency import ENOUGH_TRIES, STARS
from tenwise_progress._report import Report, Standing, monday_of
from tenwise_progress._tallies import Tally, total
from tenwise_qt.api import tr, tr_n
from tenwise_qt.api.widgets import grouped

_MOST_REASONS = 2


def advice(report: Report) -> str:
    if pair := report.practise_next:
        return tr("Practise {pair} next.").format(pair=title_of(pair))
    if pair := report.in_doubt:
        return tr("{pair} may need practice.").format(pair=title_of(pair))
    if not report.weeks:
        return tr("Play a game to start earning stars.")
    if _knows_all(report):
        return tr("You know all five pairs!")
    if _has_no_misses(total(standing.recent for standing in report.bonds.values())):
        return tr("No misses so far! Play on for more stars.")
    if not report.judged:
        return tr("Too soon to tell, so play on!")
    if not all(report.bonds[pair].recent.tries for pair in PAIRS):
        return tr("Play on to try every pair.")
    return tr("Keep going with all five pairs.")


def reasons(report: Report, quick_ten: bool) -> list[str]:
    """Why some play has earned no stars, and what would."""
    if _knows_all(report):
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
    recent = total(standing.recent for standing in report.bonds.values())
    if all(report.bonds[pair].recent.tries >= ENOUGH_TRIES for pair in PAIRS):
        recent = Tally(rehearsed=recent.rehearsed)  # with tries enough, the odd lucky ten puzzles nobody
    said += _why_no_tries(recent)[:_MOST_REASONS]
    if quick_ten:
        said.append(tr("Quick ten is the quickest way to earn stars."))
    else:
        said.append(tr("Play Sum Stack with no help lit to earn stars."))
    return said


def verdict(standing: Standing) -> str:
    if not any(standing.ever):
        return tr("Not tried yet")
    if standing.held_back and _has_no_misses(standing.recent):
        return tr("No misses so far")
    if standing.stars is None:
        # Translators: so many more tries are needed before stars can be given.
        return tr_n("{n} more try to tell", "{n} more tries to tell", ENOUGH_TRIES - standing.recent.tries)
    return (
        tr("Keep trying"),
        tr("Just starting"),
        tr("Growing", context="skill"),
        tr("Getting there"),
        tr("Nearly there"),
        tr("You know it!"),
    )[standing.stars]


def note(standing: Standing) -> str:
    """Why a card has fewer stars than its counts suggest, or "" if it has not."""
    tally = standing.recent
    if standing.held_back and (standing.stars or _has_no_misses(tally)):
        # Translators: a try is one question answered, or one piece placed.
        return tr_n(
            "Only {n} try so far. More tries can add stars.",
            "Only {n} tries so far. More tries can add stars.",
            tally.tries,
        )
    return _why_no_tries(tally)[0] if tally.habitual > tally.tries else ""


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


def star_count(stars: float | None) -> str:
    if stars is None:
        return tr("no stars yet")
    return tr_n("{count} of {n} star", "{count} of {n} stars", STARS).format(count=int(stars + 0.5))


def this_week(report: Report) -> str:
    week = report.weeks.get(monday_of(_storage.today()))
    if not (made := total(week.tallies.values()).made if week else 0):
        return tr("No tens yet this week.")
    return tr_n("You made {n} ten this week.", "You made {n} tens this week.", made)


def _why_no_tries(tally: Tally) -> list[str]:
    """The reasons that hold for these tens, the commonest first."""
    counted = [
        (tally.habitual, tr("Always giving the same digit, or copying the number shown, earns no stars.")),
        (tally.rehearsed, tr("Puzzles, and numbers that you have played before, earn no stars.")),
        (tally.joined, tr("Joins in Tenwise can be luck, so they earn no stars.")),
        (
            tally.unclear,
            tr("In Sum Stack, aim a piece at one ten to earn stars. Other tens can be luck."),
        ),
        (tally.corrected, tr("In Quick ten, only your first answer earns stars.")),
    ]
    return [reason for count, reason in sorted(counted, key=lambda each: -each[0]) if count]


def _knows_all(report: Report) -> bool:
    return all(report.bonds[pair].stars == STARS for pair in PAIRS)


def _has_no_misses(tally: Tally) -> bool:
    return 0 < tally.taken == tally.tries
