"""Gives each request the warnings that its own work raised.

`warnings.catch_warnings` swaps state that all threads share. Here one hook is set once, and a context
variable says whose warning it is.
"""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from ..core.errors import PuzzleWarning

_heard: ContextVar[list[str] | None] = ContextVar("heard", default=None)


class _Hook:
    def __init__(self, otherwise: Callable[..., None]) -> None:
        self._otherwise = otherwise

    def __call__(self, message: Warning | str, *place: Any, **more: Any) -> None:
        if isinstance(message, PuzzleWarning) and (heard := _heard.get()) is not None:
            heard.append(str(message))
        else:
            self._otherwise(message, *place, **more)


def install() -> None:
    warnings.simplefilter("always", PuzzleWarning)
    if not isinstance(warnings.showwarning, _Hook):
        warnings.showwarning = _Hook(warnings.showwarning)


@contextmanager
def collected() -> Iterator[list[str]]:
    heard: list[str] = []
    token = _heard.set(heard)
    try:
        yield heard
    finally:
        _heard.reset(token)
