"""`tenwise autoplay`: the coach plays seeded games on all cores."""

import json
import multiprocessing
import os
import signal
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from contextlib import contextmanager
from statistics import median
from typing import Any

from tenwise_coach._coaches import coach_for
from tenwise_coach._ids import MODES
from tenwise_coach._progress_bar import show_progress
from tenwise_coach._selfplay import play, real_rules
from tenwise_qt.api import App, seed_from_text, tr, tr_n

_Game = dict[str, Any]

_MOST_MOVES = {"tenwise": 20_000, "sumstack": 2_000}
_MOST_COUNT = 100_000
_GOAL = 10_000
_INTERRUPTED = 130
_MOST_WORKERS = 61  # Windows can wait for no more
_POLL_SECONDS = 0.2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("mode", choices=MODES, metavar=tr("MODE", "placeholder"), help=" | ".join(MODES))
    parser.add_argument("--games", type=_count, default=10, metavar="N", help=tr("how many (default: 10)"))
    seed_help = tr("any text; the games are those of the seeds TEXT/1, TEXT/2 and so on (default: coach)")
    parser.add_argument("--seed", default="coach", metavar=tr("TEXT", "placeholder"), help=seed_help)
    cap_help = tr("stop a game after this many moves (default: {tenwise}, or {sumstack} in Sum Stack)")
    parser.add_argument("--max-moves", type=_count, metavar="N", help=cap_help.format(**_MOST_MOVES))
    parser.add_argument("--json", action="store_true", help=tr("print a list of the games as JSON"))


def run(app: App, args: Namespace) -> int:
    seeds = [f"{args.seed}/{number}" for number in range(1, args.games + 1)]
    cap = args.max_moves or _MOST_MOVES[args.mode]
    try:
        games = _play_all(args.mode, seeds, cap)
    except KeyboardInterrupt:
        print("\n" + tr("Stopped."), file=sys.stderr)
        return _INTERRUPTED
    except (RuntimeError, OSError) as error:
        print(f"tenwise autoplay: {error}", file=sys.stderr)
        return 1
    print(json.dumps(games, indent=2) if args.json else "\n".join(_summary(games, cap)))
    return 0


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= float(text) <= _MOST_COUNT:
        problem = tr("must be a whole number from 1 to {most}, not {text}")
        raise ArgumentTypeError(problem.format(most=_MOST_COUNT, text=repr(text)))
    return int(text)


def _play_all(mode: str, seeds: Sequence[str], cap: int) -> list[_Game]:
    workers = min(len(seeds), _cores(), _MOST_WORKERS)
    others = set(multiprocessing.active_children())
    _show(0, len(seeds))
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker) as pool:
        try:
            with _interrupts_held():
                games = [pool.submit(_play_one, mode, seed, cap) for seed in seeds]
            waiting, finished = set(games), 0
            while waiting:
                # On Windows, Ctrl+C cannot interrupt a wait that has no timeout.
                done, waiting = wait(waiting, _POLL_SECONDS, FIRST_COMPLETED)
                for game in done:
                    game.result()
                    _show(finished := finished + 1, len(seeds))
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise
    return [game.result() for game in games]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers started here inherit the hold, so Ctrl+C cannot make them print tracebacks as they load."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """Leave Ctrl+C to the parent, and do not outlive a parent that is killed."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


def _play_one(mode: str, seed: str, cap: int) -> _Game:
    rules, moves = real_rules(mode), 0
    for _action, step in play(coach_for(mode), rules, seed_from_text(seed)):
        moves += step.is_move
        if moves == cap:
            break
    status = rules.status(step.state)
    return {"seed": seed, "moves": moves, "score": status.score, **status.figures, "capped": not status.over}


def _show(done: int, total: int) -> None:
    show_progress(done, total, tr_n("{done} of {n} game", "{done} of {n} games", total).format(done=done))


def _summary(games: list[_Game], cap: int) -> Iterator[str]:
    titles = {
        "moves": tr("Moves"),
        "score": tr("Score"),
        "biggest": tr("Biggest", context="biggest number"),
        "level": tr("Level"),
    }
    yield f"{'':10}{tr('Least', context='minimum'):>10}{tr('Median'):>10}{tr('Most', context='maximum'):>10}"
    for figure, title in titles.items():
        if values := [game[figure] for game in games if figure in game]:
            yield f"{title:10}{min(values):10}{median(values):10.10g}{max(values):10}"
    if "biggest" in games[0]:
        made = sum(game["biggest"] >= _GOAL for game in games)
        # Translators: in how many games the number {goal} was reached.
        yield tr("Made {goal}: {made} of {games}").format(goal=_GOAL, made=made, games=len(games))
    capped = sum(game["capped"] for game in games)
    yield tr("Stopped at move {cap}: {capped} of {games}").format(cap=cap, capped=capped, games=len(games))
