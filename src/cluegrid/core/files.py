"""Writing files so that a failure loses nothing."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from .errors import PuzzleError

_STREAM_NAMES = re.compile(r"/dev/(stdout|stderr|fd/\d+)|/proc/self/fd/\d+")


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
    prefix = f".{target.name[:100]}."
    _remove_abandoned(target.parent, prefix)
    draft = target.with_name(f"{prefix}{os.urandom(4).hex()}.tmp")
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


def _remove_abandoned(folder: Path, prefix: str) -> None:
    """The drafts of writers that were killed, which no longer hold their locks."""
    is_draft = re.compile(rf"{re.escape(prefix)}[0-9a-f]{{8}}\.tmp").fullmatch
    with suppress(OSError):
        for name in filter(is_draft, os.listdir(folder)):  # noqa: PTH208
            with (folder / name).open("r+b") as file:
                is_abandoned = claim(file)
            if is_abandoned:
                (folder / name).unlink()
