"""A counting game that fails wherever a test puts an exception, or a wrong answer, in FAULTS."""

from PySide6.QtCore import QRectF

from tenwise_qt.api import Action, Mode, Rules, SpawnPolicy, Status, Step, Timer, hookimpl
from tenwise_qt.api.tiles import Renderer

FAULTS = {}
TIMED = False


def at(place, intact_answer=None):
    answer = FAULTS.get(place, intact_answer)
    if isinstance(answer, BaseException):
        raise answer
    return answer


class Ones(SpawnPolicy):
    def deal(self, dice, turn):
        return at("deal", 1)


class Counting(Rules):
    def __init__(self, spawn):
        self.spawn = spawn

    def start(self, seed):
        return at("start", 1)

    def apply(self, state, action):
        return at("apply", Step(state + self.spawn.deal(None, state)))

    def status(self, state):
        return at("status", Status(state, False))

    def timer(self, state):
        return at("timer", Timer(60, "add"))

    def dump(self, state):
        return at("dump", state)

    def load(self, data):
        return at("load", data)


class Counter(Renderer):
    def __init__(self, stage):
        self.stage = stage
        self.board = stage.grid(1, 1, 20, 20, 100)
        self.drawing = stage.draw(QRectF(0, 200, 50, 50), lambda painter: at("paint"))

    def show(self, state):
        self.board.show([[at("show", state)]])
        self.drawing.update()

    def animate(self, before, step):
        at("animate")
        self.show(step.state)
        self.stage.later(0.1, lambda: at("later"))
        self.board.change([[step.state]], then=lambda: at("then"))

    def describe(self, state):
        return at("describe", "")


@hookimpl
def tenwise_modes():
    return [Mode("count", "Count", actions=[Action("add", "Add", keys=["Up"])], timed=TIMED)]


@hookimpl
def tenwise_spawn_policy():
    return at("tenwise_spawn_policy", Ones())


@hookimpl
def tenwise_rules(spawn):
    return at("tenwise_rules", Counting(spawn))


@hookimpl
def tenwise_renderer(stage):
    return at("tenwise_renderer", Counter(stage))
