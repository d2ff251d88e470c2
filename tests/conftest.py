import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cluegrid.cli import main

pytest.register_assert_rewrite("cluegrid.testing")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A run that a shell put in the background ignores Ctrl-C, and so would the tests that send it.
signal.signal(signal.SIGINT, signal.default_int_handler)

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"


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


@pytest.fixture(scope="session")
def corpus(shared):
    """corpus(name) gives the records of one corpus file."""
    return lambda name: list(map(json.loads, (shared / "corpus" / f"{name}.jsonl").read_text().splitlines()))


@pytest.fixture
def path(tmp_path):
    """Where a test writes its book."""
    return tmp_path / "book.pdf"


@pytest.fixture
def poppler(need):
    def call(program, *arguments):
        need(shutil.which(program), "poppler-utils")
        done = subprocess.run([program, *map(str, arguments)], capture_output=True, check=True)
        assert not done.stderr
        return done.stdout

    return call


@pytest.fixture
def pages(poppler, path):
    """The text of each page of the book, in the order it was drawn."""
    return lambda: [
        " ".join(page.split()) for page in poppler("pdftotext", "-raw", path, "-").decode().split("\f")[:-1]
    ]


@pytest.fixture
def run(monkeypatch):
    """run(*arguments, input=...) calls the command line from the project's root."""
    monkeypatch.chdir(ROOT)
    return lambda *arguments, input=None: CliRunner().invoke(
        main, list(map(str, arguments)), input=input, catch_exceptions=False
    )
