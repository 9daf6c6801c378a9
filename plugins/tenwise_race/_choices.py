"""What a player last chose for a race: the rival, the target, and each side's handicaps."""

from typing import Any

from tenwise_qt.api import Player
from tenwise_race._goal import handicap_targets, targets_against
from tenwise_race._levels import LEVELS
from tenwise_race._sides import Side

_LONG_TARGET = "long-target"
"""The target against the levels that run no sprints. Against other rivals it is "target"."""

_FIRST_USUAL_TARGETS = {"tenwise": 500, "sumstack": 25}
"""What a missing "target" means in choices that were stored without a long target."""


class Choices:
    """The keys are "rival", "target", and for side 0 or 1, "target/SIDE" and "slowness/SIDE"."""

    def __init__(self, player: Player, mode: str) -> None:
        self._data, self._key = player.data, f"choices/{mode}"
        self._chosen: dict[str, Any] = self._data.get(self._key, {})
        if not self._chosen:
            self._chosen = dict.fromkeys(("target", _LONG_TARGET), targets_against(mode, max(LEVELS))[0])
        elif _LONG_TARGET not in self._chosen:
            self._chosen = _with_long_target(mode, self._chosen)

    def get(self, key: str, rival: Side) -> Any:
        return self._chosen.get(_stored_as(key, rival))

    def set(self, key: str, rival: Side, value: Any) -> None:
        self._chosen[_stored_as(key, rival)] = value
        self._data[self._key] = self._chosen


def _stored_as(key: str, rival: Side) -> str:
    """A handicap evens out one pairing, so each rival has their own."""
    if key == "target" and rival.level > 1:
        return _LONG_TARGET
    return key if key in ("rival", "target") else f"{key}/{rival.id}"


def _with_long_target(mode: str, stored: dict[str, Any]) -> dict[str, Any]:
    """Upgrade choices from when every level ran sprints. A lower target keeps its share of the race."""
    target = stored.get("target", _FIRST_USUAL_TARGETS[mode])
    long_target = max(target, targets_against(mode, max(LEVELS))[0])
    upgraded = stored | {"target": target, _LONG_TARGET: long_target}
    for key in (f"target/{side}/coach/{level}" for side in (0, 1) for level in LEVELS if level > 1):
        if stored.get(key) in handicap_targets(mode, target):
            wanted = stored[key] * long_target / target
            upgraded[key] = min((abs(each - wanted), each) for each in handicap_targets(mode, long_target))[1]
    return upgraded
