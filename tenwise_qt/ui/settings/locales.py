"""Which catalogues serve the system's languages, or a player's. It needs only QtCore, and no display."""

import os
from collections.abc import Iterable

from PySide6.QtCore import QLocale

from tenwise_qt.base.text import catalogue_file
from tenwise_qt.core.languages import ENGLISH, RESOURCES


def system_languages() -> list[str]:
    """Qt reads LANGUAGE only on Linux, and Tenwise lets it choose on every system."""
    return [*filter(None, os.environ.get("LANGUAGE", "").split(":")), *QLocale.system().uiLanguages()]


def catalogue_names(languages: Iterable[str]) -> list[str]:
    """Those to look for, up to the first that Tenwise has. A plugin may have one that comes before it."""
    names: list[str] = []
    for locale in map(QLocale, languages):
        if locale.language() == QLocale.Language.C:  # which is also what an unknown name gives
            continue
        main_region = QLocale(locale.language(), locale.script())  # so that Portugal gets Brazil's
        names += [locale.name(), QLocale.languageToCode(locale.language()), main_region.name()]
        if ENGLISH in names or catalogue_file(RESOURCES, names):
            break
    return list(dict.fromkeys(names))
