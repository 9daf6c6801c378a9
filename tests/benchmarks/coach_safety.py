"""Compare "How safe" with how often simulated games go on, and show where reviews open.

Positions come from whole games of four kinds of player. From each, the ordinary player goes on once, by
the real rules and on a fresh deal. Target: within 5 points in every band, give or take the sample's noise.
`--fit` prints the weights of each `SafetyScale`, from other games than those that the comparison uses.
"""

import argparse
import math
from dataclasses import replace
from statistics import fmean, median

import numpy as np

from coach_players import careless, game, goes_on, hasty, ordinary, review_of, strong
from tenwise_coach import MODES
from tenwise_coach._coaches import coach_for
from tenwise_coach._review.analysis import LAST_THROES
from tenwise_coach._safety import log_odds
from tenwise_qt.api import Dice
from tenwise_sumstack.rules import ROWS, settle, with_piece

# A player, how many games they play, and how many positions are taken from each.
SOURCES = {
    "tenwise": ((careless, 60, 16), (hasty, 50, 20), (ordinary, 50, 25), (strong, 2, 350)),
    "sumstack": ((careless, 80, 12), (hasty, 160, 7), (ordinary, 50, 30), (strong, 6, 70)),
}
FIRST_SEED_TO_FIT, FIRST_SEED_TO_COMPARE = 0, 1000
BANDS = 5
REVIEWS, REPLAYS = 30, 10


def trials(mode, first_seed):
    """Each position with its outlook, and whether a game went on from it. Half are from a game's end."""
    coach = coach_for(mode)
    for player, games, positions in SOURCES[mode]:
        for seed in range(first_seed, first_seed + games):
            decisions, dice = game(mode, player, seed), Dice(seed, "positions")
            for count in range(positions):
                decision = dice.choice(decisions if count % 2 else decisions[-max(8, len(decisions) // 4) :])
                went_on = goes_on(mode, decision, coach.safety_scale.moves, dice.choice(range(10**6, 10**9)))
                yield decision, coach.estimate(decision.state, decision.move), went_on


def fit(mode):
    """Logistic regression by Newton's method."""
    coach, kept = coach_for(mode), [each for each in trials(mode, FIRST_SEED_TO_FIT) if each[1].outlook]
    signs = np.array([(1, log_odds(each.outlook), coach.room(at.state, at.move)) for at, each, _ in kept])
    went_on, weights = np.array([each[2] for each in kept]), np.zeros(3)
    for _ in range(30):
        chances = 1 / (1 + np.exp(-signs @ weights))
        weights += np.linalg.solve((signs.T * chances * (1 - chances)) @ signs, signs.T @ (went_on - chances))
    print(f"{mode}: base, outlook_weight, room_weight = {weights.round(2)}")


def compare(mode):
    coach, groups = coach_for(mode), {}
    for decision, option, went_on in trials(mode, FIRST_SEED_TO_COMPARE):
        safety = coach.safety(decision.state, option)
        band = min(BANDS - 1, int(safety * BANDS))
        names = [f"safety {100 * band // BANDS} to {100 * (band + 1) // BANDS}"]
        if mode == "sumstack" and (free := free_rows(decision)) in (1, 2, 3):
            names.append(f"tower {free} from the top")
        for name in names:
            groups.setdefault(name, []).append((safety, went_on))
    for name, pairs in sorted(groups.items()):
        said, seen = (fmean(column) for column in zip(*pairs, strict=True))
        noise = 2 * math.sqrt(seen * (1 - seen) / len(pairs))
        print(
            f"{mode}, {name:20} {len(pairs):5} positions: said {said:4.0%}, went on {seen:4.0%} ± {noise:.0%}"
        )


def free_rows(decision):
    well = settle(with_piece(decision.state.well, decision.move), decision.move.cells).well
    return ROWS - sum(any(row) for row in well)


def openings(mode):
    """How far from the end a review opens, and whether its better move saves more games."""
    moves, before_end, made, better, late, marks = coach_for(mode).safety_scale.moves, [], [], [], 0, 0
    for seed in range(REVIEWS):
        analysis = review_of(mode, game(mode, (hasty, ordinary)[seed % 2], seed))
        length, opening = len(analysis.safeties), analysis.opening
        before_end.append(length - opening.number)
        marks += len(analysis.mistakes)
        late += sum(each.number > length - LAST_THROES for each in analysis.mistakes)
        for replay in range(REPLAYS):
            for results, option in ((made, opening.verdict.made), (better, opening.verdict.best)):
                tried = replace(opening.decision, move=option.move)
                results.append(goes_on(mode, tried, moves, 10**6 + REPLAYS * seed + replay))
    print(
        f"{mode}: {REVIEWS} reviews open a median of {median(before_end)} moves from the end, and at least "
        f"{min(before_end)}. {late} of {marks} marks are in the last {LAST_THROES} moves. From the opening, "
        f"{fmean(made):.0%} of games go on after the move made, and {fmean(better):.0%} after the better one."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    for step in [fit] if parser.parse_args().fit else [compare, openings]:
        for each_mode in MODES:
            step(each_mode)
