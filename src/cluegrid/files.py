"""Writing files so that a failure loses nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from .errors import PuzzleError


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """A file to write, which takes the place of `path` only if the block ends well."""
    target = Path(path).resolve()
    try:
        if target.exists() and not target.is_file():  # A device or a pipe must stay what it is.
            with target.open("wb") as stream:
                yield stream
            return
        draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (BrokenPipeError, TimeoutError):
        raise
    except OSError as error:
        raise PuzzleError(
            f"cannot write {os.fspath(path)}: {(error.strerror or str(error)).lower()}"
        ) from None
