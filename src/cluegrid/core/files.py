"""Writing files so that a failure loses nothing."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import IO

from .errors import PuzzleError

_STREAM_NAMES = re.compile(r"/dev/(stdout|stderr|fd/\d+)|/proc/self/fd/\d+")
_DRAFT = re.compile(r"\.(.+)\.[0-9a-f]{8}\.tmp")
_ABANDONED_SECONDS = 60
"""A live draft has no lock just after it is made and just before it is renamed, so age counts too."""


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """A file to write, which takes the place of `path` only if the block ends well."""
    try:
        with Path(path).open("ab") if is_stream(path) else _draft_of(Path(path).resolve()) as file:
            yield file
    except (BrokenPipeError, TimeoutError):
        raise
    except OSError as error:
        raise PuzzleError(
            f"cannot write {os.fspath(path)}: {(error.strerror or str(error)).lower()}"
        ) from None


def is_stream(path: str | os.PathLike[str]) -> bool:
    """A device, a pipe, or a file that the shell has opened: each must stay what it is."""
    named = Path(path)
    return bool(_STREAM_NAMES.fullmatch(str(named))) or (named.exists() and not named.is_file())


def claim(file: IO[bytes]) -> bool:
    """Lock a file until it is closed or this process dies. False if another has it locked."""
    import portalocker

    try:
        portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
    except portalocker.AlreadyLocked:
        return False
    except portalocker.LockException:
        pass  # This file system has no locks.
    return True


@contextmanager
def _draft_of(target: Path) -> Iterator[IO[bytes]]:
    stem = target.name[:100]
    for old in _drafts_in(target.parent).pop(stem, ()):
        _remove_if_abandoned(old)
    draft = target.with_name(f".{stem}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            claim(file)
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@lru_cache
def _drafts_in(folder: Path) -> dict[str, list[Path]]:
    """By the file that each is for. A folder is listed once, however many files are written to it."""
    drafts: dict[str, list[Path]] = {}
    with suppress(OSError):
        for found in filter(None, map(_DRAFT.fullmatch, os.listdir(folder))):  # noqa: PTH208
            drafts.setdefault(found[1], []).append(folder / found[0])
    return drafts


def _remove_if_abandoned(draft: Path) -> None:
    """A writer that was killed no longer holds its lock."""
    with suppress(OSError):
        if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
            with draft.open("r+b") as file:
                is_abandoned = claim(file)
            if is_abandoned:
                draft.unlink()
