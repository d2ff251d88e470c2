"""FILE.job, which names the job of a results file and vouches for each of its lines.

It is JSON Lines too, and only ever grows: first the job, then a number for each result, which is the CRC-32
of that line. A list in between says how far the input had been read. In format 1 it was one object, with
digests of the first 1, 2, 4, 8... lines, and of the whole of a finished file.
"""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from zlib import crc32

from ..core.files import replacing
from ..core.values import Record
from .inputs import Reading

_FORMAT = 2


class Ledger:
    """One that an earlier run wrote. Raises OSError, ValueError or the like if it cannot be read."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            head = json.loads(file.readline())
        if head["format"] not in (1, _FORMAT):
            raise ValueError
        self.job, self.reading = dict(head["job"]), Reading(*head["read"])
        self._is_sparse = head["format"] == 1
        self._digests: dict[int, str] = {
            int(lines): digest for lines, digest in head.get("written", {}).items()
        }
        for entry in self._entries():
            if entry.startswith(b"["):
                self.reading = Reading(*json.loads(entry))
        if type(self.reading.items) is not int:
            raise ValueError
        self._checksums = (entry for entry in self._entries() if not entry.startswith(b"["))
        self._hash, self._lines = hashlib.sha256(), 0
        self.proved = 0
        """How many of the lines so far are certainly as the job wrote them."""

    def _entries(self) -> Iterator[bytes]:
        with self._path.open("rb") as file:
            file.readline()
            yield from (entry for entry in file if entry.endswith(b"\n"))

    def close(self) -> None:
        """Some systems replace no file that is open."""
        self._checksums.close()

    def allows(self, line: bytes) -> bool:
        """Whether this can be the next line of the results."""
        self._lines, line = self._lines + 1, _as_written(line)
        if self._is_sparse:
            self._hash.update(line)
            if self._lines not in self._digests:
                return True
            fits = self._digests[self._lines] == self._hash.hexdigest()
        else:
            fits = next(self._checksums, None) == _checksum(line)
        if fits:
            self.proved = self._lines
        return fits


class LedgerWriter:
    def __init__(self, path: Path, job: Record, reading: Reading, lines: Iterable[bytes]) -> None:
        """Starts it afresh, vouching for the lines that the results already have."""
        with replacing(path) as file:
            file.write(_json_line({"format": _FORMAT, "job": job, "read": reading}))
            file.writelines(map(_checksum, lines))
        self.file = path.open("ab", buffering=0)

    def add_line(self, line: bytes) -> None:
        self._add(_checksum(line))

    def add_reading(self, reading: Reading) -> None:
        self._add(_json_line(reading))
        os.fsync(self.file.fileno())

    def _add(self, entry: bytes) -> None:
        while entry:
            entry = entry[self.file.write(entry) :]


def _as_written(line: bytes) -> bytes:
    """An editor may have saved the results with other line endings."""
    return line.replace(b"\r\n", b"\n")


def _checksum(line: bytes) -> bytes:
    return b"%d\n" % crc32(_as_written(line))


def _json_line(value: object) -> bytes:
    return f"{json.dumps(value)}\n".encode()
