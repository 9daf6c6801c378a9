"""How many of 150 pieces Sum Stack lasts with another total, and the stars of three days' play."""

import statistics

from total_players import at_random, middling, play, standing_after

for total in (5, 20, 100):
    for player in (middling, at_random):
        pieces = statistics.median(play(total, player, seed) for seed in range(30))
        best = [
            max(f.stars or 0 for f in standing_after(3, total, player, seed).facts.values())
            for seed in range(10)
        ]
        print(f"{total}, {player.__name__}: median {pieces} pieces; best fact's stars {best}", flush=True)
