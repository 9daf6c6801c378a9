"""Starts a pupil's work, and says when a game of it is over."""

from contextlib import suppress
from typing import Any, Literal

from tenwise_class._set_work import GAME_WAY, ROUND_WAY, ROUNDS
from tenwise_class._set_work.clock import has_options
from tenwise_class._set_work.done import Duty, duties
from tenwise_class._set_work.terms import Task
from tenwise_lesson.bookmark import lesson_setup
from tenwise_progress.results import next_round
from tenwise_qt.api import App, Game, Options, Player, Setting, Setup, Window, tr


def welcome_to_work(window: Window) -> bool:
    """Set work comes before all else. False if the pupil has none, and should get the usual welcome."""
    if start_work(window):
        return True
    if window.game and window.game.way in (ROUND_WAY, GAME_WAY):
        play_freely(window, window.game.setup.mode)
    own = duties(window.player)
    if not own or any(duty.effort.seconds_left for duty in own):
        return False
    known = own[-1].assignment.terms.task.mode or ROUNDS
    if not window.player.has_played(window.mode) and known in window.modes():
        play_freely(window, known)
    window.tell(tr("Your work is done, so you can play for fun."))
    return True


def start_work(window: Window) -> bool:
    """Go on with the first work that is not done. False if there is none that can be done here."""
    waiting = [duty for duty in duties(window.player) if duty.effort.seconds_left]
    duty = next((each for each in waiting if can_be_done(window, each.assignment.terms.task)), None)
    if duty is None:
        if waiting:
            window.tell(tr("Your work needs a game that is switched off on this computer."))
        return False
    (_start_game if duty.assignment.terms.task.mode else _start_round)(window, duty)
    return True


def can_be_done(app: App, task: Task) -> bool:
    if task.mode:
        return task.mode in app.modes()
    skills = app.skills()
    return ROUNDS in app.modes() and bool(skills) and task.skill in ("", *skills)


def play_freely(window: Window, mode: str) -> None:
    window.play(window.modes()[mode].way or "classic", mode)


def outcome(game: Game) -> Literal["won", "ended"] | None:
    """A game may be endless, so it ends with its minutes. A round is always played to its last question."""
    if game.setup.mode == ROUNDS:
        return None
    duty = next((each for each in duties(game.player) if each.assignment.id == _work_of(game)), None)
    if duty is None:
        return "ended"
    return None if duty.effort.seconds_left else "won"


def new_round(player: Player, mode: str = ROUNDS) -> Setup:
    """For the first work of questions that is not done, or else at the player's next step."""
    for assignment, effort in duties(player):
        task = assignment.terms.task
        if (
            effort.seconds_left
            and not task.mode
            and (start := next_round(player, task.skill or None, task.facts))
        ):
            return Setup(mode, start=start | {"work": assignment.id})
    return Setup(mode, start=next_round(player) or {})


def _start_round(window: Window, duty: Duty) -> None:
    task, under_way = duty.assignment.terms.task, _under_way(window, ROUND_WAY, ROUNDS, duty)
    if not (under_way and under_way.moves and task.skill == under_way.setup.start.get("skill", "")):
        window.play(ROUND_WAY, new_round(window.player), afresh=True)


def _start_game(window: Window, duty: Duty) -> None:
    task = duty.assignment.terms.task
    options, under_way = _installed_options(window, task), _under_way(window, GAME_WAY, task.mode, duty)
    kept = under_way.setup.options if under_way else None
    if kept is None or kept.keys() != options.keys() or not has_options(kept, options):
        window.play(
            GAME_WAY, Setup(task.mode, options=options, start={"work": duty.assignment.id}), afresh=True
        )
    if not (duty.effort.seconds or window.player.has_played(task.mode)):
        with suppress(LookupError):  # not every game has a lesson
            window.play("lesson", lesson_setup(window.player, task.mode, then=GAME_WAY), afresh=True)


def _under_way(window: Window, way: str, mode: str, duty: Duty) -> Game | None:
    """Shows the way's latest game, and gives it if it is an unfinished one of this work."""
    window.play(way, mode)
    game = window.game
    return (
        game
        if game and game.way == way and not game.outcome and _work_of(game) == duty.assignment.id
        else None
    )


def _work_of(game: Game) -> str | None:
    return game.setup.start.get("work") if isinstance(game.setup.start, dict) else None


def _installed_options(app: App, task: Task) -> Options:
    """The work may have been set on a computer with other plugins."""
    return {
        id_: {each.id: value_of(each, task.options[id_].get(each.id)) for each in variant.settings}
        for id_, variant in app.variants(task.mode).items()
        if id_ in task.options
    }


def value_of(setting: Setting, stored: Any) -> str | list[str]:
    """The stored value as far as it is among the choices, or else the default."""
    if isinstance(setting.default, str):
        return stored if isinstance(stored, str) and stored in setting.choices else setting.default
    kept = [choice for choice in setting.choices if isinstance(stored, list) and choice in stored]
    return kept or list(setting.default)
