"""Each skill's facts, and the ways in which they are asked."""

from collections.abc import Callable, Sequence

from tenwise_ladder import _pictures as pictures
from tenwise_ladder.pairs import facts_of, question_of, skill_of
from tenwise_qt.api import Question, Shape, Skill, tr, tr_n

Picture = Callable[[Question, bool], Sequence[Shape]]

_DIGITS = range(1, 10)
_THROUGH_TEN = [(big, small) for big in (9, 8, 7) for small in range(11 - big, big - 1)]
"""Doubles and near doubles are left out, since they have a skill of their own."""


def ladder() -> list[Skill]:
    return [
        Skill(
            "how-many",
            tr("How many?"),
            facts={str(n): str(n) for n in range(1, 11)},
            ask=_how_many,
            picture=pictures.dots_to_count,
            order=1,
        ),
        _pairs(5, tr("Pairs that make 5"), pictures.frames_to_fill, ["how-many"], order=2),
        _pairs(10, tr("Pairs that make 10"), pictures.frames_to_fill, ["pairs-5"], order=3),
        Skill(
            "from-10",
            tr("Taking from 10"),
            facts={f"10-{n}": f"10 − {n}" for n in _DIGITS},
            ask=_from_ten,
            picture=pictures.frame_crossed_out,
            builds_on=["pairs-10"],
            order=4,
        ),
        Skill(
            "ten-and-more",
            tr("Ten and some more"),
            facts={f"10+{n}": f"10 + {n}" for n in _DIGITS},
            ask=_either_way_round,
            picture=pictures.rod_and_cubes,
            builds_on=["from-10"],
            order=5,
        ),
        Skill(
            "doubles",
            tr("Doubles and near doubles"),
            facts={f"{n}+{n}": f"{n} + {n}" for n in range(1, 11)},
            ask=_doubles,
            picture=pictures.two_rows,
            builds_on=["ten-and-more"],
            order=6,
        ),
        Skill(
            "three-numbers",
            tr("Three numbers with a ten"),
            facts={f"{fact}+x": f"{fact.replace('+', ' + ')} + □" for fact in facts_of(10)},
            ask=_three_numbers,
            picture=pictures.three_rods,
            builds_on=["pairs-10", "ten-and-more"],
            order=7,
        ),
        Skill(
            "add-through-10",
            tr("Adding through ten"),
            facts={f"{big}+{small}": f"{big} + {small}" for big, small in _THROUGH_TEN},
            ask=_adding_through_ten,
            picture=pictures.frames_to_top_up,
            builds_on=["doubles", "three-numbers"],
            order=8,
        ),
        Skill(
            "subtract-through-10",
            tr("Subtracting through ten"),
            facts={f"{n}-x": f"{n} − □" for n in range(11, 19)},
            ask=_subtracting_through_ten,
            picture=pictures.hops_back,
            builds_on=["from-10", "add-through-10"],
            order=9,
        ),
        _pairs(20, tr("Pairs that make 20"), pictures.frames_to_fill, ["pairs-10", "ten-and-more"], order=10),
        Skill(
            "next-ten",
            tr("Up to the next ten"),
            facts={f"x{n}+{10 - n}": f"□{n} + {10 - n}" for n in reversed(_DIGITS)},
            ask=_up_to_the_next_ten,
            picture=pictures.hop_to_the_ten,
            builds_on=["pairs-20"],
            order=11,
        ),
        _pairs(100, tr("Pairs that make 100"), pictures.hundred_square, ["next-ten"], order=12),
    ]


def _pairs(total: int, name: str, picture: Picture, builds_on: list[str], order: int) -> Skill:
    numbers = facts_of(total)
    return Skill(
        skill_of(total),
        name,
        facts={fact: fact.replace("+", " + ").replace("x", "□") for fact in numbers},
        ask=lambda fact: [question_of(number, total) for number in numbers[fact]],
        picture=picture,
        builds_on=builds_on,
        order=order,
    )


def _how_many(fact: str) -> list[Question]:
    """It is spoken as rows, so that a listener too has something to work out."""
    dots = int(fact)
    rows = [tr_n("a row of {n} dot", "a row of {n} dots", n) for n in (min(dots, 5), dots - 5) if n > 0]
    # Translators: spoken by a screen reader. {rows} is such as “a row of 5 dots, a row of 2 dots”.
    spoken = tr("How many in all: {rows}?").format(rows=", ".join(rows))
    return [Question("?", dots, f"5 + {dots - 5} = {dots}" if dots > 5 else "", spoken)]


def _from_ten(fact: str) -> list[Question]:
    taken = int(fact.removeprefix("10-"))
    return [Question(f"10 − {taken} = ?", 10 - taken)]


def _either_way_round(fact: str) -> list[Question]:
    one, other = map(int, fact.split("+"))
    return [Question(f"{one} + {other} = ?", one + other), Question(f"{other} + {one} = ?", one + other)]


def _doubles(fact: str) -> list[Question]:
    n = int(fact.partition("+")[0])
    double = Question(f"{n} + {n} = ?", 2 * n)
    near = [
        Question(f"{a} + {b} = ?", a + b, f"{a} + {b} = {n} + {n} + 1 = {a + b}")
        for a, b in ((n, n + 1), (n + 1, n))
        if a + b <= 20
    ]
    return [double, *near]


def _three_numbers(fact: str) -> list[Question]:
    low, high = map(int, fact.split("+")[:2])
    return [
        Question(
            f"{a} + {b} + {c} = ?", 10 + extra, f"{low} + {high} + {extra} = 10 + {extra} = {10 + extra}"
        )
        for extra in _DIGITS
        if extra not in (low, high)
        for a, b, c in ((low, extra, high), (extra, high, low), (high, low, extra))
    ]


def _adding_through_ten(fact: str) -> list[Question]:
    big, small = map(int, fact.split("+"))
    steps = [str(big), str(10 - big), str(big + small - 10)]
    return [
        question._replace(worked=question.text.replace("?", f"{' + '.join(parts)} = {big + small}"))
        for question, parts in zip(_either_way_round(fact), (steps, steps[::-1]), strict=True)
    ]


def _subtracting_through_ten(fact: str) -> list[Question]:
    start = int(fact.removesuffix("-x"))
    ones = start - 10
    return [
        Question(
            f"{start} − {taken} = ?",
            start - taken,
            f"{start} − {taken} = {start} − {ones} − {taken - ones} = {start - taken}",
        )
        for taken in range(ones + 1, 10)
    ]


def _up_to_the_next_ten(fact: str) -> list[Question]:
    ones = int(fact[1])
    return [Question(f"{tens + ones} + ? = {tens + 10}", 10 - ones) for tens in range(20, 100, 10)]
