import threading

import pytest
import shiboken6
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QSlider,
    QSpacerItem,
    QTabWidget,
    QWidgetItem,
)

from driver import flush
from positions import board
from tenwise_qt.core.system.instance import Request
from tenwise_qt.ui.settings import preferences, style
from tenwise_slide.rules import State

DIALOGS = [
    ("Help", "How to play"),
    ("Help", "About Tenwise"),
    ("Game", "Preferences…"),
    ("Game", "Players…"),
    ("Game", "Plugins…"),
    ("Game", "New game from code…"),
]


def controls(top):
    kinds = (QAbstractButton, QComboBox, QSlider, QAbstractSpinBox)
    return [
        each for kind in kinds for each in top.findChildren(kind) if each.isVisible() and each.window() is top
    ]


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
@pytest.mark.parametrize("size", [(380, 520), (1366, 700), (400, 1400), (2560, 1440)])
def test_the_whole_scene_and_every_control_fit_any_window(launch, mode, size):
    app = launch(mode=mode, practice=[])
    app.window.resize(*size)
    flush()
    view = app.page.pane.view
    shown = view.mapFromScene(app.scene.sceneRect()).boundingRect()
    assert view.viewport().rect().adjusted(-1, -1, 1, 1).contains(shown)
    assert max(shown.width() / view.width(), shown.height() / view.height()) > 0.98
    assert (app.window.width(), app.window.height()) == size
    boxes = [
        QRect(each.mapTo(app.window, each.rect().topLeft()), each.size()) for each in controls(app.window)
    ]
    assert [
        box for box in boxes if not app.window.rect().contains(box) or min(box.width(), box.height()) < 44
    ] == []
    boxes = [  # less what is scrolled out of view
        each.visibleRegion().translated(each.mapTo(app.window, each.rect().topLeft()))
        for each in controls(app.window)
    ]
    assert not any(a.intersects(b) for index, a in enumerate(boxes) for b in boxes[:index])


def test_the_first_window_is_whole_on_its_screen(launch):
    window = launch(size=None).window
    assert window.screen().availableGeometry().contains(window.frameGeometry())
    assert window.minimumHeight() <= 768 - 100


def test_a_window_saved_on_a_screen_that_is_gone_comes_back(launch):
    app = launch()
    app.window.setGeometry(9000, 7000, 500, 600)
    window = launch(size=None).window
    assert window.screen().availableGeometry().contains(window.geometry())
    assert (window.width(), window.height()) == (500, 600)


def test_full_screen_and_back(launch):
    app = launch()
    app.key("F11")
    assert app.window.isFullScreen()
    app.key("F11")
    assert not app.window.isFullScreen()


def test_a_maximised_window_is_so_again_after_full_screen(launch):
    app = launch()
    app.window.showMaximized()
    app.key("F11")
    app.window.setWindowState(Qt.WindowState.WindowFullScreen)  # as a window manager may report it
    app.key("F11")
    assert app.window.windowState() == Qt.WindowState.WindowMaximized


@pytest.mark.parametrize("path", DIALOGS, ids=lambda path: path[1])
def test_dialogs_fit_read_no_markup_suit_a_finger_and_close_by_keyboard(launch, path):
    app = launch()
    app.menu(*path)
    dialog = app.dialog
    assert dialog.height() <= dialog.screen().availableSize().height()
    for tabs in dialog.findChildren(QTabWidget) or [None]:
        for index in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(index)
            flush()
            assert not dialog.grab().isNull()
            assert [each for each in controls(dialog) if min(each.width(), each.height()) < 44] == []
    labels = [label for label in dialog.findChildren(QLabel) if label.text() and not label.buddy()]
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
    app.key("Esc")
    assert app.dialog is None


def test_help_gives_each_games_rules_and_current_keys(launch):
    app = launch(mode="sumstack")
    app.window.appearance.preferences.set("keys", {"sumstack": {"drop": ["M"]}})
    app.key("F1")
    shown = {label.text() for label in app.dialog.findChildren(QLabel) if label.isVisible()}
    assert {"Make ten", "Controls", "Tips", "Drop", "M", "swipe down"} <= shown
    assert any("gestures" in text for text in shown)


@pytest.mark.parametrize("keys", [{}, {"1": ["J"]}])
def test_help_lists_no_controls_that_explain_themselves_and_no_gestures_that_a_game_lacks(launch, keys):
    app = launch(mode="quick-ten")
    app.window.appearance.preferences.set("keys", {"quick-ten": keys})
    app.key("F1")
    shown = {label.text() for label in app.dialog.findChildren(QLabel) if label.isVisible()}
    assert ("J" in shown, "2" in shown) == (bool(keys), False)
    assert not any("gestures" in text for text in shown)


@pytest.mark.parametrize("finished", [False, True])
def test_tab_reaches_every_control_and_space_presses_it(launch, finished):
    app = launch(mode="tenwise", seed=2)
    app.key("Left", "Down")
    if finished:
        app.play_to_the_end()
    reached = set()
    for _ in range(30):
        app.key("Tab")
        reached.add(QApplication.focusWidget())
    assert {each for each in controls(app.window) if each.isEnabled()} <= reached
    moves = app.game.session.moves
    while QApplication.focusWidget() is not (app.page.result or app.page.controls).undo:
        app.key("Tab")
    app.key("Space")
    assert (app.game.session.moves, QApplication.focusWidget()) == (moves - 1, app.page.pane.view)


