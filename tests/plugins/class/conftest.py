from contextlib import ExitStack, closing

import pytest

import class_tools
from tenwise_class import _administrator, _sealing


@pytest.fixture
def laptop():
    """Makes a laptop whose store is in memory, with the pupils named."""
    with ExitStack() as stores:

        def laptop(*names, **options):
            stores.enter_context(closing((app := class_tools.laptop(*names, **options)).database))
            return app

        yield laptop


@pytest.fixture(autouse=True)
def administrators_file(tmp_path, monkeypatch):
    monkeypatch.setattr(_administrator, "FILE", path := tmp_path / "class.ini")
    return path


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty class folder, whose keys are quick to derive."""
    monkeypatch.setattr(_sealing, "_MEMORY", 8192)
    (path := tmp_path / "shared").mkdir()
    return path
