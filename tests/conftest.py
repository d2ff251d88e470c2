import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def need():
    """Skip a test for want of something optional, except in CI, which must provide everything."""

    def require(present, what):
        if not present:
            (pytest.fail if os.environ.get("CLUEGRID_NO_SKIPS") else pytest.skip)(f"needs {what}")
        return present

    return require


@pytest.fixture(scope="session")
def shared(need):
    need(SHARED.is_dir(), "the reference corpus in ../shared")
    return SHARED
