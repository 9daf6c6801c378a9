"""Simulated players of Tenwise and Sum Stack, judged by the real observers and Progress.

The search for landings is remembered, so that a learner and the observer share its cost.
"""

import itertools
import random
from contextlib import contextmanager
from functools import lru_cache
from unittest import mock

from skill_learners import LADDER, Pupil, turn_of
from tenwise_chosen_bonds.spawn import FavouredBonds
from tenwise_game_facts import _chances, tenwise_observer
from tenwise_progress._storage import count_attempts
from tenwise_progress.results import standings
from tenwise_slide.rules import DIRECTIONS, SlideRules
from tenwise_slide.spawn import RisingOdds
from tenwise_sumstack.rules import StackRules
from tenwise_sumstack.spawn import MixedPieces

MOVES = 150
PAIRS = list(LADDER["pairs-10"].facts)
BONDS = [*PAIRS, "three", "more"]

STACK_KEYS = ("left", "right", "turn", "turn-back", "down", "drop")
STACK_CYCLES = (
    ("drop",),
    ("left", "drop", "right", "drop"),
    ("left", "turn", "right", "down", "drop"),
    ("left", "left", "drop", "drop", "right", "right", "drop"),
    ("left", "turn", "right", "down", "fall"),
)

landings = lru_cache(4 * MOVES)(_chances.landings)
first_bonds = lru_cache(100 * MOVES)(_chances.first_bonds)


@contextmanager
def shared_search():
    with mock.patch.multiple(_chances, landings=landings, first_bonds=first_bonds):
        yield


class Knower:
    """Sees each bond with its chance in `sight`, and otherwise keeps the stack low, or guesses."""

    def __init__(self, seed, sight):
        self.chance, self.sight = random.Random(seed), sight

    def stack_keys(self, state):
        seen = {bond for bond in BONDS if self.chance.random() < self.sight[bond]}

        def appeal(landed):
            depth = sum(row for row, _ in landed.cells) / len(landed.cells)
            return bool(seen & first_bonds(state.well, landed, state.total)), depth, self.chance.random()

        paths = landings(state.well, state.piece)
        return paths[max(paths, key=appeal)]


class Presser:
    """Never looks: presses keys in a fixed order, or at random."""

    def __init__(self, seed, cycling):
        chance = random.Random(seed)

        def keys(every, cycles):
            if cycling:
                return itertools.cycle(cycles[seed % len(cycles)])
            return iter(lambda: any_of(every, chance), None)

        self._stack = keys([*STACK_KEYS, *["fall"] * (seed % 2 * 8)], STACK_CYCLES)
        self.arrows = keys(DIRECTIONS, [DIRECTIONS])

    def stack_keys(self, state):
        return self._stack


def any_of(items, chance):
    return items[int(chance.random() * len(items))]


def knower(seed, sight=1.0, blind_to=None):
    return Knower(seed, {bond: 0 if bond == blind_to else sight for bond in BONDS})


def play_stack(learner, seed, chosen=False):
    """Each move as a list of (state, action, step). A lost game is followed by a new one."""
    spawn = MixedPieces()
    if chosen:
        spawn = FavouredBonds(spawn, {1 + seed % 5: 1.0, 1 + seed // 5 % 5: 1.0})
    rules = StackRules(spawn)
    state = rules.start(seed)
    for number in range(MOVES):
        move = []
        for action in learner.stack_keys(state):
            if step := rules.apply(state, action):
                move.append((state, action, step))
                state = step.state
                if step.is_move:
                    break
        entry = rules.apply(state, "enter")
        yield [*move, (state, "enter", entry)]
        state = rules.start((seed + 1) * 1000 + number) if entry.state.over else entry.state


def play_slide(learner, seed):
    rules = SlideRules(RisingOdds())
    state = rules.start(seed)
    for number in range(MOVES):
        while not (step := rules.apply(state, action := next(learner.arrows))):
            pass
        yield [(state, action, step)]
        state = rules.start((seed + 1) * 1000 + number) if rules.status(step.state).over else step.state


GAMES = {
    "Sum Stack": ("sumstack", play_stack),
    "Chosen bonds": ("sumstack", lambda learner, seed: play_stack(learner, seed, chosen=True)),
    "Tenwise": ("tenwise", play_slide),
}


def blind_spot(seed):
    return list(PAIRS)[seed % len(PAIRS)]


def standing_after(game, learner, seed, pace=2.0):
    """What Progress makes of one learner's play, at so many seconds a move."""
    (mode, play), pupil, state = GAMES[game], Pupil(), None
    for move in play(learner, seed):
        if move[0][0] is not state:  # as in the app, each game gets an observer of its own
            observe = tenwise_observer(mode)
        state = move[-1][2].state
        for index, played in enumerate(move):
            count_attempts(pupil, observe(turn_of(*played, seconds=0.0 if index else pace)))
    return standings(pupil)["pairs-10"]


def stars_of(standing):
    return [fact.stars or 0 for fact in standing.facts.values()]


def _no_star(standing, seed):
    return max(stars_of(standing)) == 0


KINDS = {
    "Random keys: no star": (GAMES, lambda seed: Presser(seed, cycling=False), _no_star),
    "Cycling keys: no star": (GAMES, lambda seed: Presser(seed, cycling=True), _no_star),
    "Never misses: two stars": (["Sum Stack"], knower, lambda standing, seed: standing.stars == 2),
    "Never sees one pair: it is named": (
        ["Sum Stack"],
        lambda seed: knower(seed, (1.0, 0.9)[seed % 2], blind_to=blind_spot(seed)),
        lambda standing, seed: standing.weak[:1] == [blind_spot(seed)],
    ),
    "Equally good at all five: none is named": (
        ["Sum Stack"],
        lambda seed: knower(seed, (0.3, 0.5, 0.7, 0.9)[seed % 4]),
        lambda standing, seed: not standing.weak,
    ),
}
"""The games that each kind of learner plays, how to make one, and what must be true of it."""


def failures(kind, game, seeds):
    _, make, is_right = KINDS[kind]
    with shared_search():
        return [seed for seed in seeds if not is_right(standing_after(game, make(seed), seed), seed)]
