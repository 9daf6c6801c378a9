"""Simulated learners play a week of each skill, and of the games. Do the stars tell the truth?

Usage: honest_stars.py [RUNS for each skill]. The target is 95% of runs in every skill.
"""

import sys

import game_learners
from skill_learners import CLAIMS, LADDER

runs = int(sys.argv[1]) if sys.argv[1:] else 100
for claim, holds in CLAIMS.items():
    shares = {id_: sum(holds(skill, seed) for seed in range(runs)) / runs for id_, skill in LADDER.items()}
    worst = min(shares, key=shares.get)
    print(
        f"{claim}: {sum(shares.values()) / len(shares):.1%}; least {shares[worst]:.0%} ({worst})", flush=True
    )
for kind, (games, _, _) in game_learners.KINDS.items():
    for game in games:
        print(
            f"{kind}, {game}: {1 - len(game_learners.failures(kind, game, range(runs))) / runs:.1%}",
            flush=True,
        )
