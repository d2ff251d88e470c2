"""A JSON Lines file of results that a later run of the same job can carry on.

The file holds nothing but results. What job they belong to is in its ledger, FILE.job, which is always
brought up to date before the line that it vouches for is written.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, Self

from .. import __version__
from ..core.errors import PuzzleError, quoted
from ..core.files import claim, is_stream
from ..core.values import Record, in_words
from ..genres import genre_named
from .inputs import Reading, Watched
from .ledger import Ledger, LedgerWriter

_MALFORMED = (ValueError, LookupError, TypeError, AttributeError)
_NOTES = ("version", "sources")
"""What a job records for messages alone."""


def _as_it_was(key: str, job: Record) -> str:
    if key == "input":
        return (
            f" (it read {job['sources']}: the names and contents must be the same)"
            if job.get("sources")
            else ""
        )
    value = job.get(key)
    if value is None or isinstance(value, bool):
        return " (it was given)" if value else " (it was not given)"
    return f" (it was {quoted(value)})"


class Journal:
    """Nothing already in the file is touched until there is a line to add, or the job ends well."""

    def __init__(self, name: str, job: Record, drawn: Record, *, resume: bool, force: bool) -> None:
        """`drawn` holds the settings left to chance. A resumed job keeps those that it began with."""
        self._name, self._path = name, Path(os.path.realpath(name))
        self._sidecar = self._path.with_name(f"{self._path.name}.job")
        self._drawn, self._resume, self._force = drawn, resume, force
        self.job: Record = json.loads(json.dumps({"version": __version__} | job | drawn))
        self.begun_by = __version__
        self.lines = self._size = 0
        self._reading = Reading()
        self._inputs: Watched | None = None
        self._earlier: Ledger | None = None
        self._ledger: LedgerWriter | None = None

    def __enter__(self) -> Self:
        with self._writing():
            if is_stream(self._name):
                raise PuzzleError(f"cannot write {self._name}: it is not a regular file")
            self._is_new = not self._path.exists()
            self._file = self._path.open("a+b", buffering=0)
            try:
                self._claim()
            except BaseException:
                self._file.close()
                raise
        return self

    def __exit__(self, *exception: object) -> None:
        with self._file:
            if self._earlier:
                self._earlier.close()
            if self._ledger:
                self._ledger.file.close()
            elif self._is_new:
                with suppress(PermissionError):  # While it is locked, no other job can have begun on it.
                    self._path.unlink(missing_ok=True)
                    return
        if self._is_new and not self._ledger:
            with suppress(OSError):  # Some systems remove no file that is open, here or elsewhere.
                self._path.unlink()

    def _claim(self) -> None:
        if not claim(self._file):
            raise PuzzleError(f"{self._name} is being written by a job that is still running")
        has_content = self._path.stat().st_size > 0
        if self._is_new and not has_content:
            self._sidecar.unlink(missing_ok=True)
        elif self._resume and (has_content or self._sidecar.exists()):
            self._take_up()
        elif has_content and not self._force:
            raise PuzzleError(f"{self._name} exists: add --resume to carry on, or --force to overwrite it")

    def _take_up(self) -> None:
        try:
            self._earlier = Ledger(self._sidecar)
            job, self._reading = self._earlier.job, self._earlier.reading
            self.begun_by = job.pop("version")
        except (OSError, *_MALFORMED):
            raise self.refusal(
                f"{self._sidecar.name}, which names its job, is missing or unreadable"
            ) from None
        self.job |= {key: job[key] for key in self._drawn if type(job.get(key)) is type(self._drawn[key])}
        differences = [key for key in self.job | job if key not in _NOTES and self._differs(key, job)]
        if differences:
            keys = ["command"] if "command" in differences else differences
            what = in_words([f"{key}{_as_it_was(key, job)}" for key in keys])
            raise self.refusal(f"another job wrote it, with a different {what}")

    def _differs(self, key: str, job: Record) -> bool:
        """An option that one release lacks counts as not given."""
        first, second = (None if each.get(key) is False else each.get(key) for each in (self.job, job))
        if key == "genre" and isinstance(first, str) and isinstance(second, str):
            with suppress(PuzzleError):
                return genre_named(first) is not genre_named(second)
        return first != second

    def refusal(self, cause: str) -> PuzzleError:
        return PuzzleError(f"cannot resume {self._name}: {cause}. To start afresh, use --force instead")

    def _altered(self, first: int, last: int) -> PuzzleError:
        where = f"line {last}" if first == last else f"one of lines {first} to {last}"
        return self.refusal(
            f"it is not as the job left it, at {where}. "
            f"To keep the lines before that, delete line {first} and all after it"
        )

    def _lines(self) -> Iterator[bytes]:
        """Read through the handle that has the lock, since some systems allow no other."""
        with open(self._file.fileno(), "rb", closefd=False) as file:
            file.seek(0)
            yield from file

    def replay(self, take: Callable[[Record], None], telling: Callable[[Record], bool] = bool) -> int:
        """Go through the whole lines of the earlier run. `take` may fail on one that is not the job's.

        A line that the ledger cannot vouch for must be `telling` of its item. If one is not, it and those
        after it are to be done again. Gives the number of such lines.
        """
        if self._earlier is None:
            return 0
        whole = 0
        for line in self._lines():
            if not line.endswith(b"\n") and (whole or line.startswith(b"{")):
                break
            whole += 1
            if not self._earlier.allows(line):
                raise self._altered(self._earlier.proved + 1, whole)
        for number, line in enumerate(islice(self._lines(), whole), 1):
            try:
                record = _record_in(line)
                if number > self._earlier.proved and not telling(record):
                    break
                take(record)
            except _MALFORMED:
                raise self._altered(number, number) from None
            self.lines, self._size = number, self._size + len(line)
        return whole - self.lines

    def unanswered(self, items: Iterator[Any], answers: Callable[[Record, Any], bool]) -> Iterator[Any]:
        """The items that have no line yet, once it is proved that the input is what it was.

        A line that the ledger cannot vouch for is kept only if it `answers` the item in its place.
        """
        if self.lines > self._reading.items:
            raise self.refusal("it has more lines than the job wrote")
        misfits: list[int] = []

        def compared() -> Iterator[Any]:
            proved = self._earlier.proved if self._earlier else 0
            yield from islice(items, proved)
            doubtful = islice(enumerate(self._lines(), 1), proved, self.lines) if proved < self.lines else ()
            for (number, line), item in zip(doubtful, items, strict=False):
                if not misfits and not answers(_record_in(line), item):
                    misfits.append(number)
                yield item
            yield from items

        self._inputs = Watched(compared())
        if (rest := self._inputs.after(self.lines, self._reading)) is None:
            raise self.refusal("another job wrote it, with a different input")
        if misfits:
            raise self._altered(misfits[0], misfits[0])
        return rest

    def write(self, text: str) -> None:
        line = f"{text}\n".encode()
        try:
            ledger = self._ledger or self._begun()
            if self._inputs and self.lines >= self._reading.items:
                self._reading = self._inputs.reading
                ledger.add_reading(self._reading)
            ledger.add_line(line)
            self._append(line)
        except OSError as error:
            raise self._unwritable(error, ": once that is mended, carry on with --resume") from None

    def _append(self, line: bytes) -> None:
        whole = self._size
        self.lines, self._size = self.lines + 1, self._size + len(line)
        try:
            while line:
                line = line[self._file.write(line) :]
        except OSError:
            with suppress(OSError):
                self._file.truncate(whole)
            raise

    def finish(self) -> None:
        with self._writing():
            self._begun().add_reading(self._inputs.reading if self._inputs else self._reading)
            os.fsync(self._file.fileno())

    def _begun(self) -> LedgerWriter:
        if self._ledger is None:
            self._file.truncate(self._size)
            # Another job's lines must be gone before the ledger names this one.
            os.fsync(self._file.fileno())
            if self._earlier:
                self._earlier.close()
            self._earlier = None
            self._ledger = LedgerWriter(self._sidecar, self.job, self._reading, self._lines())
        return self._ledger

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise self._unwritable(error) from None

    def _unwritable(self, error: OSError, advice: str = "") -> PuzzleError:
        return PuzzleError(f"cannot write {self._name}: {(error.strerror or str(error)).lower()}{advice}")


def _record_in(line: bytes) -> Any:
    try:
        return json.loads(line)
    except ValueError:  # A count may have more digits than Python will read as an int.
        return json.loads(line, parse_int=Decimal)
