"""Time `settle` over the landings of random games. Target: under 4 ms at the 99.9th percentile."""

import random
import time

from tenwise_sumstack.rules import StackRules, dropped, settle, with_piece
from tenwise_sumstack.spawn import MixedPieces

LANDINGS = 50_000
MIXES = {"digits 1-9": None, "digits 1-3": [1, 1, 1] + [1e-12] * 6}


def settle_times(rules):
    chance = random.Random(1)
    state = rules.start(0)
    for seed in range(LANDINGS):
        for action in ["turn"] * chance.randrange(4) + [chance.choice(["left", "right"])] * chance.randrange(
            4
        ):
            state = step.state if (step := rules.apply(state, action)) else state
        piece = dropped(state.well, state.piece)
        well = with_piece(state.well, piece)
        start = time.thread_time()
        settle(well, piece.cells)
        yield (time.thread_time() - start) * 1000
        state = rules.apply(rules.apply(state, "drop").state, "enter").state
        if state.over:
            state = rules.start(seed)


if __name__ == "__main__":
    for name, weights in MIXES.items():
        times = sorted(settle_times(StackRules(MixedPieces(weights))))
        median, rare = times[len(times) // 2], times[int(len(times) * 0.999)]
        print(f"{name}: median {median:.3f} ms, 99.9% {rare:.3f} ms, worst {times[-1]:.3f} ms")
