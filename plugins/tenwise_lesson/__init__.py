"""A first lesson for each game: a minute of tiny positions that teach without words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tenwise_lesson._welcome import MODES, WAY, begin, is_part_of_something, skip, welcome
from tenwise_qt.api import Game, HelpTopic, Offer, Rules, Setup, Way, Window, hookimpl, tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from tenwise_lesson._course import Course
    from tenwise_qt.api.tiles import Renderer, Stage


@hookimpl
def tenwise_ways() -> list[Way]:
    about = tr(
        "Each game has a lesson of about a minute. Make the sum that stands above the board; if you wait,"
        " you are shown the key and the gesture. A move that misses is taken back. Skip goes straight to"
        " the game, and Lesson, under Learn, starts it again."
    )
    return [
        Way(
            WAY,
            tr("Lesson"),
            modes=MODES,
            icon="book",
            place="learn",
            order=80,
            help=[HelpTopic(tr("The first lesson"), about, [[7, "+", 3, "=", 10]])],
            confirms=False,
            pauses=False,
            figures=False,
            rehearsed=True,
            open=begin,
            alone=is_part_of_something,
            rules=_lesson_rules,
            outcome=lambda game: "won" if _course_for(game.setup.mode).is_done(game.state) else None,
            overlay=_make_overlay,
            panel=_make_panel,
            offers=lambda window, game: [Offer(tr("Skip"), lambda: skip(window, game.setup.mode))],
        )
    ]


@hookimpl
def tenwise_welcome(window: Window) -> bool | None:
    return welcome(window) or None


@hookimpl
def tenwise_mode_chosen(window: Window) -> bool | None:
    return welcome(window) or None


def _lesson_rules(rules: Rules[Any], setup: Setup) -> Rules[Any]:
    from tenwise_lesson._rules import LessonRules

    return LessonRules(rules, _course_for(setup.mode))


def _course_for(mode: str) -> Course[Any]:
    if mode == "tenwise":
        from tenwise_lesson._slide import SlideCourse

        return SlideCourse()
    from tenwise_lesson._stack import StackCourse

    return StackCourse()


def _make_overlay(stage: Stage, game: Game) -> Renderer[Any]:
    from tenwise_lesson._overlay import LessonOverlay

    return LessonOverlay(stage, _course_for(game.setup.mode))


def _make_panel(window: Window, game: Game) -> QWidget:
    from tenwise_lesson._panel import ProgressPanel

    return ProgressPanel(window, game, _course_for(game.setup.mode))
