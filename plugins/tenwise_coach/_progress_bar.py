"""A progress bar on standard error."""

import sys

_WIDTH = 30


def show_progress(done: int, total: int, text: str) -> None:
    """Redraw the bar in a terminal. A file or a pipe gets a line at each tenth of the way instead."""
    if sys.stderr is None:  # a windowed build has none
        return
    bar = f"[{'#' * (_WIDTH * done // total):-<{_WIDTH}}] {text}"
    if sys.stderr.isatty():
        print(f"\r{bar}", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif 10 * done // total != 10 * (done - 1) // total:
        print(bar, file=sys.stderr, flush=True)
