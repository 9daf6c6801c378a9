"""Chooses the theme, and dresses the widgets around the scene in it."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from tenwise_qt.api.tiles import Theme
from tenwise_qt.kit.theme import host_colours
from tenwise_qt.ui.settings.preferences import style_hints, system_asks

Role = QPalette.ColorRole


def theme_name(preference: str) -> str:
    """Settle a preference, and tell the system, which draws title bars and native menus to match."""
    hints, scheme = style_hints(), Qt.ColorScheme
    started_dark = _started_dark()
    if preference in ("light", "dark", "contrast"):
        hints.setColorScheme(scheme.Light if preference == "light" else scheme.Dark)
        return preference
    hints.unsetColorScheme()
    if system_asks("contrastPreference", "HighContrast"):
        return "contrast"
    dark = started_dark if system_scheme() == scheme.Unknown else system_scheme() == scheme.Dark
    return "dark" if dark else "light"


def system_scheme() -> Qt.ColorScheme:
    return style_hints().colorScheme()


@cache
def _started_dark() -> bool:
    """Where Qt knows no scheme, the desktop's palette tells, until ours replaces it."""
    return QGuiApplication.palette().window().color().lightness() < 128


def dress_widgets(theme: Theme) -> None:
    QApplication.setPalette(_palette_for(theme))


def _palette_for(theme: Theme) -> QPalette:
    palette = QPalette(theme.surface, host_colours(theme).chrome)
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(role, theme.ink)
        palette.setColor(
            QPalette.ColorGroup.Disabled,
            role,
            theme.muted.darker(130) if theme.dark else theme.line.darker(125),
        )
    if theme.line == theme.ink:  # high contrast: native frames and scroll bars are drawn from these
        for role in (Role.Light, Role.Midlight, Role.Dark, Role.Shadow):
            palette.setColor(role, theme.line)
    for role, colour in {
        Role.Base: theme.surface,
        Role.AlternateBase: host_colours(theme).slot,
        Role.PlaceholderText: theme.muted,
        Role.Mid: theme.line,
        Role.Highlight: theme.accent,
        Role.Accent: theme.accent,
        Role.Link: theme.accent,
        Role.HighlightedText: theme.on_accent,
    }.items():
        palette.setColor(role, colour)
    return palette
