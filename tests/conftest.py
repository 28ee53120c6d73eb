"""Settings for every test."""

import pytest
from hypothesis import settings

from tests.installing import book, command, wheel  # noqa: F401 - fixtures

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARING = ("browser", "command", "guard", "learning")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep a notebook's cells in one process, and so the tests of a slow fixture."""
    for item in items:
        group = item.path.stem
        if group.startswith(("test_book", "test_wheel")):
            group = "book"
        elif group.startswith("test_board"):
            group = "jupyter"
        if item.path.suffix == ".ipynb" or item.path.parent.name in SHARING:
            item.add_marker(pytest.mark.xdist_group(group))
        if item.path.suffix == ".ipynb" and item.path.parent.name == "extras":
            item.add_marker(pytest.mark.slow)
