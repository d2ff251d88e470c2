"""A JSON Lines file of results that a later run of the same job can carry on.

The file holds nothing but results. What job they belong to is in a sidecar, FILE.job, which is always brought
up to date before the line that it vouches for is written.
"""

import fcntl
import hashlib
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from .. import __version__
from ..errors import PuzzleError
from ..files import replacing
from ..values import Record, in_words
from .inputs import Reading, Watched

_FORMAT = 1


class Journal:
    """Nothing already in the file is touched until there is a line to add, or the job ends well."""

    def __init__(self, name: str, job: Record, drawn: Record, *, resume: bool, force: bool) -> None:
        """`drawn` holds the settings left to chance. A resumed job keeps those that it began with."""
        self._name, self._path = name, Path(os.path.realpath(name))
        self._sidecar = self._path.with_name(f"{self._path.name}.job")
        self._drawn, self._resume, self._force = drawn, resume, force
        self.job: Record = json.loads(json.dumps({"version": __version__} | job | drawn))
        self.lines, self._size, self._hash = 0, 0, hashlib.sha256()
        self._digests: dict[int, str] = {}
        """Of the file's first 1, 2, 4, 8... lines, and of all of a finished file."""
        self._reading = Reading()
        self._inputs: Watched | None = None
        self._begun = self._resuming = False

    def __enter__(self) -> Self:
        with self._writing():
            self._is_new = not self._path.exists()
            if not (self._is_new or self._path.is_file()):
                raise PuzzleError(f"cannot write {self._name}: it is not a regular file")
            self._file = self._path.open("a+b", buffering=0)
            try:
                self._claim()
            except BaseException:
                self._file.close()
                raise
        return self

    def __exit__(self, *exception: object) -> None:
        with self._file:
            if self._is_new and not self._begun:
                self._path.unlink(missing_ok=True)

    def _claim(self) -> None:
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise PuzzleError(f"{self._name} is being written by a job that is still running") from None
        has_content = self._path.stat().st_size > 0
        if self._is_new and not has_content:
            self._sidecar.unlink(missing_ok=True)
        elif self._resume and (has_content or self._sidecar.exists()):
            self._take_up()
        elif has_content and not self._force:
            raise PuzzleError(f"{self._name} exists: add --resume to carry on, or --force to overwrite it")

    def _take_up(self) -> None:
        try:
            saved = json.loads(self._sidecar.read_bytes())
            if saved["format"] != _FORMAT:
                raise ValueError
            job, self._reading = dict(saved["job"]), Reading(*saved["read"])
            self._digests = {int(lines): digest for lines, digest in saved["written"].items()}
            if type(self._reading.items) is not int:
                raise ValueError
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            raise self.refusal(
                f"{self._sidecar.name}, which names its job, is missing or unreadable"
            ) from None
        self.job |= {key: job[key] for key in self._drawn if type(job.get(key)) is type(self._drawn[key])}
        if differences := [key for key in self.job | job if self.job.get(key) != job.get(key)]:
            what = "command" if "command" in differences else in_words(differences)
            raise self.refusal(f"another job wrote it, with a different {what}")
        self._resuming = True

    def refusal(self, cause: str) -> PuzzleError:
        return PuzzleError(f"cannot resume {self._name}: {cause}. To start afresh, use --force instead")

    def replay(self, take: Callable[[Record], None]) -> None:
        """Go through the whole lines of the earlier run. `take` may fail on one that is not the job's."""
        if not self._resuming:
            return
        with self._path.open("rb") as file:
            for line in file:
                if not line.endswith(b"\n") and (self.lines or line.startswith(b"{")):
                    break
                self._count(line)
                try:
                    if self._digests.get(self.lines) not in (None, self._hash.hexdigest()):
                        raise ValueError
                    take(json.loads(line))
                except (ValueError, LookupError, TypeError, AttributeError):
                    raise self.refusal(
                        f"it is not as the job left it, at or before line {self.lines}"
                    ) from None
        self._digests = {lines: digest for lines, digest in self._digests.items() if lines <= self.lines}

    def unanswered(self, items: Iterator[Any]) -> Iterator[Any]:
        """The items that have no line yet, once it is proved that the input is what it was."""
        if self.lines > self._reading.items:
            raise self.refusal("it has more lines than the job wrote")
        self._inputs = Watched(items)
        if (rest := self._inputs.after(self.lines, self._reading)) is None:
            raise self.refusal("another job wrote it, with a different input")
        return rest

    def write(self, text: str) -> None:
        line = f"{text}\n".encode()
        with self._writing(": once that is mended, carry on with --resume"):
            self._begin()
            whole = self._size
            self._count(line)
            if self.lines.bit_count() == 1:
                self._digests[self.lines] = self._hash.hexdigest()
                self._save()
            elif self._inputs and self.lines > self._reading.items:
                self._save()
            try:
                while line:
                    line = line[self._file.write(line) :]
            except OSError:
                with suppress(OSError):
                    self._file.truncate(whole)
                raise

    def finish(self) -> None:
        with self._writing():
            self._begin()
            os.fsync(self._file.fileno())
            self._digests[self.lines] = self._hash.hexdigest()
            self._save()

    def _count(self, line: bytes) -> None:
        self.lines, self._size = self.lines + 1, self._size + len(line)
        self._hash.update(line)

    def _begin(self) -> None:
        if not self._begun:
            self._file.truncate(self._size)
            os.fsync(
                self._file.fileno()
            )  # Another job's lines must be gone before the sidecar names this one.
            if not self._resuming:
                self._sidecar.unlink(missing_ok=True)
            self._begun = True

    def _save(self) -> None:
        if self._inputs:
            self._reading = self._inputs.reading
        saved = {"format": _FORMAT, "job": self.job, "read": self._reading, "written": self._digests}
        with replacing(self._sidecar) as file:
            file.write(f"{json.dumps(saved)}\n".encode())

    @contextmanager
    def _writing(self, advice: str = "") -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            raise PuzzleError(f"cannot write {self._name}: {cause}{advice}") from None
