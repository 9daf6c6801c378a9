"""Challenge codes, such as TENWISE-7K3M-9QXD: a mode, then its seed in Crockford's base 32."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from datetime import date

from tenwise_qt.api import seed_from_text, tr
from tenwise_qt.api._dice import SEEDS
from tenwise_qt.core.errors import UserError, excerpt

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH = 8
# The number is a multiple of this prime plus a remainder set by the mode. That catches every single
# wrong character and every swap of two neighbours.
_CHECK = 251


def code_for(mode: str, seed: int) -> str:
    number = seed * _CHECK + _remainder(mode)
    digits = "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return f"{mode.upper()}-{digits[:4]}-{digits[4:]}"


def read_code(text: str, modes: Iterable[str]) -> tuple[str, int]:
    """The mode and seed in a code, whatever its case, spaces and dashes."""
    letters = _bare(text)
    name, digits = letters[:-_LENGTH], letters[-_LENGTH:].translate(_LOOKALIKES)
    if not name:
        raise UserError(tr("A code is a game’s name followed by eight letters and digits."))
    named = [mode for mode in modes if _bare(mode) == name]
    if not named:
        wrong = tr("No installed game is called “{name}”; check the code’s first word and its length.")
        raise UserError(wrong.format(name=excerpt(name)))
    if set(digits) <= set(_DIGITS):
        number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
        seed, remainder = divmod(number, _CHECK)
        for mode in named:
            if remainder == _remainder(mode) and seed < SEEDS:
                return mode, seed
    raise UserError(tr("One of the last eight characters of that code is mistyped."))


def daily_seed(mode: str, day: date) -> int:
    return seed_from_text(f"daily/{mode}/{day.isoformat()}")


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text)).upper()


def _remainder(mode: str) -> int:
    return zlib.crc32(mode.encode()) % _CHECK
