"""Turns tries into stars and names weak facts, by the rules in docs/teachers/stars.md."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from tenwise_progress import _earlier
from tenwise_progress._behind import facts_behind
from tenwise_progress._recent import HELPS, Stretch, Tried, stretch, tries_by_fact
from tenwise_progress._storage import EARLIER, Day, History, series_of
from tenwise_progress._tallies import Tally, total
from tenwise_qt.api import Skill

STARS = 5
KNOWN_STARS = 3
"""From here on, a fact has been answered without a picture."""

_ANSWERS = 8
_CHANCES = 40
"""How many of a fact's latest tries count: answers to questions, and chances in games."""
_ALONE = ("none",)
_TOO_FEW_TRIES = 3
_EVIDENCE_IN_GAMES = 16
_ANSWERS_TO_REPLACE_EARLIER = 6
_WEAK_MISSES, _WEAK_SHARE = 3, 0.45
_SLIPS, _LOOKS = 1, 2
"""What a child who was placed past a skill can afford there. One who is learning it sees more pictures."""
_GUESSING_TRIES, _GUESSING_SHARE = 15, 0.25


class _Star(NamedTuple):
    """What a number of stars takes: the share known, right answers beyond luck, and days with any."""

    known: float
    gain: float
    days: int


_WITH_ANY_HELP = (_Star(0.2, 0.4, 1), _Star(0.45, 1.2, 1))
_WITH_NO_PICTURE = (_Star(0.6, 1.4, 1), _Star(0.72, 2.0, 2), _Star(0.84, 3.0, 2))


class FactStanding(NamedTuple):
    stars: int | None
    """Out of five, or None while it is too soon to tell."""
    weak: bool
    quick: bool
    """It is known, and usually answered within three seconds."""
    help: str | None
    """The help to ask it with next, or None if it has never been asked."""
    tries: int
    right: int
    known: float
    """The share of those recent tries that was known, with luck taken out."""
    seconds: float | None
    last_asked: date | None


_UNTRIED = FactStanding(None, False, False, None, tries=0, right=0, known=0.0, seconds=None, last_asked=None)


class Standing(NamedTuple):
    """How a player stands in one skill."""

    skill: Skill
    facts: Mapping[str, FactStanding]
    guessing: bool
    """Their answers are no better than luck."""
    answered_alone: bool
    """They get it right with no picture, and have hardly needed one: it was learned elsewhere."""

    @property
    def stars(self) -> int | None:
        """The mean of its facts', with all five only when no fact has fewer than four."""
        if all(fact.stars is None for fact in self.facts.values()):
            return 0 if self.guessing else None
        stars = [fact.stars or 0 for fact in self.facts.values()]
        return min(int(sum(stars) / len(stars) + 0.5), STARS if min(stars) >= STARS - 1 else STARS - 1)

    @property
    def weak(self) -> list[str]:
        """The ids of the facts that need help, the least known first."""
        weak = [id_ for id_, fact in self.facts.items() if fact.weak]
        return sorted(weak, key=lambda id_: self.facts[id_].known)

    @property
    def quick(self) -> bool:
        return 4 * sum(fact.quick for fact in self.facts.values()) >= 3 * len(self.facts)


def judge(skill: Skill, history: History, until: date = date.max) -> Standing:
    facts = skill.facts
    asked = _Evidence(history.days(series_of(skill.id, asked=True), until), facts, _ANSWERS)
    played = _Evidence(history.days(series_of(skill.id, asked=False), until), facts, _CHANCES)
    behind = facts_behind({fact: played.recent[fact].tally for fact in facts}, _EVIDENCE_IN_GAMES)
    standings = {fact: _judge_fact(fact, asked, played, fact in behind) for fact in facts}
    if skill.id == _earlier.SKILL and (
        kept := [fact for fact in facts if not _replaces_earlier(asked, fact)]
    ):
        earlier = _earlier.earlier_facts(history.days(EARLIER, until), facts)
        standings |= {fact: _with_earlier(standings[fact], earlier[fact]) for fact in kept}
    everything, alone = asked.all_recent, asked.all_alone
    with_picture = sum(
        each.tally.tries for tries in asked.tries.values() for each in tries if each.help == HELPS[0]
    )
    return Standing(
        skill,
        standings,
        guessing=everything.tries >= _GUESSING_TRIES and everything.known <= _GUESSING_SHARE,
        answered_alone=skill.picture is not None
        and alone.right >= max(2, 2 * (alone.misses - _SLIPS))
        and with_picture <= max(_LOOKS, alone.right / 8),
    )


