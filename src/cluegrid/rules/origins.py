"""Where a genre was declared, so that another process can declare it again."""

import sys
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from ..core.errors import DeclarationError, PuzzleError
from ..core.puzzle import Puzzle
from ..core.values import Record
from .base import GenreBase

_FILE_MODULES = "cluegrid_rules_"
_DECLARED: "dict[Origin, GenreBase]" = {}


class Origin(NamedTuple):
    name: str
    module: str
    file: str | None
    """Given only where the module cannot be imported by its name."""

    @staticmethod
    def of_caller(name: str, genre: GenreBase) -> "Origin":
        frame = sys._getframe()
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            frame = frame.f_back
        module = frame.f_globals.get("__name__", "__main__").replace("__mp_main__", "__main__")
        origin = Origin(
            name, module, frame.f_globals["__file__"] if module.startswith(_FILE_MODULES) else None
        )
        _DECLARED[origin] = genre
        return origin

    def genre(self) -> GenreBase:
        if self not in _DECLARED:
            run_file(self.file) if self.file else import_module(self.module)
        if self not in _DECLARED:
            raise DeclarationError(
                f"another process cannot find {self.name}: declare it at the top level of a file"
            )
        return _DECLARED[self]


def restored(origin: Origin, record: Record) -> Puzzle:
    return origin.genre().from_dict(record)


def run_file(path: str) -> ModuleType:
    """Import a user's file, once. An error in it is reported by its line."""
    from hashlib import sha256
    from pathlib import Path
    from traceback import extract_tb

    file = Path(path).resolve()
    name = _FILE_MODULES + sha256(bytes(file)).hexdigest()[:12]
    if name in sys.modules:
        return sys.modules[name]
    try:
        source = file.read_bytes()
    except OSError as error:
        raise PuzzleError(f"{path}: cannot read it: {(error.strerror or str(error)).lower()}") from None
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    try:
        exec(compile(source, file, "exec"), vars(module))
    except Exception as error:
        del sys.modules[name]
        if isinstance(error, DeclarationError) and str(error).startswith(str(file)):
            raise
        own = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == str(file)]
        line = own[-1] if own else getattr(error, "lineno", None) or 1
        kind = "" if isinstance(error, PuzzleError) else f"{type(error).__name__}: "
        raise DeclarationError(f"{path}, line {line}: {kind}{getattr(error, 'msg', error)}") from error
    return module
