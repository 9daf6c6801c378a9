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
        left, right = (ast.parse(side.strip().translate(_AS_PYTHON), mode="eval").body for side in sides)
        return [number for number in ANSWERS if _are_equal(left, right, number)]
    except SyntaxError:
        return None


def _are_equal(left: ast.expr, right: ast.expr, gap: int) -> bool:
    try:
        return _value(left, gap) == _value(right, gap)
    except ZeroDivisionError:
        return False


def _value(node: ast.expr, gap: int) -> int | Fraction:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id="x"):
            return gap
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left, gap), _value(right, gap))
    raise SyntaxError
