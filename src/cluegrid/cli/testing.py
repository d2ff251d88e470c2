"""test."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from ..core.errors import PuzzleError
from ..core.extras import needing
from ..genres import genre_named, genre_names
from ..rules.genre import Genre
from .options import given_rules
from .reports import Exit

_SUITE = Path(__file__).parents[1] / "testing"


class _Choice:
    """A plugin that tells the suite its genres."""

    def __init__(self, names: list[str], timeout: float) -> None:
        self.names, self.timeout = names, timeout

    def pytest_configure(self, config: Any) -> None:
        config.option.genres, config.option.making_timeout = self.names, self.timeout
        config.addinivalue_line("markers", "kernel: exercises the C++")


@click.command()
@click.argument("names", metavar="[GENRE]...", nargs=-1)
@click.option("--only", metavar="WORD", help="Run just the tests that have this word in their names.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=20.0,
    metavar="SECONDS",
    show_default=True,
    help="Give up on generating a level of your own genre after this long.",
)
@click.option("--no-browser", is_flag=True, help="Do not play the example on the web page.")
@click.pass_context
def test(
    ctx: click.Context, names: tuple[str, ...], only: str | None, timeout: float, no_browser: bool
) -> None:
    """Test genres from their own examples: those named, or else those of --rules, or else all."""
    with needing("testing", "test"):
        import pytest

        for module in () if no_browser else ("playwright", "starlette", "uvicorn"):
            import_module(module)

    declared = [value for file in given_rules() for value in vars(file.module()).values()]
    own = [each.name for each in declared if isinstance(each, Genre) and each.sheet.is_users]
    genres = list(dict.fromkeys(map(genre_named, names or own or genre_names())))
    for genre in genres:
        if genre.example is None:
            raise PuzzleError(f"the tests start from an example, and {genre.name} has none: give it example=")
    # No configuration or conftest.py of the user's own project may change the suite.
    options = ["-c", os.devnull, "--rootdir", str(_SUITE), "--noconftest", "-p", "no:cacheprovider"]
    options += ["-p", "cluegrid.testing.choosing", *["-p", "cluegrid.testing.browsing"] * (not no_browser)]
    options += [
        "-v" if len(genres) == 1 else "-q",
        "--no-header",
        "-rs",
        "--tb=short",
        *(["-k", only] if only else []),
    ]
    modules = ["solving", "spelling", "helping", "leading", *["playing"] * (not no_browser)]
    files = [str(_SUITE / f"{module}.py") for module in modules]
    status = pytest.main([*options, *files], [_Choice([genre.name for genre in genres], timeout)])
    if status == pytest.ExitCode.INTERRUPTED:
        raise KeyboardInterrupt
    ctx.exit(Exit(status) if status <= pytest.ExitCode.TESTS_FAILED else Exit.BAD_INPUT)
