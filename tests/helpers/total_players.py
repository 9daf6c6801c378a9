"""Simulated players of Sum Stack with another total."""

import random

from skill_learners import Pupil, on_day, turn_of
from tenwise_game_facts import tenwise_observer
from tenwise_other_total._rules import OtherTotal
from tenwise_progress._storage import count_attempts
from tenwise_progress.results import standings
from tenwise_sumstack.rules import StackRules, landings, settle, with_piece
from tenwise_sumstack.spawn import MixedPieces


def rules_for(total):
    return OtherTotal(StackRules(MixedPieces()), MixedPieces(), total)


def middling(state, chance):
    """Takes a landing that clears, if there is one, and otherwise keeps the stack low."""

    def appeal(landed):
        clears = settle(with_piece(state.well, landed), landed.cells, most_steps=1, total=state.total).points
        return bool(clears), sum(row for row, _ in landed.cells) / len(landed.cells), chance.random()

    paths = landings(state.well, state.piece)
    return paths[max(paths, key=appeal)]


def at_random(state, chance):
    return chance.choice(list(landings(state.well, state.piece).values()))


def play(total, choose, seed, most=150, pupil=None):
    """How many pieces a game lasts. With a `pupil`, it counts toward their stars."""
    rules, chance, observe = rules_for(total), random.Random(seed), tenwise_observer("sumstack")
    state = rules.start(seed)
    for pieces in range(most):
        if state.over:
            return pieces
        for action in [*choose(state, chance), "enter"]:
            step = rules.apply(state, action)
            if pupil:
                count_attempts(pupil, observe(turn_of(state, action, step, 1.0)))
            state = step.state
    return most


def standing_after(days, total, choose, seed, most=150):
    pupil = Pupil()
    for day in range(days):
        with on_day(day):
            play(total, choose, 100 * seed + day, most, pupil)
    return standings(pupil)[f"pairs-{total}"]
