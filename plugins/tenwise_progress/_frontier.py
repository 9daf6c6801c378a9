"""Where a player stands among the skills: which lie behind them, and which comes next."""

from collections.abc import Mapping

from tenwise_progress._judge import KNOWN_STARS, Standing
from tenwise_qt.api import Skill

_SHARE_TO_MOVE_ON = 0.8
"""One stubborn fact need not hold a child back, since it keeps coming up for review."""
_SHORTEST_PLACING = 4


def foundations(skill: str, skills: Mapping[str, Skill]) -> set[str]:
    """All the installed skills that one builds on, directly or through others."""
    found, waiting = set[str](), [skill]
    while waiting:
        below = (set(skills[waiting.pop()].builds_on) & skills.keys()) - found
        found |= below
        waiting += below
    return found - {skill}


def passed(standings: Mapping[str, Standing]) -> set[str]:
    """The skills that they have shown, and those that these build on, unless they struggle there."""
    skills = {id_: standing.skill for id_, standing in standings.items()}
    shown = {id_ for id_, standing in standings.items() if _is_shown(standing)}
    implied = shown.union(*(foundations(id_, skills) for id_ in shown))
    return {id_ for id_ in implied if not _struggles(standings[id_])}


def next_skill(standings: Mapping[str, Standing]) -> str | None:
    """The first that they have not passed, or None if they have passed them all."""
    behind = passed(standings)
    return next((id_ for id_ in standings if id_ not in behind), None)


def is_placed(standings: Mapping[str, Standing]) -> bool:
    """They have answered as many questions as the shortest first round has."""
    facts = (fact for standing in standings.values() for fact in standing.facts.values())
    return sum(fact.tries for fact in facts if fact.help) >= _SHORTEST_PLACING


def _is_shown(standing: Standing) -> bool:
    facts = standing.facts.values()
    known = sum((fact.stars or 0) >= KNOWN_STARS for fact in facts)
    learned = known >= _SHARE_TO_MOVE_ON * len(facts) and all(fact.tries for fact in facts)
    return (learned or standing.answered_alone) and not _struggles(standing)


def _struggles(standing: Standing) -> bool:
    return standing.guessing or 3 * len(standing.weak) > len(standing.facts)
