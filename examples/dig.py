"""A way to play Sum Stack, with its look and the player's own keys: dig down to the floor of the well."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tenwise_qt.api import Dice, Game, Player, Rules, RulesWrapper, Setup, Way, hookimpl, tr
from tenwise_qt.api.tiles import Renderer, Stage
from tenwise_sumstack.rules import COLUMNS, EMPTY_WELL, State

REQUIRES_API = 2
DEEPEST = 6


class Filled(RulesWrapper[State]):
    """Starts with `setup.start` rows of 6s to 9s, which make no ten among themselves."""

    def __init__(self, inner: Rules[State], setup: Setup) -> None:
        super().__init__(inner)
        self.depth: int = setup.start

    def start(self, seed: int) -> State:
        dice = Dice(seed, "dig")
        rows = [tuple(6 + dice.below(4) for _ in range(COLUMNS)) for _ in range(self.depth)]
        return self.inner.start(seed)._replace(well=(*EMPTY_WELL[self.depth :], *rows))


class Wins(Renderer[State]):
    """A way's overlay is given the game, and with it this plugin's data for the player."""

    def __init__(self, stage: Stage, game: Game) -> None:
        self.stage, self.player = stage, game.player
        well = stage.layer().rect()
        self.line = QRectF(well.left(), well.bottom() + 16, well.width(), 28)
        stage.make_room(self.line)
        self.drawing = stage.draw(self.line, self.paint, secret=False)

    def show(self, state: State) -> None:
        self.drawing.update()

    def describe(self, state: State | None) -> str:
        return tr("Wells dug: {count}").format(count=self.player.data.get("wins", 0))

    def paint(self, painter: QPainter) -> None:
        self.stage.write(painter, self.line, self.describe(None), 20, align=0.5)


def next_well(player: Player, mode: str) -> Setup:
    return Setup(mode, start=min(DEEPEST, 1 + player.data.get("wins", 0)))


@hookimpl
def tenwise_ways() -> list[Way]:
    dig = Way(
        "dig",
        tr("Dig"),
        modes=["sumstack"],
        description=tr("Lay bare a square of the floor."),
        icon="down",
        saved=True,
        setup=next_well,
        rules=Filled,
        overlay=Wins,
        outcome=lambda game: "won" if 0 in game.state.well[-1] else None,
    )
    return [dig]


@hookimpl
def tenwise_game_ended(game: Game) -> None:
    if (game.way, game.outcome) == ("dig", "won"):
        game.player.data["wins"] = game.player.data.get("wins", 0) + 1
