"""Translation of visible text, through gettext catalogues of the domain `tenwise`."""

import gettext
from collections.abc import Callable, Sequence
from pathlib import Path

from tenwise_qt.base.direction import isolated, ordered_right_to_left

DOMAIN = "tenwise"


class _Language:
    """The language in use. There is one for the whole process."""

    def __init__(self) -> None:
        self.codes: Sequence[str] = ()
        """The names of the catalogues to look for, the most wanted first."""
        self.right_to_left = False
        self.number_text: Callable[[int], str] = str
        self.packages: list[Path] = []
        self.catalogues: dict[Path, gettext.NullTranslations] = {}


language_in_use = _Language()


class _Template(str):
    """A message with placeholders. What fills them keeps its own direction."""

    def format(self, *values: object, **named: object) -> str:
        text = str.format(self, *map(_filling, values), **{key: _filling(named[key]) for key in named})
        return ordered_right_to_left(text) if language_in_use.right_to_left else text


def tr(text: str, context: str = "") -> str:
    """Mark visible text for translation, and translate it. A `context` tells apart two uses of a word."""
    translated = text
    for catalogue in language_in_use.catalogues.values():
        if (translated := catalogue.pgettext(context, text) if context else catalogue.gettext(text)) != text:
            break
    return _finished(translated)


def tr_n(one: str, many: str, count: int) -> str:
    """Like `tr` for text that depends on a count, which replaces `{n}`."""
    text = english = one if count == 1 else many
    for catalogue in language_in_use.catalogues.values():
        if (text := catalogue.ngettext(one, many, count)) != english:
            break
    return _finished(text.replace("{n}", language_in_use.number_text(count)))


def is_right_to_left() -> bool:
    """Whether the language in use is. Widgets mirror by themselves, so this is for paper and pictures."""
    return language_in_use.right_to_left


def add_catalogue(package: Path) -> None:
    """Use the translations in a package's `locale` folder, if it has some in a wanted language."""
    if package not in language_in_use.packages:
        language_in_use.packages.append(package)
    if package not in language_in_use.catalogues and (path := catalogue_file(package, language_in_use.codes)):
        with path.open("rb") as file:
            language_in_use.catalogues[package] = gettext.GNUTranslations(file)


def catalogue_file(package: Path, codes: Sequence[str]) -> Path | None:
    paths = (package / "locale" / code / "LC_MESSAGES" / f"{DOMAIN}.mo" for code in codes)
    return next(filter(Path.is_file, paths), None) if (package / "locale").is_dir() else None


def _finished(text: str) -> str:
    text = ordered_right_to_left(text) if language_in_use.right_to_left else text
    return _Template(text) if "{" in text else text


def _filling(value: object) -> object:
    return isolated(str(value), language_in_use.right_to_left) if isinstance(value, str | Path) else value


def left_to_right(text: str) -> str:
    """A sum, marked so that it keeps its order in a language that runs the other way."""
    return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left() else text
