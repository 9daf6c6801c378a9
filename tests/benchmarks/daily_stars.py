"""How many stars simulated players earn in the daily, and whether that meets the targets.

python tests/benchmarks/daily_stars.py [DAYS [MODE [PLAYER ...]]]
"""

import random
import sys
import time
from datetime import timedelta
from itertools import pairwise

from tenwise_coach.advice import options
from tenwise_daily._deals import FIRST_DAY, MOVES, seed_for
from tenwise_daily._goals import stars_for, stars_in_reach
from tenwise_daily._marks import after_actions, choices, judge
from tenwise_slide.rules import DIRECTIONS, SlideRules, slide
from tenwise_slide.spawn import RisingOdds
from tenwise_sumstack.rules import COLUMNS, StackRules, landings, settle, with_piece
from tenwise_sumstack.spawn import MixedPieces

RULES = {"tenwise": SlideRules(RisingOdds()), "sumstack": StackRules(MixedPieces())}
CIRCLE = ("up", "right", "down", "left")


class Player:
    """One game's player. Each public method is a way to choose a move's actions."""

    def __init__(self, mode, seed):
        self._mode, self._dice, self._presses = mode, random.Random(seed), 0

    def random(self, state, ranked):
        return self._dice.choice(list(self._outcomes(state)))

    def circling(self, state, ranked):
        """Up, Right, Down, Left; or an unturned drop in each column in turn."""
        while True:
            self._presses += 1
            if self._mode == "sumstack":
                places = landings(state.well, state.piece)
                column = self._presses % COLUMNS
                return places[min(places, key=lambda piece: abs(piece.cells[0][1] - column))]
            if slide(state.board, key := CIRCLE[self._presses % 4]).moves:
                return (key,)

    def greedy(self, state, ranked):
        """Looks one move ahead, for the most points."""
        return self._best(state, lambda board, points: points)

    def tidy(self, state, ranked):
        """Looks one move ahead, for empty squares and joinable neighbours, or for a low, even stack."""
        return self._best(
            state, lambda board, _: tidiness(board) if self._mode == "tenwise" else lowness(board)
        )

    def coach(self, state, ranked):
        """Always the move that the marks rank first, which shows that three stars are possible."""
        return ranked[0].actions

    def slipping(self, state, ranked):
        """The coach, but greedy for one move in three. It stands in for a thoughtful player."""
        return (self.greedy if self._dice.random() < 1 / 3 else self.coach)(state, ranked)

    def other_search(self, state, ranked):
        """The coach by the search that the marks do not use: as careful, but with opinions of its own."""
        return options(self._mode, state, deep=self._mode == "tenwise")[0].actions

    def _best(self, state, worth):
        outcomes = self._outcomes(state)
        return max(outcomes, key=lambda move: (worth(*outcomes[move]), self._dice.random()))

    def _outcomes(self, state):
        """Every move's actions, with the board that it leaves and the points that it wins."""
        if self._mode == "tenwise":
            slides = {(direction,): slide(state.board, direction) for direction in DIRECTIONS}
            return {actions: (slid.board, slid.points) for actions, slid in slides.items() if slid.moves}
        places = landings(state.well, state.piece)
        settled = {path: settle(with_piece(state.well, piece), piece.cells) for piece, path in places.items()}
        return {path: (each.well, each.points) for path, each in settled.items()}


TARGETS = {
    "random": ("a star on under 3%", lambda shares: shares[0] > 0.97),
    "circling": ("a star on under 3%", lambda shares: shares[0] > 0.97),
    "greedy": ("a star on 70%, three on none", lambda shares: shares[0] <= 0.3 and not shares[3]),
    "tidy": ("a star on 70%, three on under 3%", lambda shares: shares[0] <= 0.3 and shares[3] < 0.03),
    "coach": ("three stars on every day", lambda shares: shares[3] == 1),
}


def tidiness(board):
    pairs = [
        map(str, pair) for line in (*board, *zip(*board, strict=True)) for pair in pairwise(line) if all(pair)
    ]
    joinable = sum(len(a) == len(b) and int(a[0]) + int(b[0]) <= 10 for a, b in pairs)
    return sum(row.count(0) for row in board) + joinable / 2


def lowness(well):
    return -sum(sum(map(bool, column)) ** 2 for column in zip(*well, strict=True))


def play(mode, name, seed):
    """One daily's marks, as far as a star is still possible."""
    rules, choose = RULES[mode], getattr(Player(mode, seed), name)
    state, marks = rules.start(seed), ""
    while len(marks) < MOVES[mode] and not rules.status(state).over and any(stars_in_reach(mode, marks)):
        if ranked := choices(mode, state):
            before, state = state, after_actions(rules, state, choose(state, ranked))
            marks += judge(rules, before, ranked, state)[0]
        else:
            state = after_actions(rules, state, [rules.timer(state).action])
    return marks


def measure(mode, name, days):
    started = time.process_time()
    games = [play(mode, name, seed_for(mode, FIRST_DAY + timedelta(day))) for day in range(days)]
    milliseconds = 1000 * (time.process_time() - started) / sum(map(len, games))
    stars = [stars_for(mode, marks) for marks in games]
    shares = [stars.count(count) / days for count in range(4)]
    target, is_met = TARGETS.get(name, ("none", lambda shares: True))
    print(
        f"{mode}, {name}: 0 to 3 stars on {', '.join(f'{share:.1%}' for share in shares)} of {days} days;"
        f" {milliseconds:.1f} ms a move. Target: {target}{'' if is_met(shares) else ' MISSED'}",
        flush=True,
    )
    return is_met(shares)


if __name__ == "__main__":
    days = int(sys.argv[1]) if sys.argv[1:] else 200
    met = [measure(mode, name, days) for mode in sys.argv[2:3] or RULES for name in sys.argv[3:] or TARGETS]
    sys.exit(not all(met))
