"""How often each of the coach's racing levels beats the one below, in simulated time with the real rules.

python tests/benchmarks/race_levels.py MODE [--races 100] [--up-to TARGET]
Boards do not affect each other, so each racer plays each deal once, and its result serves every pairing.
It exits with 1 if a level beats the one below in under 70% of races, if random keys beat a level above
the first in over 5%, or if standing still ever wins.
"""

import argparse
import math
import statistics
import sys
import time
from functools import partial
from itertools import pairwise
from types import SimpleNamespace
from typing import NamedTuple

from tenwise_qt.api import Dice, GameRecord, Setup, seed_from_text
from tenwise_race import _levels
from tenwise_race._goal import PHOTO_FINISH_SECONDS, TARGETS, reached, share_done, targets_against
from tenwise_slide import rules as slide
from tenwise_slide.spawn import RisingOdds
from tenwise_sumstack import rules as stack
from tenwise_sumstack.spawn import MixedPieces

RULES = {"tenwise": slide.SlideRules(RisingOdds()), "sumstack": stack.StackRules(MixedPieces())}


def coach(level, mode, state, seed, move):
    """Each racer gives its thinking time, its move, and the time between its keys."""
    asked = (mode, level, state, seed, move)
    return _levels.thinking_seconds(*asked), _levels.choose(*asked), _levels.key_seconds(mode, level, state)


def child(mode, state, seed, move):
    """A guess at a child who knows the bonds: slow, never planning, and seeing half of what is there."""
    dice = Dice(seed, "child", move)
    if mode == "tenwise":
        slides = {way: slid for way in slide.DIRECTIONS if (slid := slide.slide(state.board, way)).moves}
        joining = [way for way, slid in slides.items() if slid.joins and dice.chance(0.5)]
        return 3.5, dice.choice(joining or list(slides)), 0
    landings = list(stack.landings(state.well, state.piece))
    seen = [dice.choice(landings) for _ in range(5)]
    tens = [each for each in seen if stack.settle(stack.with_piece(state.well, each), each.cells).steps]
    return 4.0, (tens or sorted(seen, key=lambda each: -min(each.cells)[0]))[0], 0.7


def masher(mode, state, seed, move):
    """Five keys a second: any slide, or the keys to any landing, which outlasts wholly random steering."""
    dice = Dice(seed, "masher", move)
    if mode == "tenwise":
        return 0.2, dice.choice([way for way in slide.DIRECTIONS if slide.slide(state.board, way).moves]), 0
    return 0.2, dice.choice(list(stack.landings(state.well, state.piece))), 0.2


def circler(mode, state, seed, move):
    """Presses the four arrows of Tenwise in a circle, five a second."""
    circle = ["left", "up", "right", "down"] * 2
    return 0.2, next(way for way in circle[move % 4 :] if slide.slide(state.board, way).moves), 0


def stander(mode, state, seed, move):
    """Presses nothing."""
    return math.inf, None, math.inf


class End(NamedTuple):
    """When a racer's game ended, and with what share of the target."""

    seconds: float
    share: float


def run(racer, mode, seed, targets):
    """The racer's `End` for each target."""
    rules, ends, actions = RULES[mode], {}, []
    state, now, moves, planned_for, key_due = rules.start(seed), 0.0, 0, None, math.inf
    timer = rules.timer(state)
    timer_due = timer.seconds if timer else math.inf

    def end(target):
        setup, record = Setup(mode, start={"target": target}), GameRecord(mode, seed, tuple(actions))
        return End(now, share_done(SimpleNamespace(setup=setup, state=state, record=lambda: record)))

    while len(ends) < len(targets) and not rules.status(state).over:
        if planned_for != moves and _levels.has_choice(mode, state):
            thought, chosen, key_seconds = racer(mode, state, seed, moves)
            planned_for, key_due = moves, now + thought
        if timer_due == key_due == math.inf:
            break
        if timer_due <= key_due:
            now, action = timer_due, timer.action
        else:
            now, action, key_due = key_due, _levels.next_action(mode, state, chosen), key_due + key_seconds
        step = rules.apply(state, action)
        state, moves = step.state, moves + step.is_move
        actions.append(action)
        if step.is_move:
            key_due = math.inf
            ends |= {each: end(each) for each in targets if each not in ends and reached(mode, state) >= each}
        if not step.keeps_timer:
            timer = rules.timer(state)
            timer_due = now + timer.seconds if timer else math.inf
    return {target: ends.get(target) or end(target) for target in targets}


def beats(one, other):
    """By reaching the target first, or else by getting further."""
    if one.share == other.share == 1:
        return other.seconds - one.seconds > PHOTO_FINISH_SECONDS
    return one.share > other.share


def report(mode, target, ends):
    """Print the races to one target, and tell whether they meet every limit."""
    levels = [f"level {level}" for level in _levels.LEVELS if target in targets_against(mode, level)]
    pairs = [(higher, lower, 70, 100) for lower, higher in pairwise(levels)]
    pairs += [("masher", level, 0, 100 if level == "level 1" else 5) for level in levels]
    pairs += [("stander", other, 0, 0) for other in [*levels, "child", "masher"]]
    pairs += [(one, level, 0, 100) for one in ("child", "circler") if one in ends for level in levels[:2]]
    print(f"{mode} to {target}")
    for name, own in ends.items():
        times = [end.seconds for end in own if end.share == 1]
        median = f"{statistics.median(times):.0f} s" if times else "-"
        print(f"  {name}: gets there in {len(times)} of {len(own)}, median {median}")
    all_met = True
    for one, other, least, most in pairs:
        wins = 100 * statistics.mean(beats(a, b) for a, b in zip(ends[one], ends[other], strict=True))
        all_met &= (met := least <= wins <= most)
        print(f"  {one} beats {other} in {wins:.0f}%{'' if met else ': MISSED'}")
    return all_met


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("mode", choices=TARGETS)
    parser.add_argument("--races", type=int, default=100)
    parser.add_argument("--up-to", type=int, default=math.inf)
    parser.add_argument("--seed", default="race")
    args = parser.parse_args()
    targets = [target for target in TARGETS[args.mode] if target <= args.up_to]
    seeds = [seed_from_text(f"{args.seed}/{number}") for number in range(args.races)]
    racers = {f"level {level}": partial(coach, level) for level in _levels.LEVELS}
    racers |= {"child": child, "masher": masher, "stander": stander}
    if args.mode == "tenwise":
        racers["circler"] = circler
    runs = {name: [run(racer, args.mode, seed, targets) for seed in seeds] for name, racer in racers.items()}
    met = [
        report(args.mode, target, {name: [each[target] for each in own] for name, own in runs.items()})
        for target in targets
    ]
    print(f"{time.process_time():.0f} s of processor time")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
