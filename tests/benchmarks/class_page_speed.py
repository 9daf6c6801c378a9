"""Times the Class page, a pupil's move and the reports, for 30 pupils with a year of daily play and work."""

import os
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from unittest import mock

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from driver import Driver
from teaching_tools import give_history, new_class, set_work, shown_page
from tenwise_class._report.saving import write_report
from tenwise_class._set_work import assignments, done, terms
from tenwise_class._ui import page
from tenwise_qt.ui.app.application import start_qt

DAYS = 365


def give_work(class_):
    """A new piece of daily work each week, which everyone does."""
    for back in reversed(range(DAYS)):
        with mock.patch.object(terms, "today", lambda back=back: date.today() - timedelta(back)):
            if back % 7 == 0:
                for old in assignments.of_class(class_)[-1:]:
                    assignments.save(class_, old.terms._replace(stopped=True), old)
                set_work(class_, "pairs-10", repeat="daily")
            for work in assignments.of_class(class_)[-1:] if back else ():
                for pupil in class_.pupils():
                    done.add_time(pupil, work, 600)


def milliseconds(work):
    start = time.thread_time()
    work()
    return 1000 * (time.thread_time() - start)


if __name__ == "__main__":
    start_qt()
    with tempfile.TemporaryDirectory() as scratch:
        app = Driver(Path(scratch), size=(1024, 600), mode="tenwise")
        class_ = new_class(window := app.plugin_window("class"), *(f"Pupil {n}" for n in range(30)))
        window.roster.all_or_nothing(lambda: (give_history(class_, DAYS), give_work(class_)))

        def open_page():
            page.open_page(window)
            app.window.grab()

        steps = {
            "open and paint the page": open_page,
            "fill in the grid": lambda: shown_page(app),
            "open the Work tab": lambda: (shown_page(app).tabs[1].click(), app.window.grab()),
            "close": app.window.pages.close_all,
            "look up a pupil's work": lambda: done.duties(player),
        }
        player = class_.pupils()[0].player
        runs = [{name: milliseconds(step) for name, step in steps.items()} for _ in range(6)]
        print("Processor time, in ms: the first time, then the median of five more")
        for name in steps:
            print(f"{name:26}{runs[0][name]:6.1f}{median(run[name] for run in runs[1:]):8.1f}")
        for name in ("report.pdf", "report.xlsx"):
            spent = milliseconds(lambda name=name: write_report(window, class_, Path(scratch, name)))
            print(f"{name:26}{spent:6.0f}")
        app.quit()
