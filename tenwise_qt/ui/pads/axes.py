"""Makes a pad's left stick a second direction pad, and its triggers buttons."""

_RELEASE_SHARE = 0.7
"""A press ends nearer the middle than it began, so that a trembling thumb does not press twice."""
_DOMINANCE = 1.5
"""How much further another direction must be pushed to take over, so that a diagonal does not flicker."""
_TRIGGERS = ("lefttrigger", "righttrigger")


class Axes:
    def __init__(self) -> None:
        self.tilts = dict.fromkeys(("leftx", "lefty", *_TRIGGERS), 0.0)
        """From -1 to 1, by SDL's name for the axis."""
        self._held: set[str] = set()

    def changes(self, dead_zone: float) -> list[tuple[str, bool]]:
        """The buttons let go since the last call, then those pressed."""
        x, y, before = self.tilts["leftx"], self.tilts["lefty"], self._held
        stick = {"left": -x, "right": x, "up": -y, "down": y}
        pushed = stick | {trigger: self.tilts[trigger] for trigger in _TRIGGERS}
        far_enough = {
            name
            for name, tilt in pushed.items()
            if tilt > dead_zone * (_RELEASE_SHARE if name in before else 1)
        }
        direction = max(stick, key=lambda name: stick[name] * (_DOMINANCE if name in before else 1))
        self._held = far_enough & {direction, *_TRIGGERS}
        return [(name, name in self._held) for name in (*(before - self._held), *(self._held - before))]
