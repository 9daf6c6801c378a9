"""Checks the skills and attempts that plugins give, so that other plugins can trust them.

Translators: follows “The plugin … failed:”.
"""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import get_args

from tenwise_qt.api import Attempt, Question, Shape, Skill, Turn, tr
from tenwise_qt.api._skill import Help, ShapeKind
from tenwise_qt.core.plugins.declarations import check_id, check_one_of, each_of
from tenwise_qt.core.plugins.faults import Faults, Refusal, expect

_FACT_ID = re.compile(r"[!-:<-~]{1,40}")
"""Printable ASCII, apart from the space and the semicolon."""
_MOST_FACTS = 200


def guarded_skills(answer: object, taken: Collection[str], plugin: str, faults: Faults) -> dict[str, Skill]:
    """A fault in their functions is then their own plugin's, whichever plugin has called them."""
    skills: dict[str, Skill] = {}
    for skill in each_of(answer, Skill, "tenwise_skills"):
        _check_skill(skill)
        if skill.id in taken or skill.id in skills:
            raise Refusal(tr("the id “{id}” is already taken").format(id=skill.id))
        skills[skill.id] = _guarded(skill, plugin, faults)
    return skills


def attempts_in(answer: object, turn: Turn) -> list[Attempt]:
    """Those that an observer returned, as far as they show what the player knows."""
    attempts = [each for each in answer if isinstance(each, Attempt)] if isinstance(answer, list) else []
    for attempt in attempts:
        check_id(attempt.skill)
        _check_fact_id(attempt.fact)
        check_one_of(expect(attempt.help, str, "Attempt.help"), Help)
        _require(0 <= attempt.luck <= 1, "Attempt.luck")
        _require(0 <= attempt.seconds < math.inf, "Attempt.seconds")
    if turn.automatic or turn.repeated:
        return []
    return [replace(each, help="answer") for each in attempts] if turn.helped or turn.known_deal else attempts


def _guarded(skill: Skill, plugin: str, faults: Faults) -> Skill:
    def ask(fact: str) -> Sequence[Question]:
        with faults.blame(plugin):
            questions = each_of(skill.ask(fact), Question, "Skill.ask")
            _require(bool(questions), "len(Skill.ask())")
            for text, answer, worked, spoken in questions:
                expect(text + worked + spoken, str, "Question")
                _require(0 <= expect(answer, int, "Question.answer") <= 999, "Question.answer")
                if text.count("?") != 1:
                    raise Refusal(tr("the question “{text}” should have one question mark").format(text=text))
            return questions

    def picture(question: Question, solved: bool) -> Sequence[Shape]:
        with faults.blame(plugin):
            shapes = each_of(skill.picture(question, solved) if skill.picture else [], Shape, "Skill.picture")
            for shape in shapes:
                _require(shape.kind in get_args(ShapeKind), "Shape.kind")
                _require(math.isfinite(shape.x + shape.y + shape.width + shape.height), "Shape")
                _require(shape.part in range(4), "Shape.part")
                expect(shape.text, str, "Shape.text")
            return shapes

    return replace(skill, ask=ask, picture=skill.picture and picture)


def _check_skill(skill: Skill) -> None:
    check_id(skill.id)
    expect(skill.name, str, "Skill.name")
    expect(skill.order, int, "Skill.order")
    each_of(skill.builds_on, str, "Skill.builds_on")
    if not isinstance(skill.facts, Mapping):
        expect(skill.facts, dict, "Skill.facts")
    _require(0 < len(skill.facts) <= _MOST_FACTS, "len(Skill.facts)")
    for fact, title in skill.facts.items():
        _check_fact_id(fact)
        expect(title, str, "Skill.facts")


def _check_fact_id(fact: object) -> None:
    if not _FACT_ID.fullmatch(expect(fact, str, "fact")):
        unfit = tr("the fact’s id “{id}” should be up to 40 ASCII characters, with no space or semicolon")
        raise Refusal(unfit.format(id=fact))


def _require(sound: bool, name: str) -> None:
    if not sound:
        raise Refusal(tr("{name} is out of range").format(name=name))
