"""Every screen of the app, by name, and the displays that each must fit.

`contact_sheet.py` draws them and `ui/test_screens.py` checks them. A new screen is one more line in
SCREENS. Nothing here finds a control by its English text, so the screens open in any language.
"""

import random
from collections.abc import Callable
from contextlib import contextmanager
from datetime import date
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QTabWidget

import skill_learners
import store_tools
from driver import Driver, flush, open_host
from layout_faults import faults_in
from tenwise_qt.api import Setup, tr
from tenwise_qt.kit.worker import finish_all_work

PLAYER = "Zoë"


class Display(NamedTuple):
    """Sizes are in Qt's units, so a scaled screen is a small one."""

    window: tuple[int, int]
    screen: tuple[int, int]
    """What the task bar leaves."""
    points: int = 10


DISPLAYS = {
    "720p": Display((1280, 660), (1280, 690)),
    "768p-at-125": Display((1092, 552), (1092, 582)),
    "600p": Display((1024, 540), (1024, 570)),
    "small": Display((640, 480), (1366, 728)),
    "600p-14pt": Display((1024, 540), (1024, 570), points=14),
    "720p-14pt": Display((1280, 660), (1280, 690), points=14),
    "768p-at-125-14pt": Display((1092, 552), (1092, 582), points=14),
    "wide": Display((1180, 740), (1920, 1040)),
    "narrow": Display((380, 620), (1366, 728)),
    "768p-at-150": Display((910, 450), (910, 480)),
    "1080p-at-250": Display((768, 365), (768, 392)),
    "1080p": Display((1920, 1010), (1920, 1040)),
    "18pt": Display((1180, 690), (1366, 728), points=18),
    "18pt-narrow": Display((560, 690), (1366, 728), points=18),
}
SMALL_LAPTOPS = ("720p", "768p-at-125", "600p")


class Screen(NamedTuple):
    set_up: Callable[[Driver], object]
    """Called once, whatever game was on show before. Neighbours with the same one share the call."""
    pop_up: Callable[[Driver], object] | None = None
    """Called on each display, for a dialog or a drawer. If it gives False, that display has no such thing."""


def start(app, mode, way, options=None, moves=0):
    app.window.model.start(way, Setup(mode, 7, options=options or {}), afresh=True)
    if moves:
        store_tools.play(app.game, moves)
        app.page.load(None)
        app.window.model.show()


def classic(mode, moves=0):
    def set_up(app):
        app.window.model.show(mode, "classic")
        if app.game.finished:
            app.window.model.new_game()
        store_tools.play(app.game, moves - app.game.session.moves)
        app.page.load(None)
        app.window.model.show()

    return set_up


def way(mode, way_id):
    """As its tab opens it."""

    def set_up(app):
        from tenwise_qt.core.play.ways import way_named

        app.window.model.show(mode)
        title = way_named(app.host.registry, mode, way_id).title
        app.window.navigation.choose(app.entries[title])

    return set_up


def steps(*each):
    return lambda app: [step(app) for step in each]


def menu_item(title):
    def choose(app):
        commands = app.window.commands
        item = next(item for item in commands.menu_items() if item.title == tr(title))
        app.window.navigation.open(item.title, partial(commands.run_plugin, item))

    return choose


def history(app):
    app.window.navigation.go_to("me")


def resume(app):
    app.page.pane.controller.toggle_pause()
    app.wait(2)


def finish(app):
    store_tools.finish(app)


def play_out(app):
    """For a way whose end is not the mode's."""
    chance, actions = random.Random(1), [action.id for action in app.game.mode.actions]
    if app.game.pauses:
        resume(app)
    while not app.game.finished:
        app.page.pane.controller.play(chance.choice(actions))
        app.wait(1)


def solve_puzzle(app):
    from tenwise_puzzles._bundled import bundled
    from tenwise_puzzles._way import play

    play(app.plugin_window("puzzles"), bundled("tenwise")[0].puzzles[0])
    play_out(app)


