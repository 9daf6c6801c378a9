"""Own pace: Sum Stack at a fixed slow speed, or with no gravity."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from tenwise_qt.api import Options, Rules, RulesWrapper, Setting, Timer, Variant, hookimpl, tr

if TYPE_CHECKING:
    from tenwise_sumstack.rules import State

_ROW_SECONDS = {"still": None, "very-slow": 3.0, "slow": 1.5}


class _OwnPace(RulesWrapper["State"]):
    def __init__(self, inner: Rules[State], row_seconds: float | None) -> None:
        super().__init__(inner)
        self._row_seconds = row_seconds

    def timer(self, state: State) -> Timer | None:
        timer = self.inner.timer(state)
        if timer is None or timer.action != "fall":
            return timer
        return None if self._row_seconds is None else Timer(self._row_seconds, timer.action)


@hookimpl
def tenwise_variants() -> list[Variant]:
    speeds = {"still": tr("No gravity"), "very-slow": tr("Very slow"), "slow": tr("Slow")}
    description = tr("Pieces wait for you, or fall at one slow speed.")
    speed = Setting("speed", tr("Speed"), speeds, default="still")
    return [Variant("own-pace", tr("Own pace"), mode="sumstack", description=description, settings=[speed])]


@hookimpl(wrapper=True)
def tenwise_rules(options: Options) -> Generator[None, Rules[State], Rules[State]]:
    return _OwnPace((yield), _ROW_SECONDS[options["own-pace"]["speed"]])
