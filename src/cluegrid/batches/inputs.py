"""Proof of what a job has read."""

import hashlib
import pickle
from collections.abc import Iterator
from itertools import chain, islice
from os.path import isfile
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any, NamedTuple

_SPOOL_BYTES = 1 << 22
_DIGESTED_FIELDS = 6
"""Of an entry. Stored digests cover these; the later ones come from options, which a job records itself."""


class Reading(NamedTuple):
    """How far the input has been read. A pipe can be known in no other way."""

    items: int = 0
    digest: str = ""
    ended: bool = False


def digest_of(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def file_digest(source: str) -> str | None:
    """Of a regular file's content. None for anything else, since a pipe can be read only once."""
    try:
        if source == "-" or not isfile(source):  # noqa: PTH113
            return None
        with Path(source).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


class Watched:
    """Items that keep a Reading of themselves, which another thread may look at."""

    def __init__(self, items: Iterator[Any]) -> None:
        self.reading = Reading()
        self._items = self._watch(items)

    def _watch(self, items: Iterator[Any]) -> Iterator[Any]:
        for number, item in enumerate(items, 1):
            self.reading = Reading(number, digest_of((self.reading.digest, *item[:_DIGESTED_FIELDS])))
            yield item
        self.reading = self.reading._replace(ended=True)

    def after(self, answered: int, earlier: Reading) -> Iterator[Any] | None:
        """The items past those answered, or None unless they begin as those of the earlier reading did."""
        spool = SpooledTemporaryFile(_SPOOL_BYTES)  # noqa: SIM115
        for item in islice(self._items, answered, earlier.items):
            pickle.dump(item, spool)
        if earlier.ended:
            next(self._items, None)
        if self.reading[:2] != earlier[:2]:
            spool.close()
            return None
        return chain(_unspooled(spool, earlier.items - answered), self._items)


def _unspooled(spool: IO[bytes], count: int) -> Iterator[Any]:
    with spool:
        spool.seek(0)
        for _ in range(count):
            yield pickle.load(spool)