def three_weeks_of_progress(app):
    player, today = app.games.player_for("progress"), (date.today() - skill_learners.FIRST_DAY).days
    for day in range(-19, 1):
        answer = skill_learners.knower(skill_learners.LADDER["doubles"], day, ["7+7"], slips=0.03)
        with skill_learners.on_day(today + day):
            skill_learners.play_round(
                player, answer if day > -19 else lambda state: 0, seconds=4 if day > -14 else 2
            )


def a_skill(app):
    app.window.pages.current().map.stops["doubles"].click()


def answer_wrongly(app):
    app.activate()
    app.key("0" if app.state.shown.question.answer else "9")


def replay(app):
    app.window.tools.replay(store_tools.random_game(app.host.registry.rules("tenwise", {}), "tenwise", 1)[0])
    app.window.pages.current().slider.setValue(40)


def review(app):
    from tenwise_coach._review.page import open_review

    record, _ = store_tools.random_game(app.host.registry.rules("sumstack", {}), "sumstack", 1)
    open_review(app.plugin_window("coach"), record)


def show_the_answer(app):
    finish_all_work()
    app.window.pages.current()._content._toggle_answer()


def second_try(app):
    finish_all_work()
    app.window.pages.current()._content._try_again.click()


def start_race(app):
    """Or go on with the one under way."""
    page = app.window.pages.current()
    (page.main_button if hasattr(page, "boards") else page.start).click()
    app.wait(4)


def lose_race(app):
    page = app.window.pages.current()
    while page.boards.phase == "playing":
        finish_all_work()
        app.wait(10)


def side_bar(app):
    return app.window.body.header.unfold.isVisible() and app.window.body.header.unfold.click()


def side_column(app):
    return not app.page.side.isVisible() and app.page.open_side()


def dialog(command, tab=None):
    def pop_up(app):
        getattr(app.window.commands, command)()
        if tab is not None:
            tabs = app.dialog.findChild(QTabWidget)
            tabs.setCurrentIndex(tab % tabs.count())

    return pop_up


def give_up(app):
    app.window.commands.ask_to_give_up(app.game, lambda: None)


def notice(app):
    app.window.notices.post_news(
        tr("Copied {code}. With it, anyone can play the same deal.").format(code="TEN-7K2M-9QXA")
    )


def a_class(app, tab=0):
    import teaching_tools
    from class_tools import NAMES
    from tenwise_class._model import current_class

    if not current_class(window := app.plugin_window("class")):
        teaching_tools.give_history(class_ := teaching_tools.new_class(window, *NAMES), 14, every=4)
        teaching_tools.set_work(class_, "pairs-10", ("3+7",), repeat="daily")
    teaching_tools.open_page(app).tabs[tab].click()


def set_work(mode="", answers=0):
    def set_up(app):
        import teaching_tools

        window, called = app.plugin_window("class"), f"{len(app.window.model.players())}B"
        class_ = teaching_tools.new_class(window, "Ann", called=called)
        teaching_tools.set_work(class_, "" if mode else "pairs-10", mode=mode, minutes=1)
        window.switch_player(class_.pupils()[0].player)
        if app.way == "lesson":
            app.page.offers.buttons[-1].click()
        app.activate()
        teaching_tools.answer(app, answers)

    return set_up


def class_button(text):
    return lambda app: next(
        each for each in app.window.pages.current().bar.offers if each.label == tr(text)
    ).run()


TENWISE, SUM_STACK = classic("tenwise", 40), classic("sumstack", 8)
PREVIEW = {"lit-preview": {}, "endless-well": {}}
SLIDE_PRACTICE = partial(start, mode="tenwise", way="practice", options={"rewind": {}}, moves=20)
STACK_PRACTICE = partial(start, mode="sumstack", way="practice", options={"chosen-bonds": {}}, moves=4)

