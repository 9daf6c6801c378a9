"""Rebuild the coach's weights by self-play. Needs the `train` extra."""

import argparse
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import slide_games
import stack_games
from learning import Weights

from tenwise_coach._progress_bar import show_progress
from tenwise_coach._slide.features import WEIGHTS as SLIDE_WEIGHTS
from tenwise_coach._stack.features import WEIGHTS as STACK_WEIGHTS
from tenwise_coach._weights import FILE_NAME, UNIT

SHIPPED = Path(__file__).resolve().parents[2] / "tenwise_coach" / FILE_NAME
ROUNDS = 200


class Course(NamedTuple):
    """How one game is learned. The step shrinks geometrically from the first round to the last."""

    train: Callable[[Weights, int, float, float, np.random.Generator], float]
    weights: int
    moves: int
    trace: float
    first_step: float
    last_step: float


COURSES = {
    "tenwise": Course(slide_games.train, SLIDE_WEIGHTS, 160_000_000, 0.3, 0.004, 0.0002),
    "sumstack": Course(stack_games.train, STACK_WEIGHTS, 26_000_000, 0.3, 0.002, 0.0001),
}


def learn_both(seed: int, share: float) -> dict[str, Weights]:
    """Each game has its own weights and random stream, so the threads cannot affect the result."""
    tables = {mode: np.zeros(course.weights, np.float32) for mode, course in COURSES.items()}
    chances = dict(zip(COURSES, np.random.default_rng(seed).spawn(len(COURSES)), strict=True))

    def play_round(mode: str, number: int) -> str:
        course = COURSES[mode]
        step = course.first_step * (course.last_step / course.first_step) ** (number / (ROUNDS - 1))
        moves = max(1, int(course.moves * share / ROUNDS))
        return f"{mode} {course.train(tables[mode], moves, course.trace, step, chances[mode]):4.0f}"

    show_progress(0, ROUNDS, "compiling")
    with ThreadPoolExecutor(len(COURSES)) as pool:
        for number in range(ROUNDS):
            lengths = ", ".join(pool.map(play_round, COURSES, [number] * len(COURSES)))
            show_progress(number + 1, ROUNDS, f"moves a game: {lengths}")
    return tables


def save(tables: dict[str, Weights], path: Path) -> None:
    """Like `numpy.savez_compressed`, but the same bytes on every run."""
    with zipfile.ZipFile(path, "w") as archive:
        for mode, weights in tables.items():
            member = zipfile.ZipInfo(f"{mode}.npy")
            member.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(member, "w") as file:
                np.save(file, np.rint(weights * UNIT).astype("<i2"), allow_pickle=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="default: 1, which gives the shipped weights")
    parser.add_argument("--share", type=float, default=1.0, help="how much of the full course to play")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="default: the shipped weights")
    args = parser.parse_args()
    if args.seed < 0 or not args.share > 0:
        parser.error("the seed cannot be negative, and the share must be above 0")
    if not args.out.parent.is_dir():
        parser.error(f"there is no folder {args.out.parent}")
    save(learn_both(args.seed, args.share), args.out)
    print(f"Wrote {args.out} ({args.out.stat().st_size:,} bytes)")


if __name__ == "__main__":
    main()
