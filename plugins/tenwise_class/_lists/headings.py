"""The headings that offices use. A file's language need not be the app's."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from tenwise_class._lists.rows import Row

Kind = Literal["first", "last", "second last", "whole", "id", "class", "year", "role", "born", "other"]

NAME_KINDS = ("first", "last", "whole")
ROWS_SEARCHED = 30

_LONGEST_HEADING = 60
# All of these words are without accents, spaces or capitals.
_BEFORE = "pupils?|students?|childs?|learners?|legal|preferred|official|schuler"
_AFTER = "(del?)?eleve|(del)?alumn[oa]|d[oa]alun[oa]|ucznia|учня|ученика|of(the)?(pupil|student|child)"
_PREFERRED = "preferred|knownas|nickname|goesby|rufname|roepnaam|dusage|usuel"
_WORDS: dict[Kind, str] = {
    "first": "first|firstnames?|forenames?|givennames?|christianname|knownas|nickname|goesby|preferredname"
    "|vornamen?|rufname|prenoms?(usuel|dusage)?|voornaam|roepnaam|imie|imiona|primeironome|fornamn|fornavn"
    "|etunimi|jmeno|ad|adı|имя|імя|ονομα|名|名字|الاسمالاول|שםפרטי",
    "last": "last|lastnames?|surnames?|familyname|nachname|familienname|nom(defamille|dusage|denaissance)"
    "|(primer)?apellidos?|apellidopaterno|cognome|sobrenome|apelido|achternaam|nazwisko|efternamn|etternavn"
    "|efternavn|sukunimi|prijmeni|soyadı?|фамилия|прізвище|επωνυμο|姓|اسمالعايلة|שםמשפחה",
    "second last": "segundoapellido|apellidomaterno",
    "whole": "names?|fullname|displayname|pupils?|students?|child|children|learners?|schuler(in)?|noms?"
    "|eleves?|nom(et)?prenom|nombres?|nombrecompleto|nombreyapellidos|apellidosynombre|alumn[oa]s?"
    "|nome(completo)?|alun[oa]s?|alunn[oa]|naam|leerling|namn|navn|uczen|imieinazwisko|nazwiskoiimie"
    "|adı?soyadı?|фио|піб|ученик|учень|姓名|氏名|名前|이름|성명|الاسم|اسمالطالب|שם|שםמלא|नाम"
    # Tenwise's own export of results
    "|player|spieler|joueur|jugador|jogador|gracz|oyuncu|гравець|玩家|プレイヤー|プレーヤー|اللاعب|لاعب|שחקן",
    "id": "id|(pupil|student|learner)(number|no)|sourcedid|(sis|unique|user|local|state)id|sisuserid|upn|uln"
    "|admission(number|no)|adno|ine|nia|nie|matricula|schulernummer|leerlingnummer|pesel|ogrencino"
    "|学号|学籍番号|학번",
    "class": "class(name)?|reg(istration)?(group)?|form|tutorgroup|homeroom|section|klasse|klas|groep"
    "|(libelle)?classe|clase|grupo|turma|klasa|oddzial|sınıf|sube|класс?|組|クラス|班级|반|الصف|כיתה",
    "year": "year(group)?|ncyear|grades?|gradelevel|jahrgang|niveau|curso|ano|学年|年级|학년",
    "role": "role|usertype|type|status|enrol+mentstatus|rolle|rol",
    "born": "dob|born|dateofbirth|birth(date|day)|geburtsdatum|date(de)?naissance|fechadenacimiento|fnac"
    "|datadenascimento|geboortedatum|dataurodzenia|生年月日",
    "other": "no|nr|number|gender|sex|sexe|sexo|genero|geschlecht|age|email(address)?|username|password"
    "|notes?|comments?|score|marks?|group|table|house|teacher|middlenames?|出席番号|番号|性別|性别",
}
_MAY_BE_NAMES = {"child", "children", "first", "last", "pupil", "student", "schuler", "ad", "nome", "名"}


@lru_cache(maxsize=4096)
def kind_of(heading: str) -> Kind | None:
    if len(heading) > _LONGEST_HEADING or heading.startswith("/"):  # such as the folder "/Students"
        return None
    plain = bare_letters(re.sub(r"\(.*?\)|\[.*?\]", "", heading))
    kind = next((kind for kind, pattern in _patterns().items() if pattern.fullmatch(plain)), None)
    if re.search(r"\d", heading) and not re.match("apellido|prenom", plain):  # "Pupil 7" heads nothing
        return None
    return kind


def is_preferred(heading: str) -> bool:
    """It heads the name that a child goes by, where a list has the legal one too."""
    return bool(re.search(_PREFERRED, bare_letters(heading)))


def is_only_a_heading(text: str) -> bool:
    """It heads names, and nobody is called that."""
    return kind_of(text) in NAME_KINDS and bare_letters(text) not in _MAY_BE_NAMES


def headings_in(row: Row) -> int:
    """How many different headings it has, or 0 if none of them heads names."""
    known = {cell for cell in row.filled if kind_of(cell)}
    return len(known) if any(kind_of(cell) in NAME_KINDS for cell in known) else 0


def likeliest_heading(rows: Sequence[Row]) -> Row | None:
    """A word such as "Child" can be a surname, so it counts only beside other headings or alone on top."""
    likely = [
        row
        for row in rows[:ROWS_SEARCHED]
        if any(map(is_only_a_heading, row.filled))
        or headings_in(row) > (0 if row is rows[0] and len(row.filled) == 1 else 1)
    ]
    return max(likely, key=lambda row: (headings_in(row), len(row.filled)), default=None)


def bare_letters(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalpha() or unicodedata.category(letter) == "Mc")


@cache
def _patterns() -> dict[Kind, re.Pattern[str]]:
    def pattern(words: str) -> str:
        letters = unicodedata.normalize("NFKD", f"({_BEFORE})*({words})({_AFTER})?")
        return "".join(letter for letter in letters if unicodedata.category(letter) != "Mn")

    return {kind: re.compile(pattern(words)) for kind, words in _WORDS.items()}
