"""Tells names from the other text in a list, and puts a name's parts in order."""

import re
import unicodedata

from tenwise_class._lists.headings import is_only_a_heading

_NUMBERING = re.compile(r"^(\d{1,3}([.)]\s*|\s+)|[-•*]\s+|'(?=[-=+@]))")  # or the guard before a formula
_SUFFIX = re.compile(r",\s*([JS]n?r\.?|II|III|IV)$", re.IGNORECASE)
_ADULT = re.compile(r"(Mrs?|Ms|Dr|Mme|Frau|Herr)\.? \w")
_TITLE_WORD = re.compile(
    r"\b(class|year|grade|list|register|roster|school|pupils|students|children|boys|girls|totals?|term|page"
    r"|report|export(ed)?|generated|printed|date|points|possible|average|mean|count|sum|end|of"
    r"|klasse|klassenliste|gesamt|summe|classe|liste|élèves|clase|lista|alumnos)\b",
    re.IGNORECASE,
)
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC")


def name_in(cell: str) -> str:
    """Turns "1. King, Martin, Jr." into "Martin King, Jr."."""
    name = _NUMBERING.sub("", cell)
    suffix = found[0] if (found := _SUFFIX.search(name)) else ""
    parts = name.removesuffix(suffix).split(",")
    if len(parts) != 2:
        return name
    last, first = (part.strip() for part in parts)
    return (f"{last} {first}" if is_east_asian(last + first) else f"{first} {last}").strip() + suffix


def has_letters(text: str) -> bool:
    return any(letter.isalpha() for letter in text)


def is_no_name(text: str) -> bool:
    """One word of a title proves nothing, since there are children called List and Page."""
    if not has_letters(text) or re.search(r"[:#@]|\b(19|20)\d\d\b", text) or is_only_a_heading(text):
        return True
    if re.fullmatch(r"\d{1,2}\W?[A-Za-z]{1,2}", text):  # a class, such as 3B
        return True
    rest = _TITLE_WORD.sub("", text)
    return rest != text and (not has_letters(rest) or bool(re.search(r"\d", rest)))


def may_be_title(text: str) -> bool:
    return bool(_TITLE_WORD.search(text))


def is_adult(name: str) -> bool:
    return bool(_ADULT.match(name))


def is_east_asian(text: str) -> bool:
    """Such a name is written with the family name first."""
    return has_letters(text) and all(_script(each).startswith(_EAST_ASIAN) for each in text if each.isalpha())


def is_garbled(name: str) -> bool:
    """The wrong encoding puts signs, or another alphabet's letters, among Latin ones."""
    if any(not each.isascii() and unicodedata.category(each)[0] in "SNC" for each in name):
        return True
    words = ({_script(each) for each in word if each.isalpha()} for word in name.split())
    return any("LATIN" in scripts and len(scripts) > 1 for scripts in words)


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
