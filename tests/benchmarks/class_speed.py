"""Times a class of 300 with three years of tallies: its file, its merge, its page, and bad files."""

import gzip
import os
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from class_tools import add, give_history, laptop
from driver import Driver, flush
from tenwise_class._carrying import export_class
from tenwise_class._class_file import read_file
from tenwise_class._ui.files import merge_file
from tenwise_qt.api import UserError
from tenwise_qt.ui.app.application import start_qt


@contextmanager
def timed(what):
    clock, processor = time.perf_counter(), time.thread_time()
    yield
    clock, processor = time.perf_counter() - clock, time.thread_time() - processor
    print(f"{what:34} clock {clock:.2f} s, processor {processor:.2f} s")


def time_refusals(path):
    text = gzip.decompress(path.read_bytes())
    for what, content in {
        "refuse a fault in the last pupil": b'"games":7'.join(text.rsplit(b'"games":[]', 1)),
        "refuse a zip bomb": bytes(200_000_000),
    }.items():
        path.write_bytes(gzip.compress(content, 1))
        with timed(what), suppress(UserError):
            read_file(path)
            sys.exit("it was not refused")


if __name__ == "__main__":
    start_qt()
    with tempfile.TemporaryDirectory() as scratch:
        folder, path = Path(scratch) / "data", Path(scratch) / "class.tenwise-class"
        add(source := laptop(), *(f"Pupil {number}" for number in range(300)))
        give_history(source, 3 * 365, every=3)
        with timed("export"):
            export_class(source, path)
        print(f"The file has {path.stat().st_size / 1e6:.1f} MB.")
        app = Driver(folder, mode="tenwise")
        for what in ("merge into an empty folder", "merge again, and rewrite the file"):
            with timed(what):
                merge_file(app.plugin_window("class"), path)
            assert "has 300 pupils" in app.dialog.accessibleDescription()
            app.dialog.close()
            app.host.database.backup.wait()
        with timed("open the Class page"):
            app.choose("Class")
            flush()
        assert app.window.pages.current().table.rowCount() == 300
        app.quit()
        time_refusals(path)
