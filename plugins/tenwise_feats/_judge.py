"""Follows a Classic game: marks each step towards a feat, and writes the line beside the board."""

from datetime import date

from tenwise_feats._marks import WON, Mark, Marks
from tenwise_qt.api import Game, Turn, tr


class Judge:
    """The observer of one game. Most moves come no nearer to any feat, and leave the store alone."""

    def __init__(self, game: Game) -> None:
        self._game, self._feats = game, game.feats
        self._best: dict[str, int] | None = None

    def __call__(self, turn: Turn) -> None:
        if not turn.step.is_move:
            return
        measured, best = self._measured(turn), self._best
        if best is None or turn.repeated or any(measured[feat] > best.get(feat, 0) for feat in measured):
            self._mark(measured)

    def _measured(self, turn: Turn) -> dict[str, int]:
        """The tenths of each feat's goal that this move reaches."""
        if self._game.helped:
            return {}
        return {feat.id: min(WON, WON * feat.measure(turn.step) // feat.goal) for feat in self._feats}

    def _mark(self, measured: dict[str, int]) -> None:
        game, seed = self._game, self._game.setup.seed
        marks = Marks(game.player, game.setup.mode)
        marks.play_on_from(seed, game.moves - 1)
        best = {feat: mark.tenths for feat, mark in marks.best().items()}
        nearer = {feat: tenths for feat, tenths in measured.items() if tenths > best.get(feat, 0)}
        today = date.today().isoformat()
        marks.add([Mark(feat, tenths, today, seed, game.moves) for feat, tenths in nearer.items()])
        self._best = best | nearer
        if WON in nearer.values():
            game.note(_note(game, marks))


def can_win_feats(game: Game) -> bool:
    """As with the records, only Classic counts, since any other deal can be rehearsed."""
    return game.way == "classic" and bool(game.feats)


def follow_position(game: Game) -> None:
    """Count only the marks of moves that stand. No hook tells of a redo, so the page and the end ask too."""
    if can_win_feats(game):
        marks = Marks(game.player, game.setup.mode)
        marks.go_to(game.setup.seed, game.moves)
        game.note(_note(game, marks))


def _note(game: Game, marks: Marks) -> str:
    """The feats that this game won last, and the next one. A game under way that has won none has no line."""
    moves = {feat: mark.move for feat, mark in marks.wins().items() if mark.seed == game.setup.seed}
    latest = [feat for feat in game.feats if moves.get(feat.id) == max(moves.values(), default=0)]
    lines = [tr("Feat won: {title}").format(title=feat.title) for feat in latest]
    if (lines or game.outcome) and (upcoming := marks.next_of(game.feats)):
        lines.append(tr("Next feat: {task}").format(task=upcoming.description))
    return "\n".join(lines)
