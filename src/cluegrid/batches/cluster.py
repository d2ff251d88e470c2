"""A Dask cluster, as an executor."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from ..core.errors import PuzzleError, quoted
from ..core.extras import needing

with needing("dask", "running on a cluster"):
    import distributed
    from distributed.client import ClosedClientError
    from distributed.comm.core import CommClosedError

_CONNECT_SECONDS = 5


class Cluster(NamedTuple):
    executor: Executor
    threads: int
    """Of all its workers, at the time of connecting."""
    crashes: tuple[type[Exception], ...] = (distributed.KilledWorker,)


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    """For the command line: it silences the log, where Dask puts tracebacks of what is raised here."""
    logging.disable()
    try:
        with closing(_client(address)) as client:
            yield Cluster(client.get_executor(pure=False), sum(client.nthreads().values()))
    except (CancelledError, ClosedClientError, CommClosedError):
        raise PuzzleError(f"lost the Dask scheduler at {quoted(address)}") from None
    except (distributed.KilledWorker, RuntimeError, ModuleNotFoundError) as error:
        raise PuzzleError(f"the Dask cluster failed (is cluegrid installed all over it?): {error}") from None
    finally:
        logging.disable(logging.NOTSET)


def _client(address: str) -> Any:
    connect: Any = distributed.Client
    try:
        if not address.strip():  # Dask would take that as a wish for a cluster of its own.
            raise ValueError("the address is empty")
        return connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise PuzzleError(f"cannot reach a Dask scheduler at {quoted(address)}: {error}") from None
