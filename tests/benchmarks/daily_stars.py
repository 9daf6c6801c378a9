"""How many stars simple players earn in the daily: python tests/benchmarks/daily_stars.py [DAYS [MODE]]"""

import random
import statistics
import sys
import time
from datetime import timedelta
from functools import partial
from itertools import cycle

from tenwise_coach.advice import options
from tenwise_daily._deals import FIRST_DAY, seed_for
from tenwise_daily._stars import coach_score, percent_of, score_of, stars_for
from tenwise_slide.rules import DIRECTIONS, SlideRules, slide
from tenwise_slide.spawn import RisingOdds
from tenwise_sumstack.rules import StackRules, landings, settle, with_piece
from tenwise_sumstack.spawn import MixedPieces

RULES = {"tenwise": SlideRules(RisingOdds()), "sumstack": StackRules(MixedPieces())}
RANDOM_GAMES_A_DAY = 5


def points_by_move(mode, state):
    """Every move's actions, with the points that it wins at once."""
    if mode == "tenwise":
        slides = {(direction,): slide(state.board, direction) for direction in DIRECTIONS}
        return {actions: slid.points for actions, slid in slides.items() if slid.moves}
    places = landings(state.well, state.piece) if state.piece else {}
    return {path: settle(with_piece(state.well, piece), piece.cells).points for piece, path in places.items()}


def at_random(mode, dice, state):
    if mode == "tenwise":
        return dice.choice(list(points_by_move(mode, state)))
    return dice.choice(list(landings(state.well, state.piece).values())) if state.piece else ()


def greedy(mode, dice, state):
    points = points_by_move(mode, state)
    return max(points, key=lambda move: (points[move], dice.random()), default=())


def circling():
    """Up, Right, Down, Left, over and over, without a look at the board."""
    keys = cycle(("up", "right", "down", "left"))
    return lambda state: [next(key for key in keys if slide(state.board, key).moves)]


def slipping(mode, dice, state):
    """Stands in for a thoughtful player: the coach, but with one move in four made at random."""
    return at_random(mode, dice, state) if dice.random() < 0.25 else options(mode, state)[0].actions


def measure(mode, days):
    rules, dice = RULES[mode], random.Random(1)
    seeds = [seed_for(mode, FIRST_DAY + timedelta(day)) for day in range(days)]
    started = time.process_time()
    coach = {seed: coach_score(mode, rules, seed, lambda: None) for seed in seeds}
    seconds = (time.process_time() - started) / days
    print(f"{mode}: the coach's median is {statistics.median(coach.values())}, in {seconds:.2f} s a deal")
    players = {at_random: RANDOM_GAMES_A_DAY, greedy: 1}
    for player, games in (players | {circling: 1, slipping: 1} if mode == "tenwise" else players).items():
        scores = []
        for seed in seeds * games:
            choose = circling() if player is circling else partial(player, mode, dice)
            scores.append((score_of(choose, mode, rules, seed), coach[seed]))
        cuts = statistics.quantiles([percent_of(*pair) for pair in scores], n=10)
        stars = [stars_for(mode, *pair) for pair in scores]
        shares = ", ".join(f"{stars.count(count) / len(stars):.1%}" for count in range(4))
        print(
            f"  {player.__name__}: 0 to 3 stars in {shares}; deciles of % of the coach {cuts}",
            flush=True,
        )


if __name__ == "__main__":
    for mode in sys.argv[2:] or RULES:
        measure(mode, int(sys.argv[1]) if sys.argv[1:] else 150)
