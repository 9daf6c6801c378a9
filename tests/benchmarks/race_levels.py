"""How often each of the coach's racing levels beats the one below, in simulated time with the real rules.

python tests/benchmarks/race_levels.py MODE [--races 100] [--up-to TARGET]
Boards do not affect each other, so each racer plays each deal once, and its times serve every pairing.
"""

import argparse
import math
import statistics
import time
from functools import partial
from itertools import pairwise

from tenwise_qt.api import Dice, seed_from_text
from tenwise_race import _levels
from tenwise_race._goal import PHOTO_FINISH_SECONDS, TARGETS, reached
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
    """Hits keys at random, five a second."""
    dice = Dice(seed, "masher", move)
    if mode == "tenwise":
        return 0.2, dice.choice([way for way in slide.DIRECTIONS if slide.slide(state.board, way).moves]), 0
    return 0.2, dice.choice(list(stack.landings(state.well, state.piece))), 0.2


def run(racer, mode, seed, targets):
    """For each target, when the racer's game ended and whether that was by reaching it."""
    rules, ends = RULES[mode], {}
    state, now, moves, planned_for, key_due = rules.start(seed), 0.0, 0, None, math.inf
    timer = rules.timer(state)
    timer_due = timer.seconds if timer else math.inf
    while len(ends) < len(targets) and not rules.status(state).over:
        if planned_for != moves and _levels.has_choice(mode, state):
            thought, chosen, key_seconds = racer(mode, state, seed, moves)
            planned_for, key_due = moves, now + thought
        if timer_due <= key_due:
            now, action = timer_due, timer.action
        else:
            now, action, key_due = key_due, _levels.next_action(mode, state, chosen), key_due + key_seconds
        step = rules.apply(state, action)
        state, moves = step.state, moves + step.is_move
        if step.is_move:
            key_due = math.inf
            ends = {target: (now, True) for target in targets if reached(mode, state) >= target} | ends
        if not step.keeps_timer:
            timer = rules.timer(state)
            timer_due = now + timer.seconds if timer else math.inf
    return {target: ends.get(target, (now, False)) for target in targets}


def beats(one, other):
    (time_, made), (other_time, other_made) = one, other
    if made != other_made:
        return made
    return (other_time - time_ if made else time_ - other_time) > PHOTO_FINISH_SECONDS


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
    pairs = [(higher, lower) for lower, higher in pairwise(racers)]
    pairs += [("child", "level 1"), ("child", "level 2"), ("masher", "level 3")]
    racers |= {"child": child, "masher": masher}
    runs = {name: [run(racer, args.mode, seed, targets) for seed in seeds] for name, racer in racers.items()}
    for target in targets:
        print(f"{args.mode} to {target}, {args.races} races")
        for name, ends in runs.items():
            times = [end[target][0] for end in ends if end[target][1]]
            median = f"{statistics.median(times):.0f} s" if times else "-"
            print(f"  {name}: gets there in {len(times)}, median {median}")
        for one, other in pairs:
            wins = sum(beats(a[target], b[target]) for a, b in zip(runs[one], runs[other], strict=True))
            print(f"  {one} beats {other} in {wins}")
    print(f"{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
