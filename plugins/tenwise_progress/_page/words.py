"""What the pages say, in words that a young reader knows."""

from tenwise_progress._judge import KNOWN_STARS, STARS, FactStanding, Standing
from tenwise_qt.api import Skill, tr, tr_n
from tenwise_qt.api.widgets import grouped

_MOST_NAMED = 3


def advice(standing: Standing) -> str:
    if standing.guessing:
        return tr("This is still new. Take your time, and use the picture.")
    if weak := standing.weak:
        return tr("Practise {pair} next.").format(
            pair=", ".join(standing.skill.facts[f] for f in weak[:_MOST_NAMED])
        )
    if standing.stars == STARS:
        return tr("You know it!")
    if (standing.stars or 0) >= KNOWN_STARS:
        return tr("The top stars come when you still know it on another day.")
    if _has_picture_to_fade(standing.skill):
        return tr("Answer without the picture to earn more than two stars.")
    return tr("Right answers earn stars.")


def _has_picture_to_fade(skill: Skill) -> bool:
    """A question that has no numbers is about its picture."""
    return skill.picture is not None and bool(skill.ask(next(iter(skill.facts)))[0].numbers)


def verdict(fact: FactStanding) -> str:
    if fact.weak:
        return tr("Practise next")
    if fact.stars is None:
        return tr("Too soon to tell") if fact.tries else tr("Not tried yet")
    return (
        tr("Keep trying"),
        tr("Just starting"),
        tr("Growing", context="skill"),
        tr("Getting there"),
        tr("Nearly there"),
        tr("You know it!"),
    )[fact.stars]


def figures(fact: FactStanding) -> str:
    # Translators: how many of the latest tries were right.
    parts = [tr("{right} of {tries} right").format(right=fact.right, tries=fact.tries)] if fact.tries else []
    if fact.seconds is not None:
        parts.append(tr("{seconds} sec").format(seconds=grouped(float(fact.seconds), 1)))
    return " · ".join(parts)


def star_count(stars: float | None, quick: bool = False) -> str:
    if stars is None:
        return tr("no stars yet")
    count = tr_n("{count} of {n} star", "{count} of {n} stars", STARS).format(count=int(stars + 0.5))
    return f"{count}, {tr('quick recall')}" if quick else count
