"""Reads facts as people type or paste them, one to a line."""

import re
import unicodedata

from tenwise_qt.api import Question, UserError, tr
from tenwise_typed_skills._arithmetic import ANSWERS, answers_to

MOST_FACTS = 60
LONGEST_QUESTION = 50

_FEWEST_ANSWERS = 3
_MOST_PROBLEMS_SHOWN = 4
_NUMBER = r"[0-9?)]"
_TIDYING = (
    (r"^(?:[0-9]{1,2}[.)]|[•*-])\s+(?=[\w(?_□])", ""),  # a list's own numbers or bullets
    (r"[_□☐]+|\[\s*\]|\.{3,}", "?"),
    (r"\s*=?\s*(?:[\t;]|,\s|,(?=[0-9]{1,2}$))[\s=]*(?=[0-9]+$)", "="),  # the answer in a column of its own
    (rf"(?<={_NUMBER})\s*[xX*·⋅×]\s*(?=[0-9?(])", " × "),
    (rf"(?<={_NUMBER})\s*[-–—−]\s*(?=[0-9?(])", " − "),
    (rf"(?<={_NUMBER})\s*[/:÷]\s*(?=[0-9?(])", " ÷ "),
    (r"\s*([+=])\s*", r" \1 "),
    (r"(?<=[^\W\d_])\?|(?<=[0-9])\?(?= =)", ""),  # one that ends a question in words is no gap
    (r"\s+", " "),
)


def read_facts(text: str) -> list[Question]:
    """Raises UserError, which names the lines at fault. A first line with no digit is taken for a title."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip(" \t,;")]
    if lines and not any(letter.isdigit() for letter in lines[0][1]):
        del lines[0]
    if len(lines) > MOST_FACTS:
        raise UserError(tr("A skill can have up to {most} facts.").format(most=MOST_FACTS))
    facts, problems = {}, []
    for number, line in lines:
        try:
            question = _read_line(line)
            facts[question.text] = question
        except UserError as error:
            at = tr("Line {number}, “{line}”: {cause}")
            problems.append(at.format(number=number, line=line.strip()[:LONGEST_QUESTION], cause=error))
    if problems:
        raise UserError("\n".join(problems[:_MOST_PROBLEMS_SHOWN]))
    if len({question.answer for question in facts.values()}) < _FEWEST_ANSWERS:
        raise UserError(tr("Type facts with at least three different answers, or guessing would be enough."))
    return list(facts.values())


def as_typed(question: Question) -> str:
    """A line that reads back as this question."""
    if question.text.endswith("= ?"):
        return question.solution
    return question.text


def _read_line(line: str) -> Question:
    if len(line.strip()) > 2 * LONGEST_QUESTION or len(text := _tidied(line)) > LONGEST_QUESTION:
        raise UserError(tr("it is too long."))
    left, _, right = text.removesuffix(" =").partition(" = ")
    given = int(right) if right.isdecimal() and "?" not in left else None
    if "?" not in text:
        if right and given is None and left.isdecimal():  # 56 = 7 × 8
            left, given = right, int(left)
        text = f"{left} = ?" if given is not None or not right else text
    answers = answers_to(text) if text.count("?") == 1 else None
    if answers is None and given is None:
        raise UserError(tr("write it with its answer, as in 7 × 8 = 56."))
    answers = [given] if answers is None and given is not None else answers or []
    if len(answers) != 1 or answers[0] not in ANSWERS:
        raise UserError(tr("it needs one whole answer from 0 to 999."))
    if given not in (None, answers[0]):
        raise UserError(tr("the answer is {answer}.").format(answer=answers[0]))
    return Question(text, answers[0])


def _tidied(line: str) -> str:
    text = unicodedata.normalize("NFKC", line).strip(" \t,;").replace('"', "")
    text = "".join(
        str(unicodedata.decimal(letter, letter)) for letter in text if letter.isprintable() or letter == "\t"
    )
    for pattern, replacement in _TIDYING:
        text = re.sub(pattern, replacement, text)
    return text.strip()
