"""Chooses a worksheet's questions."""

import random
from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

from tenwise_progress.results import next_skill, standings
from tenwise_qt.api import Player, Question, Skill, tr

_PLAIN, _WITH_PICTURES = 24, 12
"""How many questions fit a page."""
_SHARE_OF_WEAK_FACTS = 2 / 3


class Sheet(NamedTuple):
    title: str
    pupil: str
    """A name, or "" to leave a line for one."""
    questions: Sequence[tuple[Skill, Question]]
    pictures: bool


def sheet_for_skill(skill: Skill, pictures: bool, chance: random.Random) -> Sheet:
    facts = [(skill, fact) for fact in skill.facts]
    pictures = _has_pictures(facts, pictures)
    return Sheet(skill.name, "", _questions(facts, _WITH_PICTURES if pictures else _PLAIN, chance), pictures)


def sheet_for_player(player: Player, pictures: bool, chance: random.Random) -> Sheet:
    """Their weak facts, among others of those skills. With none, it is the skill that comes next for them."""
    now = standings(player)
    weak = [(each.skill, fact) for each in now.values() for fact in each.weak]
    if not weak:
        skill = now[next_skill(now) or list(now)[-1]].skill
        return sheet_for_skill(skill, pictures, chance)._replace(pupil=player.name)
    others = [
        (each.skill, fact)
        for each in now.values()
        if each.weak
        for fact in each.facts
        if fact not in each.weak
    ]
    pictures = _has_pictures(weak, pictures)
    count = _WITH_PICTURES if pictures else _PLAIN
    questions = _questions(weak, round(count * _SHARE_OF_WEAK_FACTS) if others else count, chance)
    questions += _questions(others, count - len(questions), chance)
    chance.shuffle(questions)  # or the answers would follow a pattern
    return Sheet(tr("Facts to practise"), player.name, questions, pictures)


def _has_pictures(facts: Sequence[tuple[Skill, str]], wanted: bool) -> bool:
    """A question about a picture cannot do without it."""
    needed = any(question.text == "?" for skill, fact in facts for question in skill.ask(fact))
    return needed or (wanted and any(skill.picture for skill, _ in facts))


def _questions(
    facts: Sequence[tuple[Skill, str]], count: int, chance: random.Random
) -> list[tuple[Skill, Question]]:
    """Each fact comes once before any comes twice, and is asked another way each time."""
    ways = [cycle(chance.sample(asked, len(asked))) for asked in (skill.ask(fact) for skill, fact in facts)]
    order: list[int] = []
    while facts and len(order) < count:
        more = chance.sample(range(len(facts)), len(facts))
        order += more[::-1] if more[:1] == order[-1:] else more
    return [(facts[place][0], next(ways[place])) for place in islice(order, count)]
