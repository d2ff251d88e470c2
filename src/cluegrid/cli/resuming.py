"""-o FILE.jsonl and --resume: saying what job a command line is."""

import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from .. import __version__
from ..batches.inputs import digest_of, file_digest
from ..batches.journal import Journal
from ..core.errors import PuzzleError, quoted
from ..core.values import Record, in_words, plural, thaw
from ..formats import Entry, entries
from .jobs import Judge
from .options import Plan, given_rules
from .output import Output

_NOT_OPTIONS_OF_THE_JOB = {*Plan._fields, "as_json", "sources"}


def open_journal(output: Output, plan: Plan, inputs: object, drawn: Record) -> Journal:
    """The results file of the running command. The repr of `inputs` must tell them from any others."""
    context = click.get_current_context()
    options = {
        parameter.opts[0]: context.params[parameter.name]
        for parameter in context.command.params
        if parameter.name in context.params and parameter.name not in _NOT_OPTIONS_OF_THE_JOB
    }
    options = {name: None if value == () else value for name, value in options.items()}
    if rules := given_rules():
        options["--rules"] = sorted(file.digest() for file in rules)
    job = {"command": context.command.name, **options, "input": digest_of(inputs)}
    if sources := context.params.get("sources"):
        job["sources"] = in_words(list(map(_named, sources)), 5)
    assert plan.results is not None
    journal = Journal(plan.results, job, drawn, resume=plan.resume, force=plan.force)
    output.journal = output.stack.enter_context(journal)
    if journal.begun_by != __version__:
        begun = f"{plan.results} was begun by cluegrid {journal.begun_by}, and this is {__version__}"
        output.show([f"Warning: {begun}: the lines to come may differ from what that version would write."])
    return journal


def unanswered(
    output: Output, plan: Plan, sources: Sequence[str], found: Iterator[Entry], judge: Judge
) -> Iterator[Entry]:
    for source in sources if plan.force else ():
        # A mistyped name must not cost the results that --force would overwrite.
        if source != "-" and not os.path.exists(source) and (entry := next(entries(source))).problem:  # noqa: PTH110
            raise entry.error(entry.problem)
    journal = open_journal(output, plan, [(source, file_digest(source)) for source in sources], {})
    for source in sources:
        if _is_same_file(source, str(plan.results)):
            raise PuzzleError(f"{plan.results} cannot be both read and written")
    doubtful = journal.replay(partial(output.recall, judge), _is_telling)
    rest = journal.unanswered(found, _answers)
    if doubtful:
        why = "nothing shows which puzzles they answer"
        output.show(
            [f"Warning: the last {plural(doubtful, 'line')} of {plan.results} will be done again: {why}."]
        )
    return rest


def _named(source: str) -> str:
    return source if os.path.isfile(source) else quoted(source)  # noqa: PTH113


def _is_telling(record: Record) -> bool:
    return record.get("id") is not None or record.get("solution") is not None


def _answers(record: Record, entry: Entry) -> bool:
    """Whether a line can be this puzzle's result, as far as its id and its solution show."""
    from ..operations.check import check

    if record.get("status") in ("error", "timeout"):
        return record.get("id") in (None, entry.id)
    with warnings.catch_warnings(action="ignore"):
        try:
            puzzle = entry.load()
        except PuzzleError:  # The release that wrote the line may have read what this one refuses.
            return bool(record.get("id") == entry.id)
    try:
        fits = record.get("solution") is None or check(puzzle, record["solution"]).status == "solved"
    except PuzzleError:
        return False
    return fits and record.get("id") == thaw(puzzle.id)


def _is_same_file(source: str, results: str) -> bool:
    with suppress(OSError, ValueError):
        read = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
        return os.path.samestat(read, Path(results).stat())
    return False
