"""Play simulated learners through Progress's observers, and see whether its stars tell the truth.

Usage: progress_learners.py [LEARNERS]. Target: 95% of each row's runs, or 90% where all pairs are equal.

A learner's game is played once and then observed at each pace. The search for landings is remembered,
so that the learner and the observers share its cost.
"""

import itertools
import random
import sys
import time
from collections import Counter
from contextlib import contextmanager
from functools import lru_cache
from types import SimpleNamespace
from unittest import mock

from tenwise_chosen_bonds.spawn import FavouredBonds
from tenwise_progress import _chances, tenwise_observer
from tenwise_progress._bonds import BONDS, PAIRS, bond_of
from tenwise_progress._report import Report
from tenwise_progress._storage import days_of
from tenwise_qt.api import Turn
from tenwise_quick_ten._needs import needs_of, remember, sound_needs
from tenwise_quick_ten._questions import Questions
from tenwise_quick_ten.rules import DIGITS, QuickRules
from tenwise_slide.rules import DIRECTIONS, SlideRules
from tenwise_slide.spawn import RisingOdds
from tenwise_sumstack.rules import StackRules
from tenwise_sumstack.spawn import MixedPieces

MOVES = 150
ROUNDS = 3
PACES = (0.3, 2, 10, 40)
"""Seconds a move."""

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
            return bool(seen & first_bonds(state.well, landed)), depth, self.chance.random()

        paths = landings(state.well, state.piece)
        return paths[max(paths, key=appeal)]

    def digit(self, state):
        knows = state.revealed or self.chance.random() < self.sight[bond_of([state.shown, 10 - state.shown])]
        return str(10 - state.shown) if knows else any_of(DIGITS, self.chance)


class Presser:
    """Never looks: presses keys in a fixed order, or at random."""

    def __init__(self, seed, cycling):
        chance = random.Random(seed)

        def keys(every, cycles):
            if cycling:
                return itertools.cycle(cycles[seed % len(cycles)])
            return iter(lambda: any_of(every, chance), None)

        self._stack = keys([*STACK_KEYS, *["fall"] * (seed % 2 * 8)], STACK_CYCLES)
        self._digits = keys(DIGITS, [DIGITS, DIGITS[::-1], "5", "45", "456", "3", ["copy"]])
        self.arrows = keys(DIRECTIONS, [DIRECTIONS])

    def stack_keys(self, state):
        return self._stack

    def digit(self, state):
        key = str(10 - state.shown) if state.revealed else next(self._digits)
        return str(state.shown) if key == "copy" else key


def any_of(items, chance):
    return items[int(chance.random() * len(items))]


def knower(seed, sight=1.0, blind_to=None):
    return Knower(seed, {bond: 0 if bond == blind_to else sight for bond in BONDS})


def new_player():
    return SimpleNamespace(name="Learner", data={})


def turn_of(before, action, step, seconds=0.0):
    return Turn(
        before=before,
        action=action,
        step=step,
        seconds=seconds,
        helped=False,
        automatic=False,
        repeated=False,
    )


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


def play_quick(learner, seed):
    memory = new_player()
    for number in range(ROUNDS):
        rules = QuickRules(Questions(sound_needs(needs_of(memory))))
        state = rules.start(seed * ROUNDS + number)
        while state.waiting:
            step = rules.apply(state, action := learner.digit(state))
            remember(memory, turn_of(state, action, step))
            yield [(state, action, step)]
            state = step.state


GAMES = {
    "Sum Stack": ("sumstack", play_stack),
    "Chosen bonds": ("sumstack", lambda learner, seed: play_stack(learner, seed, chosen=True)),
    "Quick ten": ("quick-ten", play_quick),
    "Tenwise": ("tenwise", play_slide),
}


def reports(game, learner, seed, paces=PACES):
    """What Progress makes of one learner's play, at each pace."""
    mode, play = GAMES[game]
    moves = list(play(learner, seed))
    for pace in paces:
        player = new_player()
        state = None
        for move in moves:
            if move[0][0] is not state:  # as in the app, each game gets an observer of its own
                observe = tenwise_observer(mode, player)
            state = move[-1][2].state
            for index, played in enumerate(move):
                observe(turn_of(*played, seconds=0.0 if index else pace))
        yield Report(days_of(player))


def pair_stars(report):
    return [report.bonds[pair].stars or 0 for pair in PAIRS]


def blind_spot(seed):
    return list(PAIRS)[seed % len(PAIRS)]


def few_stars(report, seed):
    return max(pair_stars(report)) <= 2


EARNING = ("Sum Stack", "Quick ten")
KINDS = {
    "Random keys": (GAMES, lambda seed: Presser(seed, cycling=False), few_stars),
    "Cycling keys": (GAMES, lambda seed: Presser(seed, cycling=True), few_stars),
    "Never misses": (EARNING, knower, lambda report, seed: min(pair_stars(report)) >= 4),
    "Never sees one pair": (
        EARNING,
        lambda seed: knower(seed, (1.0, 0.9)[seed % 2], blind_to=blind_spot(seed)),
        lambda report, seed: report.practise_next == blind_spot(seed),
    ),
    "Equally good at all five": (
        EARNING,
        lambda seed: knower(seed, (0.3, 0.5, 0.7, 0.9)[seed % 4]),
        lambda report, seed: report.practise_next is None,
    ),
}
"""The games that each kind of learner plays, how to make one, and what its report must say."""


def failures(kind, game, seeds, paces=PACES):
    """The seeds whose report is wrong at any pace."""
    _, make, is_right = KINDS[kind]
    with shared_search():
        return [
            seed
            for seed in seeds
            if not all(is_right(each, seed) for each in reports(game, make(seed), seed, paces))
        ]


if __name__ == "__main__":
    learners = int(sys.argv[1]) if sys.argv[1:] else 200
    for kind, (games, _, _) in KINDS.items():
        for game in games:
            wrong = failures(kind, game, range(learners))
            by_pair = dict(Counter(map(blind_spot, wrong))) if kind == "Never sees one pair" else ""
            print(f"{kind}, {game}: {1 - len(wrong) / learners:.1%}", by_pair, flush=True)
    print(f"{time.process_time():.0f} s of processor time")
