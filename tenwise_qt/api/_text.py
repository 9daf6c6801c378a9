"""Translation of visible text, through gettext catalogues of the domain `tenwise`."""

import gettext
import locale
import os
from pathlib import Path

_catalogues: dict[Path, gettext.NullTranslations] = {}


def tr(text: str) -> str:
    """Mark visible text for translation, and translate it."""
    for catalogue in _catalogues.values():
        if (translated := catalogue.gettext(text)) != text:
            return translated
    return text


def tr_n(one: str, many: str, count: int) -> str:
    """Like `tr` for text that depends on a count, which replaces `{n}`."""
    text = english = one if count == 1 else many
    for catalogue in _catalogues.values():
        if (text := catalogue.ngettext(one, many, count)) != english:
            break
    return text.replace("{n}", str(count))


def add_catalogue(package: Path) -> None:
    """Use the translations in a package's `locale` folder, if it has one."""
    folder = package / "locale"
    if folder.is_dir():
        _catalogues[folder] = gettext.translation("tenwise", folder, _languages(), fallback=True)


def _languages() -> list[str] | None:
    if any(os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")):
        return None  # gettext reads these itself
    return [locale.getlocale()[0] or "en"]
