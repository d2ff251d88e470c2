"""Where a genre was declared: to name a mistake by its line, and to declare it again in another process."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from threading import RLock
from types import FrameType, ModuleType
from typing import NamedTuple

from ..core.errors import DeclarationError, OutOfTime, PuzzleError
from ..core.puzzle import Puzzle
from ..core.values import Record
from .base import GenreBase

_FILE_MODULES = "cluegrid_rules_"
_DECLARED: dict[tuple[str, str], list[GenreBase]] = {}
"""By module and name. A notebook's cell that is run again adds another."""
_RUNNING = RLock()


class Line(NamedTuple):
    file: str
    number: int

    @staticmethod
    def of(function: object) -> "Line":
        code = getattr(function, "__code__", None)
        return Line(code.co_filename, code.co_firstlineno) if code else Line.of_caller()

    @staticmethod
    def of_caller() -> "Line":
        return Line((frame := _caller()).f_code.co_filename, frame.f_lineno)

    @staticmethod
    def of_import(module: str, error: Exception) -> "Line":
        """The last line of the module's package that was running when it raised the error."""
        from traceback import walk_tb

        line, package = Line(module, 1), module.partition(".")[0]
        for frame, number in walk_tb(error.__traceback__):
            if frame.f_globals.get("__name__", "").partition(".")[0] == package:
                line = Line(frame.f_code.co_filename, number)
        return line

    def __str__(self) -> str:
        return f"{self.file}, line {self.number}"

    def mistake(self, part: str, error: BaseException | str) -> DeclarationError:
        """Names the line of this file that was running, or else this line."""
        if isinstance(error, DeclarationError) and error.line:
            return error
        line, trace = self, getattr(error, "__traceback__", None)
        while trace:
            if trace.tb_frame.f_code.co_filename == self.file:
                line = Line(self.file, trace.tb_lineno)
            trace = trace.tb_next
        if isinstance(error, SyntaxError) and error.filename:
            line, error = Line(error.filename, error.lineno or 1), f"{type(error).__name__}: {error.msg}"
        cause = error if isinstance(error, PuzzleError | str) else f"{type(error).__name__}: {error}"
        mistake = DeclarationError(": ".join(filter(None, map(str, (line, part, cause)))))
        mistake.line = line
        return mistake


def is_mistake(error: BaseException) -> bool:
    """Whether the declaration is to blame, and not the puzzle or the machine."""
    excused = isinstance(error, PuzzleError | OutOfTime | MemoryError) or not isinstance(error, Exception)
    return isinstance(error, DeclarationError) or not excused


def is_users(module: str) -> bool:
    return not module.startswith("cluegrid.")


def _caller() -> FrameType:
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    return frame


class RulesFile(NamedTuple):
    """A user's file. Its text travels with it, so a worker needs no copy and never sees a later edit."""

    path: str
    source: bytes

    @staticmethod
    def read(path: str) -> "RulesFile":
        from pathlib import Path

        try:
            return RulesFile(str(Path(path).resolve()), Path(path).read_bytes())
        except OSError as error:
            raise PuzzleError(f"{path}: cannot read it: {(error.strerror or str(error)).lower()}") from None

    def module(self) -> ModuleType:
        """It is run only once. As a script can, it may import the files beside it."""
        with _RUNNING:
            return _run(self)

    def digest(self) -> str:
        """Of its text, and that of the files beside it that have been imported."""
        from hashlib import sha256
        from pathlib import Path

        beside = (Path(self.path).parent / f"{name}.py" for name in sorted(sys.modules))
        imported = [
            file.read_bytes()
            for file in beside
            if getattr(sys.modules[file.stem], "__file__", None) == str(file) != self.path
        ]
        return sha256(repr([self.source, *imported]).encode()).hexdigest()[:32]


@cache
def _run(file: RulesFile) -> ModuleType:
    import linecache
    from hashlib import sha256
    from importlib.util import decode_source
    from pathlib import Path

    name = _FILE_MODULES + sha256(repr(file).encode()).hexdigest()[:12]
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(__file__=file.path, __rules_file__=file)
    if (folder := str(Path(file.path).parent)) not in sys.path:
        sys.path.append(folder)
    with mistakes_at(Line(file.path, 1)):
        code = compile(file.source, file.path, "exec", dont_inherit=True)
        lines = decode_source(file.source).splitlines(keepends=True)
        linecache.cache[file.path] = len(file.source), None, lines, file.path
        exec(code, vars(module))
    return module


@contextmanager
def mistakes_at(line: Line, part: str = "") -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise line.mistake(part, error) from error


class Origin(NamedTuple):
    name: str
    module: str
    file: RulesFile | None
    """Given only where the module cannot be imported by its name."""
    earlier: int
    """How many genres of this name the module had already declared."""

    @staticmethod
    def of_caller(name: str, genre: GenreBase) -> "Origin":
        names = _caller().f_globals
        module = names.get("__name__", "__main__").replace("__mp_main__", "__main__")
        (namesakes := _DECLARED.setdefault((module, name), [])).append(genre)
        return Origin(name, module, names.get("__rules_file__"), len(namesakes) - 1)

    def genre(self) -> GenreBase:
        if (key := (self.module, self.name)) not in _DECLARED:
            self.file.module() if self.file else import_module(self.module)
        if key not in _DECLARED:
            raise DeclarationError(
                f"another process cannot find the genre {self.name}: "
                "declare it at the top level of a .py file, and import it from there"
            )
        return _DECLARED[key][: self.earlier + 1][-1]


def restored(origin: Origin, record: Record) -> Puzzle:
    return origin.genre().from_dict(record)
