"""Keeps Python's cycle collector on the window's thread.

Left alone it runs on whichever thread allocates, and a Qt object that is freed off its own thread can
crash the app. So it is switched off, and a timer does its work.
"""

import gc
from functools import cache

from PySide6.QtCore import QCoreApplication, QTimer

_INTERVAL_MS = 1000


@cache
def collect_on_this_thread() -> None:
    """Call it once there is an application, and before there is a window."""
    gc.disable()
    # What exists by now is nearly all modules and classes, which stay. Searching them would drop frames.
    gc.freeze()
    timer = QTimer(QCoreApplication.instance())
    timer.timeout.connect(collect_if_due)
    timer.start(_INTERVAL_MS)


def collect_if_due() -> None:
    """Collect the oldest generation that is past Python's own threshold."""
    due = [age for age, count in enumerate(gc.get_count()) if count > gc.get_threshold()[age]]
    if due:
        gc.collect(max(due))
