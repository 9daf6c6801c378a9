"""Keeps typed skills, by id, as [edits, name, [[question, answer], …]]. A deleted one has no facts.

Of two copies of a skill, the one with more edits wins, so computers agree whatever their clocks say.
"""

import os
import re
import zlib
from collections.abc import Mapping, MutableMapping, Sequence
from typing import Any

from tenwise_qt.api import App, Question, Skill
from tenwise_typed_skills._arithmetic import ANSWERS
from tenwise_typed_skills._reading import LONGEST_QUESTION, MOST_FACTS

LONGEST_NAME = 40

_ORDER = 200
"""After the skills that come from code."""


def skills_in(data: Mapping[str, Any]) -> list[Skill]:
    skills = [_skill(id_, name, facts) for id_, (_, name, facts) in data.items() if facts]
    return sorted(skills, key=lambda skill: skill.name.casefold())


def save(app: App, id_: str | None, name: str, facts: Sequence[Question]) -> None:
    """With no id it is a new skill. Progress in a fact stays for as long as its question does."""
    id_, data = id_ or f"typed-{os.urandom(5).hex()}", _data_of(app)
    data[id_] = [data.get(id_, [0])[0] + 1, name, [[each.text, each.answer] for each in facts]]


def packed(app: App) -> dict[str, Any]:
    return dict(_data_of(app).items())


def merge(app: App, other: Any) -> None:
    """It may come from any file, so what is unsound is passed over."""
    own, given = packed(app), other.items() if isinstance(other, dict) else ()
    _data_of(app).update(
        {id_: each for id_, each in given if _is_sound(id_, each) and each > own.get(id_, [])}
    )


def _data_of(app: App) -> MutableMapping[str, Any]:
    return app.data_of("typed-skills")


def _skill(id_: str, name: str, facts: Sequence[Sequence[Any]]) -> Skill:
    questions = {f"{zlib.crc32(fact[0].encode()):x}": Question(*fact) for fact in facts}
    titles = {fact: question.text.removesuffix(" = ?") for fact, question in questions.items()}
    return Skill(id_, name, facts=titles, ask=lambda fact: [questions[fact]], order=_ORDER)


def _is_sound(id_: str, record: Any) -> bool:
    match record:
        case [int(edits), str(name), list(facts)] if 0 < edits < 2**31 and len(facts) <= MOST_FACTS:
            named = len(name) <= LONGEST_NAME and name.isprintable()
            return named and bool(re.fullmatch("typed-[0-9a-f]{10}", id_)) and all(map(_is_a_fact, facts))
    return False


def _is_a_fact(fact: Any) -> bool:
    match fact:
        case [str(text), int(answer)]:
            fits = len(text) <= LONGEST_QUESTION + len(" = ?") and text.isprintable()
            return fits and text.count("?") == 1 and answer in ANSWERS
    return False
