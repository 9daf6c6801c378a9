from contextlib import ExitStack, closing

import pytest

import class_tools


@pytest.fixture
def laptop():
    """Makes a laptop whose store is in memory, with the pupils named."""
    with ExitStack() as stores:

        def laptop(*names):
            stores.enter_context(closing((app := class_tools.laptop(*names)).database))
            return app

        yield laptop
