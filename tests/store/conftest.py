import pytest

from store_tools import open_desk


@pytest.fixture
def desk(host):
    return open_desk(host)


@pytest.fixture(scope="session")
def registry(tmp_path_factory):
    from tenwise_qt.core.database import Database
    from tenwise_qt.core.errors import Notices
    from tenwise_qt.core.host import Host

    host = Host(tmp_path_factory.mktemp("plugins"), Database(), Notices())
    yield host.registry
    host.database.close()
