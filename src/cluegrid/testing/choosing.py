"""Which genres the tests are run on, and how a failure names its puzzle."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from ..core.puzzle import Puzzle
from ..formats import dumps
from ..genres import BUILT_IN, genre_named
from ..rules.genre import Genre


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    """`any_genre` is each genre in turn, and `genre` is each that has a rule sheet."""
    genres = list(map(genre_named, getattr(metafunc.config.option, "genres", BUILT_IN)))
    for name, kind in (("any_genre", object), ("genre", Genre)):
        if name in metafunc.fixturenames:
            chosen = [genre for genre in genres if isinstance(genre, kind)]
            metafunc.parametrize(name, chosen, ids=[genre.name for genre in chosen])


@contextmanager
def about(puzzle: Puzzle) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        error.add_note(f"The puzzle: {dumps(puzzle)}")
        raise
