"""--jobs and --scheduler: choosing where a command's work is done."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from ..batches.chunks import Crew, Within
from ..batches.ordered import MAX_JOBS, in_order
from ..batches.supply import ReadAhead, Supply
from ..core import notices
from ..formats import Entry
from ..formats.text import contest_input, is_contest_input
from ..genres import knowing
from ..rules.origins import RulesFile
from .jobs import Job, failure
from .options import Plan, given_rules
from .output import Output
from .overtime import given_timeout, worker_timeout
from .reports import Report, in_colour, worker_colour

if TYPE_CHECKING:
    from ..batches.cluster import Cluster

T = TypeVar("T")
R = TypeVar("R")

_PATIENCE_SECONDS = 0.25
"""How long to wait for the end of the input after one puzzle, before taking it for the first of many."""


def entry_reports(
    output: Output,
    plan: Plan,
    attempt: Callable[[Job, Entry], Report],
    job: Job,
    found: Iterator[Entry],
    as_json: bool,
    *,
    divisible: bool,
    stays: bool,
) -> Iterator[Report]:
    """One puzzle gets all the workers if it can use them. Of many, each gets one."""
    cluster = cluster_of(output, plan)
    try:
        supply = ReadAhead(found)
    except RuntimeError:
        output.show(["Warning: no thread can be started, so the work is done on one core."])
        return map(partial(attempt, job), found)
    if not stays and (divisible if cluster else plan.jobs > 1):
        stays = supply.is_single(_PATIENCE_SECONDS)
    if stays and divisible:
        job = partial(job, jobs=_width(plan, cluster), executor=cluster.executor if cluster else None)
    work, lost = partial(attempt, job), partial(failure, as_json=as_json)
    return map(work, supply) if stays else spread(output, plan, cluster, work, supply, lost)


def cluster_of(output: Output, plan: Plan) -> Cluster | None:
    if plan.scheduler is None:
        return None
    from ..batches.cluster import connected

    cluster = output.stack.enter_context(connected(plan.scheduler))
    if not cluster.threads:
        output.show(["Waiting for the cluster's first worker."])
    return cluster


def spread(
    output: Output,
    plan: Plan,
    cluster: Cluster | None,
    work: Callable[[T], Report],
    supply: Supply[T],
    lost: Callable[[T, Exception], Report],
) -> Iterator[Report]:
    """Each item's report, in order. The workers last as long as the output is open."""

    def on_error(item: T, error: Exception) -> Report:
        if not isinstance(error, ChildProcessError):
            raise error
        return lost(item, error)

    away = for_workers(work)
    crew: Crew | None = None
    if cluster:
        from ..batches.executors import Borrowed

        crew = Borrowed(away, cluster.executor, _width(plan, cluster), cluster.crashes)
    elif plan.jobs > 1:
        from ..batches.processes import Processes

        # A fork would inherit the lock on the results file, and any lock that the reading thread holds.
        crew = Processes(away, plan.jobs, afresh=True)
    return output.stack.enter_context(closing(in_order(work, supply, crew, on_error)))


def for_workers(work: Callable[[T], R]) -> Callable[[T], R]:
    """The work, with all that the command line says of how to do it."""
    return Within(partial(_as_if_here, in_colour(), is_contest_input(), given_timeout(), given_rules()), work)


def _width(plan: Plan, cluster: Cluster | None) -> int:
    return min(max(plan.jobs, cluster.threads if cluster else 1), MAX_JOBS)


@contextmanager
def _as_if_here(
    colour: bool, contest: bool, timeout: float | None, rules: tuple[RulesFile, ...]
) -> Iterator[None]:
    """Runs in a worker, which cannot see for itself what the command's own process can."""
    notices.install()
    colour_token, timeout_token = worker_colour.set(colour), worker_timeout.set(timeout)
    try:
        with contest_input(contest), knowing(rules):
            yield
    finally:
        worker_colour.reset(colour_token)
        worker_timeout.reset(timeout_token)
