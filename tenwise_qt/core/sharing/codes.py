"""Challenge codes, such as TENWISE-7K3M-9QXD: a mode, then its seed in Crockford's base 32."""

import re
import unicodedata
import zlib
from collections.abc import Iterable

from tenwise_qt.api import tr
from tenwise_qt.base.dice import SEEDS
from tenwise_qt.base.errors import UserError, excerpt

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH = 8
# The number is a multiple of this prime plus a remainder set by the mode. That catches every single
# wrong character and every swap of two neighbours.
_CHECK = 251

_GAP = r"[\W_]"
_HALF = "([A-Z0-9]{4})"
_DASHED = rf"\s*-\s*{_HALF}\s*-\s*{_HALF}"
_SPACED = f"{_GAP}*{_HALF}{_GAP}*{_HALF}"
_ALONE = f"{_HALF}{_HALF}$"
_ANY_CODE = re.compile(f"(?<![A-Z0-9_-])([A-Z0-9_-]+)-{_HALF}-{_HALF}(?![A-Z0-9])")


def code_for(mode: str, seed: int) -> str:
    number = seed * _CHECK + _remainder(mode)
    digits = "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return f"{mode.upper()}-{digits[:4]}-{digits[4:]}"


def read_code(text: str, modes: Iterable[str]) -> tuple[str, int]:
    """The mode and seed in a code, whatever its case, spaces and dashes, and whatever is written round it."""
    text, modes = _plain(text), list(modes)
    for found in (
        _codes_in(text, modes, _DASHED),  # these first, since "Tenwise game over" also has a code's shape
        _codes_in(text, modes, _SPACED),
        _codes_in(_bare(text), modes, _ALONE),
    ):
        for mode, digits in found:
            if (seed := _seed_in(digits, mode)) is not None:
                return mode, seed
        if found:
            raise UserError(tr("One of the last eight characters of that code is mistyped."))
    if unknown := _ANY_CODE.search(text):
        wrong = tr("No installed game is called “{name}”; check the code’s first word.")
        raise UserError(wrong.format(name=excerpt(unknown[1])))
    raise UserError(tr("A code is an installed game’s name followed by eight letters and digits."))


def _codes_in(text: str, modes: list[str], shape: str) -> list[tuple[str, str]]:
    """Each mode's name that is followed by eight characters in that shape, and those, in the text's order."""
    found = []
    for mode in modes:
        name = f"{_GAP}*".join(_bare(_plain(mode)))
        for match in re.finditer(f"(?<![A-Z0-9])(?={name}{shape}(?![A-Z0-9]))", text):
            found.append((match.start(), mode, "".join(match.groups())))
    return [(mode, digits) for _, mode, digits in sorted(found)]


def _seed_in(digits: str, mode: str) -> int | None:
    digits = digits.translate(_LOOKALIKES)
    if not set(digits) <= set(_DIGITS):
        return None
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
    seed, remainder = divmod(number, _CHECK)
    return seed if remainder == _remainder(mode) and seed < SEEDS else None


def _plain(text: str) -> str:
    """In capitals, with one kind of dash, every script's digits as 0 to 9, and nothing invisible."""
    return "".join(map(_plain_character, unicodedata.normalize("NFKC", text))).upper()


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    return {"Pd": "-", "Cf": ""}.get(category, "-" if character == "−" else character)


def _bare(text: str) -> str:
    return re.sub(_GAP, "", text)


def _remainder(mode: str) -> int:
    return zlib.crc32(mode.encode()) % _CHECK
