"""No Qt object is freed off the window's thread, whatever thread a plugin starts."""

import gc
import subprocess
import sys

import pytest

from driver import drop_in

# Its thread starts before the window is up, and then makes garbage with nothing to wake the window.
LITTERER = """
import gc, os, sys, threading
from tenwise_qt.api import hookimpl

off_thread, freed = [], threading.Event()

def watch(phase, _):
    if threading.current_thread() is not threading.main_thread():
        off_thread.append(phase)

class Cycle:
    def __init__(self):
        self.itself = self

class Last(Cycle):
    def __del__(self):
        freed.set()

def litter():
    gc.callbacks.append(watch)
    Last()
    for _ in range(20_000):
        Cycle()
    print("freed" if freed.wait(20) else "kept", flush=True)
    print("collections off the thread:", len(off_thread), flush=True)
    os._exit(0)

@hookimpl
def tenwise_observer():
    if "litter" not in [thread.name for thread in threading.enumerate()]:
        threading.Thread(target=litter, name="litter").start()
"""


def test_a_full_collection_passes_over_modules_but_not_the_window(launch):
    app = launch()
    searched = set(map(id, gc.get_objects()))
    assert id(app.game) in searched and id(type(app.window)) not in searched


def run(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True, timeout=100).stdout


@pytest.mark.parametrize("self_test", [False, True], ids=["window", "self-test"])
def test_a_plugins_own_thread_never_collects_and_its_garbage_goes(self_test, data_dir, tmp_path):
    drop_in(data_dir, "litterer.py", LITTERER)
    said = run("-m", "tenwise_qt", *(["--self-test", str(tmp_path / "pictures")] if self_test else []))
    assert "freed" in said
    assert "collections off the thread: 0" in said
