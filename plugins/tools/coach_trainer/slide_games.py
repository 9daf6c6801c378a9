"""Compiled games of Tenwise, played greedily on the weights being learned."""

import numpy as np
from learning import LONGEST_GAME, Weights, Whole, compiled, learn, total

from tenwise_coach._slide.boards import LINES
from tenwise_coach._slide.features import (
    BAND_OF_KIND,
    BANDS,
    DISCOUNT,
    FEATURES,
    KIND_OF_CODE,
    KINDS,
    LAST_STAGE,
    PATCH_STARTS,
    PATCHES,
    SQUARES,
    STAGES_A_UNIT_OF_ODDS,
    TALLY_STAGE_STEPS,
    TALLY_STARTS,
    TALLY_STEPS,
    TRIPLE_STARTS,
    TRIPLES,
)
from tenwise_slide.rules import SIZE
from tenwise_slide.spawn import big_digit_odds

# Greedy play dies long before the search does, so games start at any move up to this one.
LATEST_START = 6000
MEAN_NUMBER = 3.4
ODDS = np.array([big_digit_odds(move) for move in range(LATEST_START + LONGEST_GAME + 1)])


@compiled
def slide(board: Whole, direction: int, slid: Whole) -> bool:
    """Write the board after a slide into `slid`, and say whether it changed."""
    changed = False
    for line in range(SIZE):
        filled, waiting = 0, 0
        for order in range(SIZE):
            code = board[LINES[order, direction, line]]
            slid[LINES[order, direction, line]] = 0
            if not code:
                continue
            place = (code - 1) // 9
            if waiting and (waiting - 1) // 9 == place and waiting + code - 18 * place <= 10:
                slid[LINES[filled - 1, direction, line]] = waiting + code - 9 * place
                waiting, changed = 0, True
            else:
                slid[LINES[filled, direction, line]], waiting = code, code
                changed |= filled != order
                filled += 1
    return changed


@compiled
def notice(board: Whole, odds: float, kinds: Whole, bands: Whole, entries: Whole) -> None:
    """Fill `entries` as `features.entries` does. `kinds` and `bands` are scratch space."""
    for square in range(SQUARES):
        kinds[square] = KIND_OF_CODE[min(board[square], len(KIND_OF_CODE) - 1)]
        bands[square] = BAND_OF_KIND[kinds[square]]
    for triple in range(len(TRIPLES)):
        entry = 0
        for order in range(2, -1, -1):
            entry = entry * KINDS + kinds[np.uint32(TRIPLES[triple, order])]
        entries[triple] = TRIPLE_STARTS[triple] + entry
    for patch in range(len(PATCHES)):
        entry = 0
        for order in range(5, -1, -1):
            entry = entry * BANDS + bands[np.uint32(PATCHES[patch, order])]
        entries[len(TRIPLES) + patch] = PATCH_STARTS[patch] + entry
    stage = min(LAST_STAGE, int(odds * STAGES_A_UNIT_OF_ODDS))
    for tally in range(len(TALLY_STARTS)):
        entry = TALLY_STARTS[tally] + stage * TALLY_STAGE_STEPS[tally]
        for square in range(SQUARES):
            entry += TALLY_STEPS[np.uint32(kinds[square]), tally]
        entries[len(TRIPLES) + len(PATCHES) + tally] = entry


@compiled
def place(board: Whole, code: int, chance: np.random.Generator) -> None:
    square = int(chance.random() * SQUARES)
    while board[square]:
        square = int(chance.random() * SQUARES)
    board[square] = code


@compiled
def deal(odds: float, chance: np.random.Generator) -> int:
    return 6 + int(chance.random() * 4) if chance.random() < odds else 1 + int(chance.random() * 5)


@compiled
def opening(move: int, chance: np.random.Generator) -> Whole:
    """A tidy board whose numbers total about what has been dealt by this move."""
    board = np.zeros(SQUARES, np.int32)
    for power in range(1, 5):
        digit = int(move * MEAN_NUMBER) // 10**power % 10
        if digit:
            place(board, 9 * power + digit, chance)
    for _ in range(3):
        place(board, deal(0.0, chance), chance)
    return board


@compiled
def train(weights: Weights, moves: int, trace: float, step: float, chance: np.random.Generator) -> float:
    """Play and learn from whole games until `moves` have been made. Returns their mean length."""
    game = np.zeros((LONGEST_GAME, FEATURES), np.int32)
    counts = np.full(LONGEST_GAME, FEATURES, np.int32)
    slid, entries = np.zeros((4, SQUARES), np.int32), np.zeros((4, FEATURES), np.int32)
    kinds, bands = np.zeros(SQUARES, np.int32), np.zeros(SQUARES, np.int32)
    played = games = 0
    while played < moves:
        start = int(chance.random() * LATEST_START)
        board = opening(start, chance)
        length = 0
        while length < LONGEST_GAME:
            odds = ODDS[start + length + 1]
            best, best_total = -1, -np.inf
            for direction in range(4):
                if slide(board, direction, slid[direction]):
                    notice(slid[direction], odds, kinds, bands, entries[direction])
                    worth = total(weights, entries[direction], FEATURES)
                    if worth > best_total:
                        best, best_total = direction, worth
            if best < 0:
                break
            for feature in range(FEATURES):
                game[length, feature] = entries[best, feature]
            for square in range(SQUARES):
                board[square] = slid[best, square]
            place(board, deal(odds, chance), chance)
            length += 1
        learn(weights, game[:length], counts, DISCOUNT, trace, step)
        played += length
        games += 1
    return played / games
