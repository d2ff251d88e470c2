"""Keeping the genres that one test registers from the others."""

import sys
from contextlib import contextmanager
from unittest.mock import patch

from cluegrid.genres import _Registry, _registry


@contextmanager
def own_registry():
    token = _registry.set(_Registry())
    try:
        with patch.object(sys, "path", sys.path[:]):
            yield
    finally:
        _registry.reset(token)
