"""No Qt object is freed off the window's thread, whatever thread a plugin starts."""

import gc
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QObject

from driver import drop_in
from tenwise_qt.kit.collector import collect_if_due

# Its thread starts before the window is up, and then makes garbage with nothing to wake the window.
LITTERER = """
import gc, os, sys, threading, time
from tenwise_qt.api import hookimpl

off_thread, freed, frozen = [], threading.Event(), gc.get_freeze_count()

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
    gc.enable()
    while gc.get_freeze_count() <= frozen:  # until start-up is over
        time.sleep(0.01)
    for _ in range(3):
        freed.clear()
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

IDLE = """
import threading
from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication, QTimer
from tenwise_qt.kit.collector import collect_in_event_loop

app, stop = QCoreApplication([]), threading.Event()
collect_in_event_loop()
timer = QAbstractEventDispatcher.instance().findChild(QTimer)

def sleep_once():
    QTimer.singleShot(5, app.quit)
    app.exec()
    print(timer.isActive() or timer.interval() > 20)

sleep_once()
(thread := threading.Thread(target=stop.wait)).start()
sleep_once()
stop.set()
thread.join()
sleep_once()
"""


def run(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True, timeout=100).stdout


@pytest.mark.parametrize("self_test", [False, True], ids=["window", "self-test"])
def test_a_plugins_own_thread_never_collects_and_its_garbage_goes(self_test, data_dir, tmp_path):
    drop_in(data_dir, "litterer.py", LITTERER)
    said = run("-m", "tenwise_qt", *(["--self-test", str(tmp_path / "pictures")] if self_test else []))
    assert said.count("freed") == 3
    assert "collections off the thread: 0" in said


def test_no_wake_up_is_set_unless_another_thread_runs():
    assert run("-c", IDLE).split() == ["False", "True", "False"]


@pytest.mark.parametrize(
    "work", [gc.collect, lambda: [[] for _ in range(100_000)]], ids=["asked for", "by allocating"]
)
def test_a_collection_on_another_thread_frees_no_qt_object(work, qapp):
    deleted_on = []
    litter = QObject()
    litter.itself = litter
    litter.destroyed.connect(lambda: deleted_on.append(threading.current_thread()))
    del litter
    (thread := threading.Thread(target=work)).start()
    thread.join()
    assert deleted_on == []
    collect_if_due()
    gc.collect()
    assert deleted_on == [threading.main_thread()]
