"""Which names a player may have, and when two names are the same."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from functools import lru_cache

from tenwise_qt.base.errors import UserError
from tenwise_qt.base.text import tr, tr_n

NAME_LIMIT = 40

# Characters that are drawn as nothing, though their category is not "format": Unicode's other default
# ignorable code points (fillers, the grapheme joiner, variation selectors) and two blank symbols.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    "\U0001d159\U000e0000-\U000e0fff]"
)


def valid_name(name: str) -> str:
    """A new name as it is to be stored. Raises UserError. Joiners stay, since Persian needs them."""
    name = _tidy(name)
    if not _visible(name) or len(name) > NAME_LIMIT:
        raise UserError(
            tr_n(
                "A name needs from 1 to {n} character.", "A name needs from 1 to {n} characters.", NAME_LIMIT
            )
        )
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise UserError(tr("A name cannot hold control characters or bytes that are not text."))
    return name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing or characters that cannot be seen."""
    return _caseless(_visible(name))


def matching_name(typed: str, names: Iterable[str]) -> str | None:
    """The one of `names` that was meant. The closest wins, since older stores can hold look-alikes."""
    alike = [name for name in names if name_key(name) == name_key(typed)]
    exact = [name for name in alike if _caseless(name) == _caseless(_tidy(typed))]
    return next(iter(exact or (alike if name_key(typed) else [])), None)


def _visible(name: str) -> str:
    shown = (letter for letter in _BLANKS.sub("", name) if unicodedata.category(letter) != "Cf")
    return _tidy("".join(shown))


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFD", name.casefold())


def face_of(name: str) -> int:
    """The picture that goes with a name, which is the same on every computer."""
    return zlib.crc32(name_key(name).encode("utf-8", "replace"))
