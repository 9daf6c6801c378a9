"""What can be learned, and what a player shows of it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple

Help = Literal["answer", "picture", "glimpse", "none"]
"""What was showing, from the most help to the least."""
ShapeKind = Literal["box", "dot", "cross", "line", "hop", "text"]


class Question(NamedTuple):
    """One way to ask a fact, such as `Question("3 + ? = 10", 7)`. The answer runs from 0 to 999.

    A `text` of "?" alone asks about the picture itself. `worked` is shown after a wrong answer, in
    place of the text with its answer filled in. `spoken` is for a screen reader, if the text won't do.
    """

    text: str
    answer: int
    worked: str = ""
    spoken: str = ""

    @property
    def numbers(self) -> tuple[int, ...]:
        """Those in the text, in order."""
        return tuple(map(int, re.findall("[0-9]+", self.text)))

    @property
    def solution(self) -> str:
        return self.worked or self.text.replace("?", str(self.answer))


class Shape(NamedTuple):
    """A part of a picture, in any units, with y running down. The whole picture is scaled to fit.

    `part` says which number of the sum it stands for, from 1 to 3, and so chooses its colour. Part 0 is
    only an outline. A line or a hop runs from (x, y) to `width` further on, which may be backwards.
    """

    kind: ShapeKind
    x: float
    y: float
    width: float = 1
    height: float = 1
    part: int = 0
    text: str = ""


@dataclass(frozen=True)
class Skill:
    """Some facts that are learned together. Its `id` and those of its facts are stored, so never change them.

    `facts` maps each fact's id to its title, in the order in which to teach them. `ask` gives the ways
    to ask one. `picture` draws a question, with its answer worked out if the second argument is true.
    """

    id: str
    name: str
    _: KW_ONLY
    facts: Mapping[str, str]
    ask: Callable[[str], Sequence[Question]]
    picture: Callable[[Question, bool], Sequence[Shape]] | None = None
    builds_on: Sequence[str] = ()
    order: int = 100


@dataclass(frozen=True)
class Attempt:
    """One try at a fact. An observer returns it, and every `tenwise_attempted` hook then hears of it.

    `luck` is the chance of being right without knowing. A try that was not `asked` was only a chance
    to use the fact in a game, so missing it says less.
    """

    skill: str
    fact: str
    right: bool
    _: KW_ONLY
    luck: float
    help: Help = "none"
    seconds: float = 0.0
    asked: bool = True
