"""Joins in Tenwise through every hook, and fails wherever a test puts a fault in FAULTS."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import MenuItem, RulesWrapper, SpawnPolicy, Variant, hookimpl
from tenwise_qt.api.tiles import Renderer

FAULTS = {}
SEEN = []


def at(place, intact_answer=None):
    """A fault is an exception to raise, a function that spoils the intact answer, or a wrong answer."""
    answer = FAULTS.get(place, intact_answer)
    if isinstance(answer, BaseException):
        raise answer
    return answer(intact_answer) if place in FAULTS and callable(answer) else answer


class Dealer(SpawnPolicy):
    def __init__(self, inner):
        self.inner = inner

    def deal(self, dice, turn):
        return at("deal", self.inner.deal(dice, turn))


class Wrapper(RulesWrapper):
    def apply(self, state, action):
        return at("apply", self.inner.apply(state, action))

    def status(self, state):
        return at("status", self.inner.status(state))


class Overlay(Renderer):
    def __init__(self, stage):
        self.drawing = stage.draw(QRectF(0, 0, 50, 50), lambda painter: at("paint"))

    def show(self, state):
        at("overlay", state)
        self.drawing.update()


@hookimpl
def tenwise_variants():
    return [Variant("brittle", "Brittle", mode="tenwise", prepare=lambda player: at("prepare", {}))]


@hookimpl(wrapper=True)
def tenwise_spawn_policy():
    return at("tenwise_spawn_policy", Dealer((yield)))


@hookimpl(wrapper=True)
def tenwise_rules():
    return at("tenwise_rules", Wrapper((yield)))


@hookimpl(wrapper=True)
def tenwise_renderer():
    return at("tenwise_renderer", (yield))


@hookimpl
def tenwise_overlay(stage):
    return at("tenwise_overlay", Overlay(stage))


@hookimpl
def tenwise_observer():
    return at("tenwise_observer", lambda turn: SEEN.append(at("observer", turn.action)))


@hookimpl
def tenwise_menu_items():
    return [
        MenuItem("Brittle", lambda window: at("run", window).show_page("Page", lambda: at("page", QWidget())))
    ]
