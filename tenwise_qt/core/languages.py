"""Which languages there are, and which one to speak. Loads no Qt."""

import gettext
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import tenwise_resources
from tenwise_qt.api._text import DOMAIN, add_catalogue, catalogue_file, speech

ENGLISH = "en"
RESOURCES = Path(tenwise_resources.__file__).parent

_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur")
_NEAREST = {"iw": "he", "pt": "pt_BR", "zh": "zh_CN"}
_TRADITIONAL_CHINESE = {"Hant", "TW", "HK", "MO"}


def available_languages() -> list[str]:
    found = (RESOURCES / "locale").glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [ENGLISH, *sorted(path.parents[1].name for path in found)]


def current_language() -> str:
    return _language_of(speech.codes)


def language_for(wanted: Iterable[str]) -> str:
    """The first that Tenwise speaks, of names such as de_AT.UTF-8 or zh-Hans-CN."""
    return _language_of(_codes(wanted))


def use_language(wanted: Iterable[str]) -> bool:
    """True if any text changes. Plugins must then be loaded again, which adds their catalogues."""
    codes = _codes(wanted)
    packages = {RESOURCES, *speech.packages}  # the first call has yet to add Tenwise's own
    changed = any(catalogue_file(each, codes) != catalogue_file(each, speech.codes) for each in packages)
    speech.codes, speech.right_to_left = codes, _language_of(codes) in _RIGHT_TO_LEFT
    if changed:
        speech.catalogues = {}
    add_catalogue(RESOURCES)
    return changed


def overriding_languages() -> list[str]:
    return [name for name in os.environ.get("LANGUAGE", "").split(":") if name]


def terminal_languages() -> list[str]:
    """What the system asks for, as far as can be told without Qt."""
    names = [name for key in ("LC_ALL", "LC_MESSAGES", "LANG") if (name := os.environ.get(key))]
    if sys.platform == "win32" and not names:
        import ctypes
        import locale

        names = [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ENGLISH)]
    return [*overriding_languages(), *names[:1]]


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse asks gettext's global domain for its words, in the language that LANGUAGE names."""
    if (language := current_language()) == ENGLISH:
        yield
        return
    domain, override = gettext.textdomain(), os.environ.get("LANGUAGE")
    gettext.bindtextdomain(gettext.textdomain(DOMAIN), RESOURCES / "locale")
    os.environ["LANGUAGE"] = language
    try:
        yield
    finally:
        gettext.textdomain(domain)
        del os.environ["LANGUAGE"]
        os.environ.update({} if override is None else {"LANGUAGE": override})


def _codes(wanted: Iterable[str]) -> list[str]:
    """Up to the first language that Tenwise speaks. A plugin may have one that comes before it."""
    codes: list[str] = []
    for name in wanted:
        codes += (spellings := _spellings(name))
        if ENGLISH in spellings or catalogue_file(RESOURCES, spellings):
            break
    return list(dict.fromkeys(codes))


def _spellings(name: str) -> list[str]:
    """The names that a catalogue for a locale may have, the closest first."""
    language, *rest = re.findall("[A-Za-z0-9]+", name.partition(".")[0].partition("@")[0]) or [""]
    language = ENGLISH if language in ("C", "POSIX") else language.lower()
    if language == "zh" and "Hans" not in rest and _TRADITIONAL_CHINESE & set(rest):
        return ["zh_TW"]
    regional = [f"{language}_{part.upper()}" for part in rest if len(part) == 2]
    return list(filter(None, [*regional, language, _NEAREST.get(language)]))


def _language_of(codes: Iterable[str]) -> str:
    path = catalogue_file(RESOURCES, list(codes))
    return path.parents[1].name if path else ENGLISH