class _Evidence:
    """The latest tries of one kind at each of a skill's facts."""

    def __init__(self, days: Iterable[Day], facts: Collection[str], length: int) -> None:
        self.tries = tries_by_fact(days, facts, length)
        self.recent = {fact: stretch(tries, length) for fact, tries in self.tries.items()}
        self.alone = {fact: stretch(tries, length, _ALONE) for fact, tries in self.tries.items()}
        self.all_recent = total(each.tally for each in self.recent.values())
        self.all_alone = total(each.tally for each in self.alone.values())
        self._believed, self._believed_alone = self.all_recent.beats_luck(), self.all_alone.beats_luck()

    def stars(self, fact: str) -> int:
        """A few tries can all be lucky, so they count only once the fact or its skill has beaten luck."""
        recent, alone = self.recent[fact], self.alone[fact]
        if (top := _reached(alone, _WITH_NO_PICTURE)) and (self._believed_alone or alone.tally.beats_luck()):
            return len(_WITH_ANY_HELP) + top
        first = _reached(recent, _WITH_ANY_HELP)
        return first if first and (self._believed or recent.tally.beats_luck()) else 0


def _judge_fact(fact: str, asked: _Evidence, played: _Evidence, behind_in_games: bool) -> FactStanding:
    if not (asked.tries[fact] or played.tries[fact]):  # as for most facts of a beginner
        return _UNTRIED
    tries, answered = asked.tries[fact], asked.stars(fact)
    weak = (behind_in_games and answered < KNOWN_STARS) or _is_weak(tries)
    stars = min(max(answered, played.stars(fact)), KNOWN_STARS - 1 if weak else STARS)
    recent, alone = (asked if tries else played).recent[fact].tally, asked.alone[fact].tally
    timed = alone if alone.timed else recent
    return FactStanding(
        stars if stars or recent.tries >= _TOO_FEW_TRIES else None,
        weak,
        quick=stars >= KNOWN_STARS and 0 < 2 * alone.right <= 3 * alone.quick,
        help=_next_help(tries),
        tries=recent.tries,
        right=recent.right,
        known=recent.known,
        seconds=_seconds(timed),
        last_asked=tries[0].date if tries else None,
    )


def _reached(tries: Stretch, stars: Sequence[_Star]) -> int:
    known, gain = tries.tally.known, tries.tally.gain
    return sum(known >= star.known and gain >= star.gain and tries.days_right >= star.days for star in stars)


def _is_weak(tries: Sequence[Tried]) -> bool:
    """It stays so until it has gone well on two days, since one good round may not last."""
    if sum(each.tally.misses for each in tries) < _WEAK_MISSES:
        return False
    before_the_latest_day = [each for each in tries if each.date != tries[0].date]
    tallies = (
        stretch(some, _ANSWERS, helps).tally
        for some in (tries, before_the_latest_day)
        for helps in (HELPS, HELPS[1:], _ALONE)  # a child who counts the picture misses only without it
    )
    return any(tally.misses >= _WEAK_MISSES and tally.known <= _WEAK_SHARE for tally in tallies)


def _next_help(tries: Sequence[Tried]) -> str | None:
    """A step less if the least help of the latest day went well, and otherwise back to what did."""
    if not tries:
        return None
    latest = {HELPS.index(each.help): each.tally for each in tries if each.date == tries[0].date}
    good = [step for step, tally in latest.items() if tally.right >= 2 * tally.misses]
    step = max(good) + (max(good) == max(latest)) if good else min(latest) - 1
    return HELPS[min(max(step, 0), len(HELPS) - 1)]


def _replaces_earlier(asked: _Evidence, fact: str) -> bool:
    alone = asked.alone[fact]
    enough = alone.tally.tries >= _ANSWERS_TO_REPLACE_EARLIER and alone.days_right > 1
    return enough or _is_weak(asked.tries[fact])


def _with_earlier(new: FactStanding, old: _earlier.EarlierFact) -> FactStanding:
    stars = max((each for each in (new.stars, old.stars) if each is not None), default=None)
    new = new._replace(stars=stars, weak=new.weak or old.weak)
    if new.tries:
        return new
    tally = old.recent
    known = tally.known if old.known is None else old.known
    return new._replace(tries=tally.tries, right=tally.right, known=known, seconds=_seconds(tally))


def _seconds(tally: Tally) -> float | None:
    return tally.thinking_ms / tally.timed / 1000 if tally.timed else None
