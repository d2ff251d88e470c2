"""Gives each request, or each puzzle of a batch, the warnings that its own work raised.

`warnings.catch_warnings` swaps state that all threads share. Here one hook is set once, and a context
variable says whose warning it is.
"""

import warnings
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

from .errors import PuzzleWarning

_listener: "ContextVar[Listener | None]" = ContextVar("listener", default=None)


class Listener:
    """Within this, warnings of a category are added to the list that it gives. `install` must come first."""

    def __init__(self, category: type[Warning] = PuzzleWarning) -> None:
        self.category = category
        self.heard: list[str] = []

    def __enter__(self) -> list[str]:
        self._token = _listener.set(self)
        return self.heard

    def __exit__(self, *exception: object) -> None:
        _listener.reset(self._token)


class _Hook:
    def __init__(self, otherwise: Callable[..., None]) -> None:
        self._otherwise = otherwise

    def __call__(self, message: Warning | str, *place: Any, **more: Any) -> None:
        if (listener := _listener.get()) and isinstance(message, listener.category):
            listener.heard.append(str(message))
        else:
            self._otherwise(message, *place, **more)


def install() -> None:
    warnings.simplefilter("always", PuzzleWarning)
    if not isinstance(warnings.showwarning, _Hook):
        warnings.showwarning = _Hook(warnings.showwarning)
