"""Works out a typed sum, so that a slip of the finger is not taught to a class."""

import ast
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

ANSWERS = range(1000)

_SUM = re.compile(r"[0-9?+−×÷() ]+")
_AS_PYTHON = str.maketrans("−×÷?", "-*/x")
_OPERATORS: dict[type, Callable[[Any, Any], int | Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
}


def answers_to(question: str) -> list[int] | None:
    """The numbers that make it true in place of its question mark. None if it is more than arithmetic."""
    sides = question.split("=")
    if len(sides) != 2 or not all(map(_SUM.fullmatch, sides)):
        return None
    try:
        left, right = map(_values, sides)
    except SyntaxError:
        return None
    return [number for number in ANSWERS if left[number] is not None and left[number] == right[number]]


def _values(side: str) -> list[int | Fraction | None]:
    """With each answer in its gap. None where it would divide by zero."""
    tree = ast.parse(side.strip().translate(_AS_PYTHON), mode="eval").body

    def value(gap: int) -> int | Fraction | None:
        try:
            return _value(tree, gap)
        except ZeroDivisionError:
            return None

    return list(map(value, ANSWERS)) if "?" in side else [value(0)] * len(ANSWERS)


def _value(node: ast.expr, gap: int) -> int | Fraction:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id="x"):
            return gap
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left, gap), _value(right, gap))
    raise SyntaxError
