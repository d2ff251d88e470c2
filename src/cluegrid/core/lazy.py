"""Packages whose public names are imported when first used, so that a command starts quickly."""

import sys
from importlib import import_module

TYPE_CHECKING = False  # `import cluegrid` comes here, and typing would double its time.
if TYPE_CHECKING:
    from collections.abc import Callable


def lazily(
    package: str, homes: dict[str, str]
) -> "tuple[list[str], Callable[[str], object], Callable[[], list[str]]]":
    """The package's `__all__`, `__getattr__` and `__dir__`. `homes` has the names in each of its modules."""
    home_of = {name: module for module, names in homes.items() for name in names.split()}

    def load(name: str) -> object:
        if name not in home_of:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = vars(sys.modules[package])[name] = getattr(import_module(home_of[name], package), name)
        return value

    return sorted(home_of), load, lambda: sorted(home_of)
