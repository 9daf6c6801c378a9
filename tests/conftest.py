import gc
import os
import random
import shutil
import sys
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings

from tenwise_qt.base.errors import Notices
from tenwise_qt.core.plugins import discovery
from tenwise_qt.core.store.database import DiskDatabase
from tenwise_qt.kit.collector import collect_if_due

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each program that a test starts compiles Tenwise afresh
sys.dont_write_bytecode = False  # the reload tests also need the stale bytecode that a user would have
if windows := os.environ.get("WINDIR"):
    os.environ["QT_QPA_FONTDIR"] = rf"{windows}\Fonts"  # offscreen, Qt does not look there by itself

pytest_plugins = ["plugin_fixtures", "other_systems", "coach_fixtures"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(users_folder, monkeypatch):
    """Every test, and every process that it starts, gets a data folder of its own."""
    folder = users_folder / "data"
    monkeypatch.setenv("TENWISE_DATA_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    """The language belongs to the process, and so would reach the next test."""
    from tenwise_qt.base.text import language_in_use

    yield
    language_in_use.__init__()
    if (language := sys.modules.get("tenwise_qt.ui.settings.language")) and language.QApplication.instance():
        language.tell_qt("")
        language.QLocale.setDefault(language.QLocale.c())
        language_in_use.number_text = str


@pytest.fixture(autouse=True)
def garbage_on_the_main_thread():
    """As in the app, so that no worker's thread frees a Qt object."""
    gc.disable()
    yield
    collect_if_due()


@pytest.fixture(scope="session", autouse=True)
def entry_points_read_once():
    """No test installs a package without changing the path, and most tests look for plugins."""
    read, found = discovery._entry_points, {}

    def entry_points():
        if (where := (Path.cwd(), *sys.path)) not in found:
            found[where] = read()
        return found[where]

    with patch.object(discovery, "_entry_points", entry_points):
        yield


@pytest.fixture(scope="session", autouse=True)
def no_waiting_for_the_disk():
    """No test can cut the power. The programs that tests start and kill still wait, as a player's does."""
    use_disk = DiskDatabase._use_disk

    def use_disk_without_waiting(database):
        use_disk(database)
        database._connection.execute("PRAGMA synchronous = OFF")

    with patch.object(DiskDatabase, "_use_disk", use_disk_without_waiting), patch("os.fsync", lambda _: None):
        yield


@pytest.fixture
def newcomers():
    """Ask for this to be met by the first lesson."""


@pytest.fixture(autouse=True)
def no_first_lesson(request, monkeypatch):
    """A bare launch opens the classic game, as for a player who has been here before."""
    if "newcomers" not in request.fixturenames:
        monkeypatch.setattr("tenwise_lesson.welcome", lambda window: False)


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    """Gives a data folder the store that a first launch would make, which is quicker to copy than to make."""
    DiskDatabase(made := tmp_path_factory.mktemp("empty"), Notices()).close()

    def provide(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if not any(folder.glob("store*")):
            shutil.copyfile(made / "store.sqlite", folder / "store.sqlite")

    return provide


@pytest.fixture
def launch(qapp, qtbot, data_dir, empty_store):
    """Opens the real window, taking the fields of a Request. Launching again quits the last one.

    It is painted only for `grab`. A test that needs the frames between its keys asks for `every_frame=True`.
    """
    from driver import Driver
    from tenwise_qt.ui.app.application import start_qt

    start_qt()
    drivers = []

    def launch(every_frame=False, **request):
        if drivers:
            drivers[-1].quit()
        else:
            empty_store(data_dir)
        drivers.append(Driver(data_dir, every_frame=every_frame, **request))
        return drivers[-1]

    yield launch
    for driver in drivers:
        skip_last_backup(driver.host)
        driver.quit()


def skip_last_backup(host):
    """Nothing will read it once the test is over."""
    host.database.backup.stop()


@pytest.fixture
def host(data_dir, empty_store):
    """The store and the plugins, with no window."""
    from driver import open_host

    empty_store(data_dir)
    host = open_host(data_dir)
    yield host
    skip_last_backup(host)
    host.database.close()


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr(
        "tenwise_qt.core.play.player_games._fresh_seed", partial(random.Random(1).getrandbits, 32)
    )


@pytest.fixture
def model(host):
    from store_tools import open_model

    return open_model(host)


@pytest.fixture(scope="session")
def registry(tmp_path_factory):
    from driver import open_host

    host = open_host(tmp_path_factory.mktemp("plugins"))
    yield host.registry
    host.database.close()
