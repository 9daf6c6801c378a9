"""The window's language: asks the system for it, checks that it can be drawn, and tells Qt of it."""

import sys
from typing import NamedTuple

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from tenwise_qt.base.errors import Notices
from tenwise_qt.base.text import language_in_use
from tenwise_qt.core.languages import ENGLISH, current_language, language_of
from tenwise_qt.kit.text import grouped
from tenwise_qt.ui.settings.locales import catalogue_names, system_languages

_QT_WORDS = "qt-words"
_WORLD_ENGLISH = "en_001"
_WORLD_ARABIC = "ar_EH"  # writes as ar_001 does, which in Qt 6.8 has other digits


class _Script(NamedTuple):
    """Of a language that not every system has a font for."""

    english_name: str
    writing_system: str
    debian_package: str


_SCRIPTS = {
    "ar": _Script("Arabic", "Arabic", "fonts-noto-core"),
    "he": _Script("Hebrew", "Hebrew", "fonts-noto-core"),
    "ja": _Script("Japanese", "Japanese", "fonts-noto-cjk"),
    "uk": _Script("Ukrainian", "Cyrillic", "fonts-noto-core"),
    "zh_CN": _Script("Chinese", "SimplifiedChinese", "fonts-noto-cjk"),
}
# Where Qt's name is that of a region's dialect, or lacks the capital that a list needs.
_OWN_NAMES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "uk": "Українська",
}


def own_name(language: str) -> str:
    """What its speakers call it, or its English name if that would be drawn as boxes."""
    if not _has_font(language):
        return _SCRIPTS[language].english_name
    return _OWN_NAMES.get(language) or QLocale(language).nativeLanguageName() or language


def catalogues_to_use(notices: Notices, choice: str) -> list[str]:
    """The player's choice, or else the system's. English, with a notice, if no font can draw it."""
    wanted = catalogue_names([choice] if choice else system_languages())
    if _has_font(language := language_of(wanted)):
        return wanted
    name, _, package = _SCRIPTS[language]
    how = "Add the language in the system’s settings"
    if sys.platform == "linux":
        how = f"Install one (on Debian or Ubuntu: sudo apt install {package})"
    notices.forget(notice := f"This computer has no font for {name}. {how}, then start Tenwise again.")
    notices.post(notice)
    return [ENGLISH]


def tell_qt(choice: str) -> None:
    """Numbers, dates, direction and the words in Qt's own dialogs follow the language in use."""
    language, system = current_language(), QLocale.system()
    spoken = QLocale(_WORLD_ENGLISH if language == ENGLISH else language)
    same_region = system.language() == spoken.language() or (language == ENGLISH and not choice)
    region = system if same_region else spoken
    if language == "ar" and region.zeroDigit() != "0":  # spin boxes then have the digits that tiles have
        region = QLocale(_WORLD_ARABIC)
    QLocale.setDefault(region)
    language_in_use.number_text = grouped
    _load_qts_words(language)
    direction = (
        Qt.LayoutDirection.RightToLeft if language_in_use.right_to_left else Qt.LayoutDirection.LeftToRight
    )
    QApplication.setLayoutDirection(direction)


def _load_qts_words(language: str) -> None:
    app = QApplication.instance()
    assert app is not None
    if (app.property(_QT_WORDS) or ENGLISH) == language:
        return
    app.setProperty(_QT_WORDS, language)
    translator = app.findChild(QTranslator, _QT_WORDS) or QTranslator(app)
    translator.setObjectName(_QT_WORDS)
    app.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language != ENGLISH and translator.load(f"qtbase_{language}", folder):
        app.installTranslator(translator)


def _has_font(language: str) -> bool:
    if language not in _SCRIPTS:
        return True
    return bool(QFontDatabase.families(QFontDatabase.WritingSystem[_SCRIPTS[language].writing_system]))
