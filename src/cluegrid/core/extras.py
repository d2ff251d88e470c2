"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager

from .errors import MissingExtra


@contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Wrap the imports of an extra, so that a missing one says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f'{purpose} needs the {extra} extra ({error.name} is missing): run pip install ".[{extra}]" '
            "in your clone of cluegrid"
        ) from None
