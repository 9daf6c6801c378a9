"""Chooses a round's questions. A round is JSON data, in the form that Quick ten takes as `Setup.start`."""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from datetime import date
from itertools import cycle
from typing import Any

from tenwise_progress._frontier import foundations, is_placed, next_skill, passed
from tenwise_progress._judge import KNOWN_STARS, STARS, FactStanding, Standing
from tenwise_qt.api import Question, Skill

QUESTIONS = 20

_FOR_REVIEW = 6
_NEW_AT_ONCE = 5
_MOST_OF_ONE_FACT = 0.4
_DAYS_UNTIL_DUE = (1, 1, 1, 1, 2, 7)
"""By a fact's stars."""
_TO_PLACE_IN_A_SKILL = 3

Round = dict[str, Any]
SkillFact = tuple[str, str]


class Planner:
    def __init__(self, standings: Mapping[str, Standing], today: date, chance: random.Random) -> None:
        self._standings, self._today, self._chance = standings, today, chance
        self._passed = passed(standings)
        self._answers: dict[str, set[int]] = {}

    def usual_round(self) -> Round:
        """Mostly the next skill, with what is due from those behind it."""
        if not is_placed(self._standings):
            return self._placing_round()
        skill = next_skill(self._standings)
        review = self._due(_FOR_REVIEW if skill else QUESTIONS)
        return self._round(review + self._shares(skill, QUESTIONS - review.total()) if skill else review)

    def round_in(self, skill: str, facts: Collection[str] = ()) -> Round:
        """Chosen facts get half of it. The rest keep a child from giving one answer without looking."""
        own = self._standings[skill].facts
        chosen = [fact for fact in own if fact in facts]
        if len(chosen) in (0, len(own)):
            return self._round(self._shares(skill, QUESTIONS)) | {"skill": skill}
        count = max(QUESTIONS // 2, QUESTIONS * len(chosen) // len(own))
        shares = self._shared_out({(skill, fact): 1 for fact in chosen}, count)
        others = {(skill, fact): 1 for fact in own if fact not in chosen}
        return self._round(shares + self._shared_out(others, QUESTIONS - count)) | {"skill": skill}

    def _placing_round(self) -> Round:
        """A few questions from each skill on the ladder, of which Quick ten asks as many as it needs."""
        skills = {id_: standing.skill for id_, standing in self._standings.items()}
        below = {id_: foundations(id_, skills) for id_ in skills}
        linked = [id_ for id_ in skills if below[id_] or any(id_ in each for each in below.values())]
        if not linked:
            return self.round_in(next(iter(skills)))
        return {
            "placing": [
                {"builds_on": sorted(below[id_]), "questions": self._to_place_in(skills[id_])}
                for id_ in linked
            ]
        }

    def _to_place_in(self, skill: Skill) -> list[dict[str, Any]]:
        """With different answers, so that no one key passes it."""
        by_answer = {}
        for fact in self._chance.sample(list(skill.facts), len(skill.facts)):
            question = self._chance.choice(skill.ask(fact))
            by_answer[question.answer] = self._asked((skill.id, fact), question) | {"help": "none"}
            if len(by_answer) == _TO_PLACE_IN_A_SKILL:
                break
        return list(by_answer.values())

    def _due(self, count: int) -> Counter[SkillFact]:
        """A weak fact comes twice."""
        skills = [id_ for id_ in self._standings if id_ in self._passed]
        urgency = {
            (skill, id_): self._urgency(fact, nearness=(place + 1) / len(skills)) + self._chance.random() / 4
            for place, skill in enumerate(skills)
            for id_, fact in self._standings[skill].facts.items()
        }
        due = sorted(urgency, key=lambda each: -urgency[each])
        slots = [each for each in due for _ in range(2 if self._standing(each).weak else 1)]
        return Counter(slots[:count])

    def _urgency(self, fact: FactStanding, nearness: float) -> float:
        """From 1 it is due. Of the facts that placing skipped, those of the latest skills come first."""
        if fact.last_asked is None:
            return 1 + nearness
        waited = abs((self._today - fact.last_asked).days) / _DAYS_UNTIL_DUE[fact.stars or 0]
        return waited + 1000 * fact.weak

    def _shares(self, skill: str, count: int) -> Counter[SkillFact]:
        """New facts come a few at a time, in the skill's order."""
        facts = self._standings[skill].facts
        learning = [id_ for id_, fact in facts.items() if fact.weak or (fact.stars or 0) < KNOWN_STARS]
        now = learning if skill in self._passed else learning[:_NEW_AT_ONCE]

        def need(id_: str, fact: FactStanding) -> float:
            if id_ in now:
                return 4
            if id_ in learning:
                return 1 if fact.help else 0
            return 1 if fact.stars == STARS or fact.last_asked == self._today else 3

        return self._shared_out({(skill, id_): need(id_, fact) for id_, fact in facts.items()}, count)

    def _shared_out(self, needs: Mapping[SkillFact, float], count: int) -> Counter[SkillFact]:
        """Each question goes to the fact with the most need for each one that it would then have."""
        shares = Counter[SkillFact]()
        wanted = {fact: need * self._chance.uniform(1, 1.2) for fact, need in needs.items() if need}
        for _ in range(count):
            open_ = [fact for fact in wanted if shares[fact] < _MOST_OF_ONE_FACT * QUESTIONS] or list(wanted)
            shares[max(open_, key=lambda fact: wanted[fact] / (2 * shares[fact] + 1))] += 1
        return shares

    def _round(self, shares: Counter[SkillFact]) -> Round:
        """No fact comes twice running, unless it is all that is left."""
        questions = {fact: self._questions_of(fact) for fact in shares}
        left, order = Counter(shares), list[SkillFact]()
        while left:
            choices = [fact for fact in left if fact not in order[-1:]] or list(left)
            pressing = [fact for fact in choices if 2 * left[fact] > left.total()]
            order += self._chance.choices(pressing or choices, [left[fact] for fact in pressing or choices])
            left -= Counter(order[-1:])
        return {"questions": [self._asked(fact, next(questions[fact])) for fact in order]}

    def _questions_of(self, fact: SkillFact) -> Iterator[Question]:
        ways = self._standings[fact[0]].skill.ask(fact[1])
        return cycle(self._chance.sample(ways, len(ways)))

    def _asked(self, fact: SkillFact, question: Question) -> dict[str, Any]:
        standing, answers = self._standing(fact), self._answers_in(fact[0])
        known = fact[0] in self._passed or (standing.stars or 0) >= KNOWN_STARS
        pictured = self._standings[fact[0]].skill.picture is not None
        return {
            "skill": fact[0],
            "fact": fact[1],
            "question": list(question),
            "help": (standing.help or ("none" if known else "picture")) if pictured else "none",
            "luck": 1 / len(answers),
            "largest": max(answers),
            "pictured": pictured,
        }

    def _answers_in(self, skill: str) -> set[int]:
        if skill not in self._answers:
            own = self._standings[skill].skill
            self._answers[skill] = {each.answer for fact in own.facts for each in own.ask(fact)}
        return self._answers[skill]

    def _standing(self, fact: SkillFact) -> FactStanding:
        return self._standings[fact[0]].facts[fact[1]]
