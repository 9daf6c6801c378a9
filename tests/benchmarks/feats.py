"""How often simulated players win each feat in one game, and what judging feats adds to a move.

python tests/benchmarks/feats.py [--games 200]
"""

import argparse
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from driver import open_host
from tenwise_coach.advice import options
from tenwise_qt.api import Dice
from tenwise_qt.core.play.model import Model
from tenwise_slide import rules as slide
from tenwise_sumstack import rules as stack

MOST_MOVES = {"tenwise": 2000, "sumstack": 300}
GAMES_FOR_EACH_OF_THE_COACHS = 25


def at_random(mode, state, dice):
    if mode == "tenwise":
        return dice.choice([way for way in slide.DIRECTIONS if slide.slide(state.board, way).moves])
    return dice.choice(list(stack.landings(state.well, state.piece)))


def as_the_coach(mode, state, dice):
    return options(mode, state)[0].move


def feats_won(registry, mode, player, seed):
    rules, feats, won = registry.rules(mode, {}).inner, registry.mode(mode).feats, set()
    state, dice = rules.start(seed), Dice(seed, "player")
    for _ in range(MOST_MOVES[mode]):
        move = player(mode, state, dice)
        step = (
            rules.apply(state, move) if mode == "tenwise" else rules.apply(state._replace(piece=move), "drop")
        )
        won |= {feat.id for feat in feats if feat.measure(step) >= feat.goal}
        state = step.state if mode == "tenwise" else rules.apply(step.state, "enter").state
        if rules.status(state).over:
            break
    return won


def microseconds_a_move(host, with_feats):
    """The median in Classic Tenwise, with its commit to the store."""
    host.switch_plugin("feats", with_feats)
    model, times, dice = Model(host), [], Dice(1, "timing")
    model.show("tenwise")
    for _ in range(1500):
        if model.game.finished:
            model.new_game()
        action, start = at_random("tenwise", model.game.session.state, dice), time.process_time()
        model.game.play(action)
        times.append(time.process_time() - start)
    return 1e6 * statistics.median(times)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        host = open_host(Path(folder))
        for mode in MOST_MOVES:
            for player, count in ((at_random, games), (as_the_coach, games // GAMES_FOR_EACH_OF_THE_COACHS)):
                won = Counter(
                    id_ for seed in range(count) for id_ in feats_won(host.registry, mode, player, seed)
                )
                counts = ", ".join(f"{feat.id} {won[feat.id]}" for feat in host.registry.mode(mode).feats)
                print(f"{mode}, {count} games {player.__name__.replace('_', ' ')}: {counts}")
        for with_feats in (False, True, False, True):
            took = microseconds_a_move(host, with_feats)
            print(f"a move, feats {'on' if with_feats else 'off'}: {took:.0f} µs")
        host.database.close()


if __name__ == "__main__":
    main()
