import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """Every test, and every process that it starts, gets a data folder of its own."""
    folder = tmp_path / "data"
    monkeypatch.setenv("TENWISE_DATA_DIR", str(folder))
    return folder