def test_tabbing_and_resizing_leave_no_wrapper_of_a_layouts_item(launch):
    """PySide keeps one after Qt has freed the item, and later crashes on a widget at the same address."""
    app = launch(mode="sumstack", practice=[])
    app.key(*["Tab"] * 5, "Ctrl+1")
    app.resize(400, 700)
    assert [
        each for each in shiboken6.getAllValidWrappers() if type(each) in (QWidgetItem, QSpacerItem)
    ] == []


def test_no_shortcut_is_used_twice(launch):
    menus = launch().window.menus
    actions = [
        action for menu in (menus.game, menus.play, menus.view, menus.help) for action in menu.actions()
    ]
    keys = [key.toString() for action in actions + menus._reading.actions() for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 20


def test_the_theme_follows_the_system(launch, monkeypatch):
    app = launch()
    light = app.picture()
    hints = preferences.style_hints()
    monkeypatch.setattr(style, "system_scheme", lambda: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    flush()
    assert app.window.appearance.theme.dark and QGuiApplication.palette().window().color().lightness() < 60
    assert app.picture() != light


def test_reduced_motion_is_followed_until_the_player_chooses(launch, monkeypatch):
    monkeypatch.setattr(preferences, "system_asks", lambda name, value: value == "ReducedMotion")
    app = launch()
    assert app.scene.animator.speed == 0
    app.window.appearance.preferences.set("animation", "normal")
    assert app.scene.animator.speed == 1


def test_changing_mode_leaves_nothing_behind(launch):
    app = launch()

    def census():
        for _ in range(10):
            app.key("Ctrl+2", "Ctrl+1", "Left", "Right")
            flush()
        return len(app.window.findChildren(object))

    assert census() == census()


@pytest.mark.parametrize("scale", [1, 1.5, 3])
def test_tiles_are_sharp_and_on_their_squares_at_any_scale(launch, scale):
    app = launch(mode="tenwise")
    app.set_state(State(board(". . . . .", ". 8 . . ."), next=1))
    image = QImage(app.window.size() * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    app.window.render(image)
    view, theme = app.page.pane.view, app.window.appearance.theme
    square = view.mapFromScene(app.scene.board.rect((1, 1))).boundingRect()
    square.translate(view.mapTo(app.window, view.rect().topLeft()))
    y = round((square.top() + 0.4 * square.height()) * scale)
    line = [image.pixelColor(x, y) for x in range(image.width())]
    filled = [x for x, colour in enumerate(line) if colour == theme.highlighter()]
    assert (filled[0] + filled[-1]) / 2 / scale == pytest.approx(square.center().x(), abs=6)
    inked = next(x for x in range(filled[0], filled[-1]) if line[x] == theme.ink)
    assert inked - max(x for x in filled if x < inked) <= 3


def test_a_warning_stays_until_dismissed_and_news_goes_by_itself(launch):
    app = launch()
    app.window.notices.post("<b>warning</b>")
    app.window.notices.post_news("news")
    app.wait(10)
    assert app.notices == ["<b>warning</b>"]
    app.click(app.window.notices.dismiss)
    assert not app.window.notices.isVisible()


def test_arrows_play_and_escape_returns_wherever_tab_has_gone(launch):
    app = launch(mode="tenwise")
    for key in ("Right", "Esc"):
        app.set_state(State(board(". 8 . . ."), next=1))
        app.window.body.header.mode_buttons["sumstack"].setFocus(Qt.FocusReason.TabFocusReason)
        app.key(key)
        assert QApplication.focusWidget() is app.page.pane.view
    assert app.game.session.actions == ["right"]


def test_a_prompt_makes_room_for_its_error_and_drops_it_on_typing(launch):
    app = launch()
    app.menu("Game", "New game from code…")
    app.key("H", "Return")
    prompt = app.dialog
    assert prompt.problem.text() and prompt.problem.y() > prompt.line.geometry().bottom()
    assert prompt.problem.height() >= prompt.problem.heightForWidth(prompt.problem.width())
    app.key("I")
    assert prompt.problem.text() == ""


def test_the_window_says_why_it_is_empty_while_every_game_is_off(launch):
    app = launch()
    games = [app.host.registry.owner(mode) for mode in app.host.registry.modes.values()]
    for plugin, on, told in (*((name, False, name == games[-1]) for name in games), (games[0], True, 0)):
        app.window.model.switch_plugin(plugin, on)
        assert ["No game is switched on" in text for text in app.notices] == [True] * told


def test_news_goes_with_the_game_that_it_was_about(launch):
    app = launch(mode="tenwise")
    app.window.notices.post_news("about this game")
    app.window.handle_request(Request(seed=5))
    assert (app.notices, app.window.navigation.current.title) == ([], "Challenge")


def test_a_notice_from_another_thread_is_shown_on_the_windows(launch):
    app = launch()
    worker = threading.Thread(target=app.host.notices.post, args=["trouble"])
    worker.start()
    worker.join()
    assert app.notices == []
    flush()
    assert app.notices == ["trouble"]


def test_a_long_notice_keeps_to_the_header_and_off_the_tabs_and_can_be_read_whole(launch):
    app = launch(mode="sumstack")
    app.window.notices.post(text := "The saved games were damaged. " * 12)
    notice, header = app.window.notices, app.window.body.header
    assert notice.geometry().bottom() <= header.height() + 6
    assert notice.x() >= header.x() + header.tabs.x() + header.tabs.used_width
    app.click(notice.more)
    assert app.dialog.accessibleDescription() == text and not notice.isVisible()


def test_a_notice_that_is_posted_twice_is_shown_once(launch):
    app = launch()
    for _ in range(2):
        app.host.notices.post("The disk is full.")
    assert app.host.notices.posted == app.notices == ["The disk is full."]
