import random
from functools import partial

import pytest

from store_tools import open_desk
from tenwise_qt.core.database import Database
from tenwise_qt.core.errors import Notices
from tenwise_qt.core.host import Host


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr("tenwise_qt.core.desk._fresh_seed", partial(random.Random(1).getrandbits, 32))


@pytest.fixture
def desk(host):
    return open_desk(host)


@pytest.fixture(scope="session")
def registry(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("plugins"), Database(), Notices())
    yield host.registry
    host.database.close()
