"""A plugin's work in the background, from a stage and from a page."""

import gc
import threading
from functools import partial

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from driver import flush
from tenwise_qt.api.tiles import Renderer
from tenwise_qt.kit.worker import finish_all_work


class Blank(Renderer):
    def show(self, state):
        pass


@pytest.fixture(params=["stage", "page"])
def owned(request, launch):
    """The app, a worker of the plugin "rewind", and a function that ends the worker's owner."""
    app = launch(mode="tenwise")
    window, stages = app.plugin_window("rewind"), []
    if request.param == "stage":
        app.scene.add_overlay("rewind", lambda stage: stages.append(stage) or Blank())
        yield app, stages[0].worker(), app.quit
    else:
        window.show_page("Page", QWidget)
        yield app, window.worker(app.window.pages.current()), lambda: (app.key("Escape"), flush())
    finish_all_work()


def on_main():
    return threading.current_thread() is threading.main_thread()


def endless(job):
    while True:
        job.checkpoint()


def test_work_runs_elsewhere_and_its_answers_arrive_here_in_order(owned, qtbot):
    _, worker, _ = owned
    heard = []

    def hear(value):
        heard.append((value, on_main()))

    worker.start(lambda job: job.send(hear, "half") or on_main(), hear)
    qtbot.waitUntil(lambda: len(heard) == 2)
    assert heard == [("half", True), (False, True)]
    assert "worker" not in [thread.name for thread in threading.enumerate()]


def test_new_work_cancels_what_is_running_and_what_is_waiting(owned):
    _, worker, _ = owned
    heard = []
    worker.start(lambda job: job.send(heard.append, "stale") or endless(job), heard.append)
    worker.start(lambda job: heard.append("never started"), heard.append)
    worker.start(lambda job: "last", heard.append)
    finish_all_work()
    assert heard == ["last"]


def test_work_ends_with_its_owner(owned):
    _, worker, end = owned
    heard = []
    worker.start(endless, heard.append)
    end()
    finish_all_work()
    worker.start(lambda job: "too late", heard.append)
    finish_all_work()
    assert heard == []


def broken(_):
    raise SystemExit("broken")


@pytest.mark.parametrize(("work", "then"), [(broken, print), (id, broken)], ids=["work", "answer"])
def test_a_fault_is_the_plugins(work, then, owned):
    app, worker, _ = owned
    worker.start(work, then)
    finish_all_work()
    flush()
    assert "The plugin “rewind” failed: SystemExit: broken" in app.notices[0]


@pytest.mark.parametrize("ending", [lambda job: None, endless, broken], ids=["done", "cancelled", "failed"])
def test_what_the_work_holds_is_freed_on_the_windows_thread(ending, owned):
    _, worker, _ = owned
    freed, go = [], threading.Event()

    class Held(QObject):
        def __del__(self):
            freed.append(on_main())

    worker.start(partial(lambda held, job: go.wait(60) and ending(job), Held()), partial(max, Held()))
    worker.cancel()
    go.set()
    finish_all_work()
    gc.collect()
    assert freed == [True, True]