SCREENS = {
    "tenwise": Screen(TENWISE),
    "tenwise-notice": Screen(TENWISE, notice),
    "drawer-side-bar": Screen(TENWISE, side_bar),
    "dialog-give-up": Screen(TENWISE, give_up),
    "dialog-code": Screen(TENWISE, dialog("ask_for_code")),
    "dialog-help": Screen(TENWISE, dialog("show_help")),
    "dialog-about": Screen(TENWISE, dialog("show_about")),
    "dialog-players": Screen(TENWISE, dialog("show_players")),
    "dialog-plugins": Screen(TENWISE, dialog("show_plugins")),
    "dialog-preferences": Screen(TENWISE, dialog("show_preferences")),
    "dialog-keys": Screen(TENWISE, dialog("show_preferences", tab=3)),
    "dialog-controllers": Screen(TENWISE, dialog("show_preferences", tab=1)),
    "tenwise-result": Screen(steps(TENWISE, finish)),
    "drawer-result": Screen(steps(TENWISE, finish), side_column),
    "sumstack-ready": Screen(classic("sumstack")),
    "sumstack": Screen(steps(SUM_STACK, resume)),
    "sumstack-result": Screen(steps(SUM_STACK, finish)),
    "practice-tenwise": Screen(SLIDE_PRACTICE),
    "practice-sumstack": Screen(STACK_PRACTICE),
    "drawer-practice": Screen(STACK_PRACTICE, side_column),
    "practice-preview": Screen(
        steps(partial(start, mode="sumstack", way="practice", options=PREVIEW, moves=14), resume)
    ),
    "practice-result": Screen(steps(SLIDE_PRACTICE, finish)),
    "challenge": Screen(partial(start, mode="tenwise", way="challenge", moves=12)),
    "challenge-result": Screen(steps(partial(start, mode="tenwise", way="challenge"), finish)),
    "puzzle-tenwise": Screen(way("tenwise", "puzzles")),
    "puzzle-sumstack": Screen(way("sumstack", "puzzles")),
    "puzzle-result": Screen(solve_puzzle),
    "page-puzzles": Screen(steps(solve_puzzle, menu_item("All puzzles"))),
    "daily": Screen(way("tenwise", "daily")),
    "drawer-daily": Screen(way("tenwise", "daily"), side_column),
    "page-calendar": Screen(steps(way("tenwise", "daily"), lambda app: app.page.offers.buttons[-1].click())),
    "daily-result": Screen(steps(way("sumstack", "daily"), play_out)),
    "page-calendar-played": Screen(
        steps(way("sumstack", "daily"), play_out, lambda app: app.page.result.tools[tr("Calendar")].click())
    ),
    "lesson-tenwise": Screen(way("tenwise", "lesson")),
    "lesson-sumstack": Screen(way("sumstack", "lesson")),
    "race-setup": Screen(way("sumstack", "race")),
    "race-tenwise": Screen(steps(way("tenwise", "race"), start_race)),
    "race-sumstack": Screen(steps(way("sumstack", "race"), start_race)),
    "race-result": Screen(steps(way("sumstack", "race"), start_race, lose_race)),
    "watch": Screen(way("tenwise", "watch")),
    "quick-ten": Screen(way("quick-ten", "quick-ten")),
    "quick-ten-wrong": Screen(steps(way("quick-ten", "quick-ten"), answer_wrongly)),
    "quick-ten-result": Screen(steps(way("quick-ten", "quick-ten"), play_out)),
    "page-history": Screen(steps(TENWISE, history)),
    "page-history-sumstack": Screen(steps(SUM_STACK, history)),
    "page-history-empty": Screen(
        steps(way("quick-ten", "quick-ten"), lambda app: app.window.tools.show_history())
    ),
    "page-replay": Screen(steps(TENWISE, replay)),
    "page-review": Screen(steps(SUM_STACK, review)),
    "page-review-answer": Screen(steps(SUM_STACK, review, show_the_answer)),
    "second-try": Screen(steps(SUM_STACK, review, second_try)),
    "page-feats": Screen(steps(TENWISE, menu_item("Feats"))),
    "page-progress": Screen(steps(TENWISE, three_weeks_of_progress, menu_item("Progress"))),
    "page-skill": Screen(steps(menu_item("Progress"), a_skill)),
    # Last, since a class changes the header of every screen after it.
    "class-page": Screen(a_class),
    "class-page-work": Screen(partial(a_class, tab=1)),
    "class-dialog-work": Screen(a_class, class_button("Set work…")),
    "class-dialog-report": Screen(a_class, class_button("Report…")),
    "class-dialog-groups": Screen(a_class, class_button("Groups…")),
    "class-dialog-file": Screen(a_class, class_button("Class file…")),
    "class-dialog-add": Screen(a_class, class_button("Add pupils…")),
    "class-dialog-pin": Screen(a_class, class_button("PIN…")),
    "class-dialog-pupils": Screen(a_class, class_button("Pupils…")),
    "class-dialog-classes": Screen(a_class, class_button("Classes…")),
    "class-dialog-folder": Screen(a_class, class_button("Class folder…")),
    "class-dialog-worksheets": Screen(a_class, class_button("Worksheets…")),
    "class-dialog-skills": Screen(a_class, menu_item("Your own skills…")),
    "class-names": Screen(steps(a_class, menu_item("Next pupil"))),
    "class-work": Screen(set_work(answers=1)),
    "class-work-sumstack": Screen(set_work("sumstack")),
    "class-work-done": Screen(set_work(answers=20)),
}


