"""The two times table, as a skill. Drop this file into the plugin folder."""

from tenwise_qt.api import Question, Shape, Skill, hookimpl

REQUIRES_API = 3


def ask(fact: str) -> list[Question]:
    n = int(fact.removeprefix("2x"))
    worked = f"2 × {n} = {n} + {n} = {2 * n}"
    return [Question(f"2 × {n} = ?", 2 * n, worked), Question(f"{n} × 2 = ?", 2 * n, worked)]


def picture(question: Question, solved: bool) -> list[Shape]:
    """Two rows of dots. Once it is solved, they are counted in twos."""
    columns = range(question.answer // 2)
    dots = [Shape("dot", x, y, part=1) for x in columns for y in (0, 1)]
    counts = [Shape("text", x, 2, height=0.7, text=str(2 * x + 2) if solved else "") for x in columns]
    return [Shape("box", 0, 0, 10, 2), *dots, *counts]


@hookimpl
def tenwise_skills() -> list[Skill]:
    facts = {f"2x{n}": f"2 × {n}" for n in range(1, 11)}
    return [
        Skill("two-times", "Two times table", facts=facts, ask=ask, picture=picture, builds_on=["doubles"])
    ]
