"""Times a round with the class folder, on a real store, while every other computer has a file there.

Each pupil has a year of play. The argument is the number of pupils, which is 30 unless it is given.
"""

import gc
import gzip
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from class_tools import PASSPHRASE, add, give_history, laptop, practise, sync, tries_of
from tenwise_class import _computer, _sealing, _storing, _sync
from tenwise_class._carrying import export_class
from tenwise_class._class_file import MOST_BYTES, Author, ClassFile, encoded, read_file
from tenwise_class._model import current_class
from tenwise_class._records import merged, new_id
from tenwise_progress import _storage
from tenwise_qt.api import UserError
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.store.database import DiskDatabase

COMPUTERS = 30
SALT = bytes(_sealing.SALT_BYTES)


@contextmanager
def timed(what):
    clock, processor = time.perf_counter(), time.process_time()
    yield
    clock, processor = time.perf_counter() - clock, time.process_time() - processor
    print(f"{what:40} clock {clock:6.2f} s, processor {processor:6.2f} s", flush=True)


def write_others(source, folder, ids):
    """One store stands for all the others. Before each file, its share of the pupils answer a question."""
    pupils = current_class(source).pupils()
    for number, id_ in enumerate(ids):
        _storage.RUN = new_id()
        for pupil in pupils[number :: len(ids)]:
            practise(pupil, 1)
        school = _storing.finished(_storing.with_parcels(source, merged(_storing.read(source))))
        author = Author(id_, f"laptop-{number}", _computer.author(source).serial, new_id())
        _computer.note_serial(source, author.serial)
        content = _sealing.sealed(encoded(ClassFile(school, author)), PASSPHRASE, SALT)
        (folder / f"{id_}{_sync.SUFFIX}").write_bytes(content)


def time_refusals(source, path):
    export_class(source, current_class(source), path)
    for what, content in {
        "refuse a cut file": path.read_bytes()[:-100],
        "refuse a zip bomb": gzip.compress(bytes(200_000_000), 1),
        "refuse a file past the limit": bytes(MOST_BYTES + 1),
    }.items():
        path.write_bytes(content)
        with timed(what), suppress(UserError):
            read_file(path)
            sys.exit("It was not refused.")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 30
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "folder")).mkdir()
        add(source := laptop(), *(f"Pupil {number}" for number in range(count)))
        give_history(source, 365)
        write_others(source, folder, ids := [new_id() for _ in range(COMPUTERS - 1)])
        size = sum(path.stat().st_size for path in folder.iterdir())
        print(f"{count} pupils on {COMPUTERS} computers. The folder holds {size / 1e6:.1f} MB.")
        (data := Path(scratch, "data")).mkdir()
        here = laptop(folder=data, database=DiskDatabase(data, Notices()))
        for what in ("a wiped computer gets it all", "nothing changed", "every computer changed"):
            if what.startswith("every"):
                write_others(source, folder, ids)
            _sealing._key.cache_clear()  # as in a new launch
            gc.freeze()  # a real computer's collector does not search the others' memory
            with timed(what):
                assert sync(folder, here) == []
        answers = [[tries_of(each) for each in current_class(app).pupils()] for app in (here, source)]
        assert here.database.on_disk and answers[0] == answers[1]
        here.database.close()
        time_refusals(source, Path(scratch, "class.tenwise-class"))
