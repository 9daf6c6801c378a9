"""The headings under which offices list names. A file's language need not be the app's."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

Kind = Literal["first", "last", "whole"]

_ROWS_SEARCHED = 30
_OWNERS = "pupils?|students?|childs?|learners?|legal|preferred|official"
# Without accents, spaces or capitals.
_PATTERNS: dict[Kind, str] = {
    "first": "first|firstnames?|forenames?|givennames?|christianname|knownas|vornamen?|rufname|prenoms?"
    "|voornaam|roepnaam|imie|primeironome|имя|імя|名|名字|الاسمالاول",
    "last": "last|lastnames?|surnames?|familyname|nachname|familienname|nomdefamille|apellidos?|cognome"
    "|sobrenome|apelido|achternaam|nazwisko|фамилия|прізвище|姓|اسمالعايلة",
    "whole": "names?|fullname|pupils?|students?|child|children|learners?|nameof(the)?(pupil|student|child)"
    "|schuler(in)?|noms?|eleves?|nombres?|nombrecompleto|alumn[oa]s?|nome|alun[oa]s?|alunn[oa]|naam|leerling"
    "|uczen|imieinazwisko|фио|ученик|姓名|氏名|名前|이름|성명|الاسم|नाम",
}


@lru_cache(maxsize=1024)
def kind_of(heading: str) -> Kind | None:
    if len(heading) > 40:
        return None
    plain = _bare_letters(heading)
    return next((kind for kind, pattern in _patterns().items() if pattern.fullmatch(plain)), None)


def is_preferred(heading: str) -> bool:
    """The name that a child goes by, where a list has the legal one too."""
    return bool(re.search("preferred|knownas|rufname|roepnaam", _bare_letters(heading)))


def heading_row(rows: Sequence[Sequence[str]]) -> tuple[int | None, int]:
    """Its index, and how many of its cells head names."""
    scores = [
        (sum(bool(kind_of(cell)) for cell in row), sum(map(bool, row)), -index)
        for index, row in enumerate(rows[:_ROWS_SEARCHED])
    ]
    known, _, index = max(scores, default=(0, 0, 0))
    return (-index if known else None), known


@lru_cache(maxsize=1)
def _patterns() -> dict[Kind, re.Pattern[str]]:
    return {
        kind: re.compile(f"({_OWNERS})*({unicodedata.normalize('NFKD', pattern)})")
        for kind, pattern in _PATTERNS.items()
    }


def _bare_letters(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", heading.casefold())
    return "".join(letter for letter in letters if letter.isalpha() or unicodedata.category(letter) == "Mc")
