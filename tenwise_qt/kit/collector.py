"""Keeps Python's cycle collector on the window's thread.

Left alone it runs on whichever thread allocates, and a Qt object that is freed off its own thread can
crash the app. So it is switched off, and run from the event loop whenever that is awake anyway.
"""

import gc
import sys
import threading
from functools import cache
from itertools import count

_NEW_OBJECTS = 2000  # between collections, which then take about a millisecond
_SOONEST_MS, _LATEST_MS = 20, 1280

_collections = count(1)


@cache
def stop_automatic_collection() -> None:
    gc.disable()
    gc.set_threshold(0)  # so that a library's gc.enable() changes nothing
    gc.callbacks.append(_free_nothing_off_the_main_thread)


@cache
def collect_in_event_loop() -> None:
    """Call it on the main thread, once there is an application."""
    from PySide6.QtCore import QAbstractEventDispatcher, QTimer

    stop_automatic_collection()
    dispatcher = QAbstractEventDispatcher.instance()
    timer = QTimer(dispatcher, singleShot=True, interval=_SOONEST_MS)

    def before_sleep() -> None:
        """Only another thread can make garbage while the loop sleeps, so only then is a wake-up set."""
        collected = collect_if_due()
        if len(sys._current_frames()) == 1:
            timer.stop()
            timer.setInterval(_SOONEST_MS)
        elif collected:
            timer.start(_SOONEST_MS)
        elif not timer.isActive():
            timer.start(min(2 * timer.interval(), _LATEST_MS))

    dispatcher.aboutToBlock.connect(before_sleep)
    dispatcher.awake.connect(collect_if_due)  # a busy loop never sleeps


def collect_if_due() -> bool:
    """As Python would: mostly the youngest objects, and each older generation a tenth as often."""
    if gc.get_count()[0] < _NEW_OBJECTS and not gc.garbage:
        return False
    number = next(_collections)
    generation = 2 if gc.garbage or number % 100 == 0 else 1 if number % 10 == 0 else 0
    gc.garbage.clear()
    gc.collect(generation)
    return True


def _free_nothing_off_the_main_thread(phase: str, _: object) -> None:
    """What another thread's own `gc.collect()` finds is kept in `gc.garbage`, for the main thread."""
    if threading.get_ident() != threading.main_thread().ident:
        others = gc.get_debug() & ~gc.DEBUG_SAVEALL
        gc.set_debug(others | gc.DEBUG_SAVEALL if phase == "start" else others)
