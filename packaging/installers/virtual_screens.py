"""Screens for checks and builds on Linux that must not appear on the real one."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


def wait_until(holds: Callable[[], object], what: str, seconds: float = 90) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: after {seconds} s, still waiting for {what}")
        time.sleep(0.3)


@contextmanager
def running(*command: str | Path, **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    try:
        process = subprocess.Popen(command, **options)
    except FileNotFoundError:
        sys.exit(f"This needs {command[0]}, which is not installed. See docs/contributors/building.md.")
    with process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x11() -> Iterator[str]:
    """Gives the value for DISPLAY."""
    options = ["-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with running("Xvfb", *options, stdout=subprocess.PIPE) as server:
        assert server.stdout
        yield f":{server.stdout.readline().decode().strip()}"


@contextmanager
def wayland(socket: Path) -> Iterator[None]:
    options = ["--backend=headless-backend.so", "--no-config", f"--socket={socket.name}"]
    with running("weston", *options, env=os.environ | {"XDG_RUNTIME_DIR": str(socket.parent)}):
        wait_until(socket.exists, "Weston")
        yield
