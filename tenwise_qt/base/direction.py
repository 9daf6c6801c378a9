"""Unicode's invisible marks, which keep names and sums in order among text of the other direction."""

import re
from unicodedata import bidirectional

_ISOLATE, _LEFT_TO_RIGHT, _END, _RIGHT_TO_LEFT_MARK = "\u2068", "\u2066", "\u2069", "\u200f"
_TERM = r"(?:\d+(?:[.,]\d+)*|\?)"
_SUM = rf"(?<![\w.,])(?:[+−]?{_TERM}(?:\s?[+−×=]\s?{_TERM})+|[+−]{_TERM})"


def isolated(text: str, in_right_to_left: bool) -> str:
    """Text that cannot change the order of the sentence around it, nor be disordered by it."""
    if in_right_to_left:
        differs = any(bidirectional(letter) == "L" for letter in text)
    else:
        differs = not text.isascii() and any(map(_runs_right_to_left, text))
    return f"{_ISOLATE}{text}{_END}" if differs else text


def ordered_right_to_left(text: str) -> str:
    """Its sums read from the left, and it begins at the right even if its first word is Latin."""
    unmarked = re.sub(f"{_LEFT_TO_RIGHT}([^{_END}]*){_END}", r"\1", text)
    text = re.sub(_SUM, lambda found: f"{_LEFT_TO_RIGHT}{found[0]}{_END}", unmarked)
    return "\n".join(map(_begun_at_the_right, text.split("\n")))


def _begun_at_the_right(line: str) -> str:
    first = next((letter for letter in line if bidirectional(letter) in ("L", "R", "AL")), "")
    misleading = first and not _runs_right_to_left(first) and any(map(_runs_right_to_left, line))
    return _RIGHT_TO_LEFT_MARK + line if misleading else line


def _runs_right_to_left(letter: str) -> bool:
    return bidirectional(letter) in ("R", "AL")
