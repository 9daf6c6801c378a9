"""Simulated players for checking the coach. The ordinary one knows nothing of the coach's weights."""

from itertools import pairwise

from tenwise_coach._coach import Decision
from tenwise_coach._coaches import coach_for
from tenwise_coach._review.analysis import Analyser
from tenwise_coach._selfplay import real_rules
from tenwise_coach._stack.search import straight_landings
from tenwise_coach._stack.wells import heights, land, pack, square_of
from tenwise_qt.api import Dice, GameRecord
from tenwise_slide.rules import DIRECTIONS, slide
from tenwise_sumstack.rules import ROWS

ENTRY_COLUMNS = slice(1, 4)


def moves_from(mode, state):
    if mode == "tenwise":
        return [way for way in DIRECTIONS if slide(state.board, way).moves]
    return straight_landings(state.well, state.piece)


def made(mode, state, move):
    """The position at the next choice, by the real rules."""
    rules = real_rules(mode)
    if mode == "tenwise":
        return rules.apply(state, move).state
    return rules.apply(rules.apply(state._replace(piece=move), "drop").state, "enter").state


def steady(mode, state, dice):
    """Looks one move ahead: for empty squares and joinable neighbours, or for a low and empty well."""
    if mode == "tenwise":
        return max(moves_from(mode, state), key=lambda way: _board_worth(slide(state.board, way).board))
    well = pack(state.well)
    return min(moves_from(mode, state), key=lambda piece: _well_burden(well, piece))


def careless(mode, state, dice):
    return dice.choice(moves_from(mode, state))


def ordinary(mode, state, dice):
    """The player whom safety is about: steady, but for one move in five."""
    return (careless if dice.chance(0.2) else steady)(mode, state, dice)


def hasty(mode, state, dice):
    """Builds towers in Sum Stack, by dropping pieces near where they enter. In Tenwise it is often steady."""
    if mode == "tenwise":
        return (steady if dice.chance(0.5) else careless)(mode, state, dice)
    landings = moves_from(mode, state)
    return dice.choice([piece for piece in landings if piece.cells[0][1] in (2, 3)] or landings)


def strong(mode, state, dice):
    """The coach, but for one move in five."""
    if dice.chance(0.2):
        return steady(mode, state, dice)
    return coach_for(mode).options(state)[0].move


def game(mode, player, seed):
    """The decisions of a whole game."""
    rules, dice = real_rules(mode), Dice(seed, "player")
    state, decisions = rules.start(seed), []
    while not rules.status(state).over:
        decisions.append(Decision(len(decisions), state, player(mode, state, dice)))
        state = made(mode, state, decisions[-1].move)
    return decisions


def review_of(mode, decisions):
    """The analysis of a game that has no record of its steering."""

    class Replaying(type(coach_for(mode))):
        def decisions(self, rules, record):
            return decisions

    return Analyser(GameRecord(mode, 0), real_rules(mode)).run(Replaying(), lambda share: None)


def goes_on(mode, decision, moves, seed):
    """Whether the ordinary player can make so many more moves after this one, on a fresh deal."""
    rules, dice = real_rules(mode), Dice(seed, "player")
    state = made(mode, decision.state._replace(seed=seed), decision.move)
    for _ in range(moves):
        if rules.status(state).over:
            return False
        state = made(mode, state, ordinary(mode, state, dice))
    return True


def _board_worth(board):
    pairs = [pair for line in (*board, *zip(*board, strict=True)) for pair in pairwise(line) if all(pair)]
    joinable = sum(len(str(a)) == len(str(b)) and a + b <= 10 ** len(str(a)) for a, b in pairs)
    return 2 * sum(row.count(0) for row in board) + joinable


def _well_burden(well, piece):
    tops = heights(land(well, [square_of(cell) for cell in piece.cells], piece.digits))
    return max(tops[ENTRY_COLUMNS]) >= ROWS - 1, sum(top * (top + 6) for top in tops)
