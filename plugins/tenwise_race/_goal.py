"""What each side races for, how far it has come, and who has won. The games' rules are not changed."""

from typing import Any, Literal

from tenwise_qt.api import Game, Rules, RulesWrapper, Setup, Timer

WAY = "race"
TARGETS = {"tenwise": (100, 500, 1000), "sumstack": (10, 25, 50, 75)}
SPRINTS = {"tenwise": (100,), "sumstack": (10, 25)}
"""Random keys often reach these before the board fills up, and sooner than anyone who thinks."""

PHOTO_FINISH_SECONDS = 0.25
"""Keys and timers are served one after the other, so finishes this close together are a dead heat."""

_TIMER_ACTIONS = ("fall", "enter")


def targets_against(mode: str, level: int) -> list[int]:
    """Beating the coach above level 1 should show skill, so those levels run no sprints."""
    return [target for target in TARGETS[mode] if level <= 1 or target not in SPRINTS[mode]]


def handicap_targets(mode: str, target: int) -> list[int]:
    """The lower targets that one side may be given, highest first."""
    if mode == "tenwise":  # only a digit followed by zeros can be made
        return [each for each in (700, 500, 300, 200, 100, 70, 50, 30, 20) if each < target][:5]
    return [round(target * share) for share in (0.8, 0.6, 0.4, 0.2)]


def reached(mode: str, state: Any) -> int:
    """The biggest number, or the count of tens."""
    return int(max(map(max, state.board)) if mode == "tenwise" else state.groups)


def share_done(game: Game) -> float:
    """From 0 to 1, of the side's own target.

    It is 0 until the side has played, since the deal gives numbers and pieces make tens as they fall.
    """
    if all(action in _TIMER_ACTIONS for action in game.record().actions):
        return 0.0
    return min(1.0, reached(game.setup.mode, game.state) / int(game.setup.start["target"]))


def leader(left: float, right: float) -> int | None:
    """The side with more, or None if they are level."""
    return None if left == right else int(right > left)


def outcome(game: Game) -> Literal["won", "lost"] | None:
    if game.setup.start is None:  # not begun as a race, so there is no target
        return None
    return "won" if share_done(game) == 1 else "lost" if game.status.over else None


def with_slower_fall(rules: Rules[Any], setup: Setup) -> Rules[Any]:
    return _SlowerFall(rules, setup.start["slowness"]) if setup.start else rules


class _SlowerFall(RulesWrapper[Any]):
    """The wait between pieces stays as it is, or the handicap would cost its side time."""

    def __init__(self, inner: Rules[Any], slowness: float) -> None:
        super().__init__(inner)
        self._slowness = slowness

    def timer(self, state: Any) -> Timer | None:
        timer = self.inner.timer(state)
        return Timer(timer.seconds * self._slowness, "fall") if timer and timer.action == "fall" else timer
