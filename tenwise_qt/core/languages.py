"""Which languages there are, and which one to speak. Loads no Qt."""

import gettext
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import tenwise_resources
from tenwise_qt.base.text import DOMAIN, add_catalogue, catalogue_file, language_in_use

ENGLISH = "en"
RESOURCES = Path(tenwise_resources.__file__).parent

_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur")


def available_languages() -> list[str]:
    found = (RESOURCES / "locale").glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [ENGLISH, *sorted(path.parents[1].name for path in found)]


def current_language() -> str:
    return language_of(language_in_use.codes)


def language_of(codes: Sequence[str]) -> str:
    """The first of these catalogues that Tenwise itself has."""
    path = catalogue_file(RESOURCES, codes)
    return path.parents[1].name if path else ENGLISH


def use_language(codes: Sequence[str]) -> bool:
    """Use these catalogues, the most wanted first. If any text changes, plugins must be loaded again."""
    packages = {RESOURCES, *language_in_use.packages}  # the first call has yet to add Tenwise's own
    changed = codes != language_in_use.codes and any(
        catalogue_file(each, codes) != catalogue_file(each, language_in_use.codes) for each in packages
    )
    language_in_use.codes, language_in_use.right_to_left = codes, language_of(codes) in _RIGHT_TO_LEFT
    if changed:
        language_in_use.catalogues = {}
    add_catalogue(RESOURCES)
    return changed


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
