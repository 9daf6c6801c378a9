"""A second launch on systems unlike this one, simulated."""

import os
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from tenwise_qt.core.system.instance import Instance, Request


@pytest.mark.parametrize("lead", [-3600, 11, 3600])
def test_requests_are_judged_by_the_folder_s_clock(data_dir, monkeypatch, lead):
    def post(name, seed, age):
        (letter := data_dir / "inbox" / name).write_text(f'{{"seed": {seed}}}')
        os.utime(letter, (folder_time - age, folder_time - age))

    folder_time = time.time()
    monkeypatch.setattr(time, "time", lambda: folder_time + lead)
    (data_dir / "inbox").mkdir(parents=True)
    post("1.json", 1, age=600)  # from a launch that was killed
    post("2.json", 2, age=0)  # from one that is still waiting
    with closing(Instance(data_dir)) as window:
        window.claim()
        post("3.json", 3, age=0)
        assert window.collect() == [Request(seed=2), Request(seed=3)]
        assert list(window.inbox.iterdir()) == []


def test_on_windows_it_lets_the_open_window_come_forward_before_asking(data_dir, monkeypatch):
    steps = []
    user32 = Mock(AllowSetForegroundWindow=lambda process: steps.append(f"allow {process}"))
    with closing(Instance(data_dir)) as first, closing(Instance(data_dir)) as second:
        first.claim()
        with monkeypatch.context() as patch:
            patch.setattr("ctypes.WinDLL", {"user32": user32}.get, raising=False)
            patch.setattr(Path, "replace", lambda *_: steps.append("ask"))  # as if taken at once
            patch.setattr("sys.platform", "win32")
            handed_over = second.hand_over(Request())
    assert (handed_over, steps) == (True, ["allow -1", "ask"])