def same_deals(seed=1):
    return patch(
        "tenwise_qt.core.play.player_games._fresh_seed", partial(random.Random(seed).getrandbits, 32)
    )


@contextmanager
def opened(folder, points, every_frame=True):
    """One window for many screens, of a player who has a history."""
    usual = QApplication.font()
    QApplication.setFont(QFont(usual.family(), points))
    host = open_host(folder)
    store_tools.fill(host, 40, deals=6)
    host.database.close()
    app = Driver(folder, every_frame=every_frame, mode="tenwise")
    try:
        model = app.window.model
        model.rename_player(model.player, PLAYER)
        model.add_player("Sam")
        model.ask_to_give_up = lambda game, go_on: go_on()
        app.window.appearance.preferences.set("animation", "off")
        yield app
    finally:
        app.quit()
        QApplication.setFont(usual)


def tour(folder, screens=SCREENS, displays=DISPLAYS, theme="light", without_dialogs=()):
    """Yields (screen's name, display's name, driver) with each screen on show on each display."""
    for points in sorted({DISPLAYS[name].points for name in displays}):
        with same_deals(), opened(folder / f"{theme}-{points}", points, every_frame=False) as app:
            app.window.appearance.preferences.set("theme", theme)
            last_set_up = None
            for name in screens:
                if (set_up := SCREENS[name].set_up) is not last_set_up:
                    app.window.pages.close_all()
                    set_up(app)
                    finish_all_work()
                last_set_up = set_up
                for display in (each for each in displays if DISPLAYS[each].points == points):
                    if "dialog" in name and display in without_dialogs:
                        continue
                    with _shown(app, SCREENS[name], DISPLAYS[display]) as exists:
                        if exists:
                            yield name, display, app


def faults_of_tour(folder, displays, screens=SCREENS):
    for screen, display, app in tour(folder, screens, displays):
        yield from (f"{screen}, {display}: {fault}" for fault in faults_in(app, DISPLAYS[display]))
        yield from (f"{screen}: {plugin} failed" for plugin in app.host.faults.causes)


@contextmanager
def _shown(app, screen, display):
    with patch("tenwise_qt.widgets.dialogs.screen_room", lambda _: QSize(*display.screen)):
        if app.window.minimumHeight() > display.window[1]:  # a narrow window must widen before it can be low
            app.resize(display.window[0], app.window.height())
        app.resize(*display.window)
        exists = not screen.pop_up or screen.pop_up(app) is not False
        flush()
        flush()
        yield exists
    if app.dialog:
        while app.dialog:
            app.dialog.close()
        app.activate()
    app.window.body.drawer.shut()
    app.page.drawer.shut()
    app.window.notices.withdraw_news()
