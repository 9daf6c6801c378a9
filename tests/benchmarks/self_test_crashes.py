"""Run many self-tests with freed memory poisoned. Target: none of 300 crashes.

With Python's own allocator off, glibc overwrites all that is freed, so that a use after freeing is a crash
and not luck. Elsewhere than on Linux the runs count, but nothing is poisoned.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

_MOST_SECONDS = 300


def self_test(bytecode, number):
    """What went wrong, or nothing."""
    poison = {"PYTHONMALLOC": "malloc", "MALLOC_PERTURB_": str(1 + number % 255), "PYTHONFAULTHANDLER": "1"}
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, **poison}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}  # compile only once
    with tempfile.TemporaryDirectory() as scratch:
        command = [
            sys.executable,
            "-m",
            "tenwise_qt",
            "--data-dir",
            scratch,
            "--self-test",
            Path(scratch, "out"),
        ]
        try:
            done = subprocess.run(command, env=environment, capture_output=True, timeout=_MOST_SECONDS)
        except subprocess.TimeoutExpired:
            return f"run {number} hung"
    if done.returncode:
        return f"run {number} ended with status {done.returncode}:\n{done.stderr.decode(errors='replace')}"
    return ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int, nargs="?", default=300)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many at once")
    arguments, began, failures = parser.parse_args(), time.monotonic(), 0
    with tempfile.TemporaryDirectory() as bytecode, ThreadPoolExecutor(arguments.jobs) as pool:
        for failure in filter(None, pool.map(partial(self_test, bytecode), range(arguments.runs))):
            failures += 1
            print(failure, flush=True)
    used = os.times()
    each = (used.children_user + used.children_system) / max(1, arguments.runs)
    took = f"{time.monotonic() - began:.0f} s, at {each:.1f} s of processor each"
    print(f"{arguments.runs} self-tests in {took}; crashed or failed: {failures}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
