"""Simulated children who play real rounds, judged by the real Progress, with no window and no store."""

import random
from datetime import date, timedelta
from unittest import mock

from tenwise_ladder import tenwise_skills
from tenwise_progress import _storage
from tenwise_progress.results import next_round, standings
from tenwise_qt.api import Setup, Turn
from tenwise_qt.core.plugins.skills import attempts_in
from tenwise_quick_ten._attempts import Answers
from tenwise_quick_ten._questions import Questions
from tenwise_quick_ten.rounds import round_rules
from tenwise_quick_ten.rules import QuickRules

LADDER = {skill.id: skill for skill in tenwise_skills()}
FIRST_DAY = date(2027, 3, 1)


class Pupil:
    """A `Player` in memory."""

    def __init__(self, id_=1, skills=LADDER):
        self.id, self.name, self.data, self._skills = id_, "Learner", {}, skills

    def data_of(self, plugin):
        return self.data

    def skills(self):
        return self._skills


def on_day(number):
    return mock.patch.object(_storage, "today", lambda: FIRST_DAY + timedelta(number))


def turn_of(before, action, step, seconds=0.0):
    flags = {"helped": False, "automatic": False, "repeated": False}
    return Turn(before=before, action=action, step=step, seconds=seconds, **flags)


def play_round(pupil, answer, skill=None, facts=(), seconds=4.0):
    """`answer` gives a number for a state. The result is the round's last state."""
    setup = Setup("quick-ten", 0, start=next_round(pupil, skill, facts))
    rules, observe = round_rules(QuickRules(Questions()), setup), Answers()
    state = rules.start(0)
    while state.waiting:
        number = state.shown.question.answer if state.revealed else answer(state)
        for action in [*str(number), "check"]:
            step = rules.apply(state, action)
            turn, state = turn_of(state, action, step, seconds * step.is_move), step.state
            _storage.count_attempts(pupil, attempts_in(observe(turn), turn))
            if step.is_move:
                break
    return state


def week(skill, answer, seed, facts=(), seconds=4.0, days=7):
    """How the skill stands after each day's one round."""
    pupil = Pupil(seed, {skill.id: skill})
    for day in range(days):
        with on_day(day):
            play_round(pupil, answer, skill.id, facts, seconds)
            yield standings(pupil)[skill.id]


def guesser(skill, seed):
    """A shrewd one, who guesses only among the skill's answers."""
    chance, answers = random.Random(seed), sorted({q.answer for fact in skill.facts for q in skill.ask(fact)})
    return lambda state: chance.choice(answers)


def one_answer(skill, fact):
    return lambda state: skill.ask(fact)[0].answer


def echo(seed):
    """Gives a number of this question, of the last one, or the last answer: by the seed, or at random."""
    chance = random.Random(seed)

    def answer(state):
        last = state.questions[state.last].question
        sources = [state.shown.question.numbers, last.numbers, [last.answer] * bool(state.answers)]
        numbers = (sources[seed % 4] if seed % 4 < 3 else [n for each in sources for n in each]) or [1]
        return numbers[0] if seed % 8 < 3 else chance.choice(numbers)

    return answer


def knower(skill, seed, without=(), slips=0.0):
    """Knows all but some facts, and may slip."""
    guess, chance = guesser(skill, seed), random.Random(-seed)
    return lambda state: (
        guess(state)
        if state.shown.fact in without or chance.random() < slips
        else state.shown.question.answer
    )


def counter(skill, seed, knows=()):
    """Counts a picture that stays, and half of those that are only glimpsed."""
    guess, chance = guesser(skill, seed), random.Random(-seed)

    def answer(state):
        counted = chance.random() < {"picture": 1, "glimpse": 0.5, "none": 0}[state.shown.help]
        return state.shown.question.answer if counted or state.shown.fact in knows else guess(state)

    return answer


def some_facts(skill, seed, count):
    return random.Random(seed).sample(list(skill.facts), count)


def _most_stars(days):
    return max(fact.stars or 0 for standing in days for fact in standing.facts.values())


def _earns_none(make, set_work):
    def check(skill, seed):
        (fact,) = some_facts(skill, seed, 1)
        return _most_stars(week(skill, make(skill, seed, fact), seed, [fact] * set_work)) == 0

    return check


def _named(count, counts_pictures=False):
    def check(skill, seed):
        weak = some_facts(skill, seed, count)
        others = skill.facts.keys() - weak
        answer = counter(skill, seed, others) if counts_pictures else knower(skill, seed, weak, slips=0.03)
        return set(list(week(skill, answer, seed))[-1].weak) == set(weak)

    return check


_BLIND = {
    "Guesses": lambda skill, seed, fact: guesser(skill, seed),
    "Always gives one answer": lambda skill, seed, fact: one_answer(skill, fact),
    "Echoes a number": lambda skill, seed, fact: echo(seed),
}
CLAIMS = {
    **{f"{kind}: no star": _earns_none(make, False) for kind, make in _BLIND.items()},
    **{f"{kind}, in set work of one fact: no star": _earns_none(make, True) for kind, make in _BLIND.items()},
    "Guesses: flagged after a week": lambda skill, seed: (
        list(week(skill, guesser(skill, seed), seed))[-1].guessing
    ),
    "Only counts pictures: two stars at most": lambda skill, seed: (
        _most_stars(week(skill, counter(skill, seed), seed)) <= 2
    ),
    "Knows, and takes 40 s: five stars in every fact": lambda skill, seed: all(
        fact.stars == 5
        for fact in list(week(skill, knower(skill, seed), seed, seconds=40))[-1].facts.values()
    ),
    "Knows, and slips 1 in 20: no fact named": lambda skill, seed: (
        not (list(week(skill, knower(skill, seed, slips=0.05), seed))[-1].weak)
    ),
    "One weak fact: just that is named": _named(1),
    "Two weak facts: just those are named": _named(2),
    "Counts the picture for one fact: just that is named": _named(1, counts_pictures=True),
}
"""What must be true of a week of one round a day. Each takes a skill and a seed."""
