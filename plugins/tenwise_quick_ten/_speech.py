"""Quick ten in words.

Translators: spoken by a screen reader.
"""

from tenwise_qt.api import tr
from tenwise_quick_ten.rules import State


def describe(state: State) -> str:
    question = state.shown.question
    if not state.waiting:
        return tr("{score} of {total} right.").format(score=state.score, total=len(state.questions))
    if state.revealed:
        told = tr("{solution}. Press {answer}.")
        return told.format(solution=_in_words(question.solution), answer=question.answer)
    return question.spoken or tr("{question}?").format(question=_in_words(question.text))


def describe_typed(state: State) -> str:
    if state.revealed or not state.typed:
        return state.typed or describe(state)
    return tr("{typed}. Add a digit, or press Enter.").format(typed=state.typed)


def _in_words(text: str) -> str:
    """Screen readers differ in which signs they speak."""
    signs = {"+": tr("plus"), "−": tr("minus"), "×": tr("times"), "÷": tr("divided by"), "=": tr("equals")}
    # Translators: stands for the missing number, as in “3 plus what equals 10?”
    signs["?"] = tr("what")
    return " ".join(signs.get(word, word) for word in text.split())
