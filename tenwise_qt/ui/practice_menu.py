"""The variants of the current mode and their settings, as menu entries."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from tenwise_qt.api import Setting, Variant
from tenwise_qt.ui.menus import add_action
from tenwise_qt.ui.window import MainWindow
from tenwise_qt.widgets.labels import menu_text, tooltip


def add_variants(menu: QMenu, window: MainWindow) -> list[QAction]:
    game = window.game
    if game is None:
        return []
    variants = window.host.registry.variants(game.mode.id).values()
    ticked = list(game.options) if game.practice else window.desk.choices.ticked(game.mode.id)
    ticked = [variant.id for variant in variants if variant.id in ticked]
    added = []
    for variant in sorted(variants, key=lambda variant: (not variant.default, variant.title)):
        on = variant.id in ticked
        toggled = [each for each in ticked if each != variant.id] if on else [*ticked, variant.id]
        added.append(
            _tick(menu, variant.title, on, partial(window.commands.choose_variants, toggled, not on))
        )
        added[-1].setToolTip(tooltip(variant.description or variant.title))
        for setting in variant.settings:
            submenu = menu.addMenu("    " + menu_text(setting.label))
            _add_choices(submenu, window, variant, setting, ticked)
            added.append(submenu.menuAction())
    return added


def _add_choices(
    menu: QMenu, window: MainWindow, variant: Variant, setting: Setting, ticked: list[str]
) -> None:
    choices, playing = window.desk.choices, window.game.options.get(variant.id, {}) if window.game else {}
    value = playing.get(setting.id) or choices.value(variant, setting)

    def choose(new: str | list[str]) -> None:
        choices.choose(variant, setting, new)
        window.commands.choose_variants(list({*ticked, variant.id}), start=True, reread=variant.id)

    for choice, label in setting.choices.items():
        if isinstance(value, str):
            _tick(menu, label, choice == value, partial(choose, choice))
        else:
            toggled = [each for each in setting.choices if (each in value) != (each == choice)]
            _tick(menu, label, choice in value, partial(choose, toggled)).setEnabled(bool(toggled))


def _tick(menu: QMenu, text: str, on: bool, run: Callable[[], object]) -> QAction:
    action = add_action(menu, menu_text(text), run)
    action.setCheckable(True)
    action.setChecked(on)
    return action
