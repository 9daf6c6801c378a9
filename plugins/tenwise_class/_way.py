"""The way in which set work is played: its games, its end, and what a pupil is offered."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Literal

from tenwise_class._work import PAIRS, WAY, Work, seconds_left, work_of
from tenwise_qt.api import Dice, Game, Offer, Options, Rules, RulesWrapper, Setup, Window, tr

if TYPE_CHECKING:
    from tenwise_quick_ten.rules import State

QUICK_TEN = "quick-ten"

_QUESTIONS = 20
_CHOSEN_SHARE = 0.75
"""The other pairs come up too, or a child could give one answer without looking."""


def is_installed(window: Window, mode: str, options: Options | None = None) -> bool:
    try:
        window.rules(mode, options)
    except LookupError:
        return False
    return True


def start_work(window: Window) -> bool:
    """Go on with the pupil's game, or begin one. False if there is nothing that they can do."""
    work = work_of(window.player)
    if not seconds_left(window.player):
        return False
    if not is_installed(window, work.mode):
        window.tell(tr("Your work needs a game that is switched off on this computer."))
        return False
    wanted = _variants(work).items()
    options = {id_: settings for id_, settings in wanted if is_installed(window, work.mode, {id_: settings})}
    window.play(WAY, Setup(work.mode, options=options, start={"work": work.id, "pairs": work.pairs}))
    return True


def play_freely(window: Window, mode: str) -> None:
    window.play(QUICK_TEN if mode == QUICK_TEN else "classic", mode)


def minutes_left(game: Game) -> int:
    """Rounded up, and never nothing while the game goes on."""
    return max(0 if game.outcome else 1, math.ceil(seconds_left(game.player) / 60))


def rules(inner: Rules[Any], setup: Setup) -> Rules[Any]:
    return _ChosenQuestions(inner, setup.start["pairs"]) if setup.mode == QUICK_TEN else inner


def outcome(game: Game) -> Literal["won", "ended"] | None:
    if game.setup.start["work"] != work_of(game.player).id:
        return "ended"
    return None if seconds_left(game.player) else "won"


def offers(window: Window, game: Game) -> list[Offer]:
    """Set work comes before the first lesson, so a child who has never seen the game is offered that."""
    mode = game.setup.mode

    def learn() -> None:
        try:
            window.play("lesson", Setup(mode, 0), afresh=True)
        except LookupError:
            window.tell(tr("Choose How to play in the Help menu."))

    new = mode != QUICK_TEN and not game.moves and not game.player.has_played(mode)
    return [Offer(tr("Show me how"), learn)] if new else []


def _variants(work: Work) -> dict[str, dict[str, Any]]:
    if work.mode == "tenwise":
        return {"lit-pairs": {}} if work.help else {}
    wanted: list[tuple[str, dict[str, Any], bool]] = [
        ("endless-well", {}, True),
        ("chosen-bonds", {"pairs": list(work.pairs)}, work.pairs != PAIRS),
        ("own-pace", {"speed": work.pace}, work.pace != "usual"),
        ("lit-preview", {}, work.help),
        ("single-blocks", {}, work.single_blocks),
    ]
    return {id_: settings for id_, settings, on in wanted if on and work.mode == "sumstack"}


class _ChosenQuestions(RulesWrapper["State"]):
    def __init__(self, inner: Rules[State], pairs: list[str]) -> None:
        super().__init__(inner)
        self._chosen = sorted({int(digit) for pair in PAIRS if pair in pairs for digit in pair.split("+")})

    def start(self, seed: int) -> State:
        usual = self.inner.start(seed)
        others = [number for number in range(1, 10) if number not in self._chosen]
        if not others:
            return usual
        dice, questions = Dice(seed, "set-work"), list[int]()
        while len(questions) < _QUESTIONS:
            chosen = [number for number in self._chosen if number not in questions[-1:]]
            rest = [number for number in others if number not in questions[-1:]]
            questions.append(dice.choice(chosen if chosen and dice.chance(_CHOSEN_SHARE) else rest or chosen))
        return usual.opening(tuple(questions))
