"""audit."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import click

from ..core.board import Key
from ..core.errors import OutOfTime
from ..core.files import replacing
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.values import Record, in_words, plural
from ..engine.reasoning.steps import Cite
from ..formats import dumps
from ..formats.parts import in_pieces
from ..operations import audit as auditing
from ..operations.audit import Audit, cite_of
from ..operations.audit_words import (
    ambiguous_amount,
    conflict_noun,
    has_clues,
    repair_in_words,
    spare_in_words,
)
from ..rules import Cages, Quantities, Quantity, Regions
from ..rules.auditing.editors import editors_of
from ..rules.genre import declared
from . import batch, options
from .overtime import sooner, spared
from .reports import Exit, Report, bullets, heading, json_line, paragraphs

_MOST_NAMED = 12
_NAMING_SECONDS_A_CELL = 3e-6


@click.command()
@options.puzzles
@options.genre
@options.as_json
@options.timeout
@options.plan("Or also draw the findings, to an .svg, .png or .pdf file.")
@options.if_given(
    "--repair-to",
    metavar="FILE",
    help="Write the repaired draft: as .json, as .csv, or else as a typed grid.",
)
def audit(
    sources: tuple[str, ...],
    genre: str | None,
    as_json: bool,
    timeout: float | None,
    plan: options.Plan,
    repair_to: str | None = None,
) -> None:
    """Report on drafts: spare clues, ambiguity, clashes, and a repair."""
    write = None
    if plan.picture is not None:
        from .picture_files import PictureFiles

        write = PictureFiles(plan.picture).write
    job = partial(_audit, timeout, as_json, write, repair_to)
    batch.run(
        job,
        sources,
        genre,
        as_json,
        plan=plan,
        judge=_judge,
        unanswered=auditing.nothing_proved(),
        alone="--repair-to" * (repair_to is not None),
    )


def _audit(
    timeout: float | None,
    as_json: bool,
    write: Callable[[Puzzle, Audit], str] | None,
    repair_to: str | None,
    puzzle: Puzzle,
) -> Report:
    # An audit may use all the time that it is given, and naming what it found needs some too.
    found = auditing.audit(puzzle, sooner(timeout, _NAMING_SECONDS_A_CELL * puzzle.board.cell_count))
    with spared():
        record = found.to_dict()
        text = json_line(record) if as_json else paragraphs(heading(puzzle), *_sentences(found))
        report = _judge(record)._replace(text=text)
        if repair_to is not None:
            report = report._replace(notes=(_write_repaired(found, repair_to),))
    try:
        return report._replace(notes=(*report.notes, write(puzzle, found))) if write else report
    except OutOfTime:
        late = f"Out of time: no picture was written for {heading(puzzle)}"
        return report._replace(exit=Exit.OUT_OF_TIME, notes=(*report.notes, late))


def _write_repaired(found: Audit, path: str) -> str:
    if found.repaired is None:
        why = "the draft needs no repair" if found.status == "unique" else "no repair was found"
        return f"Nothing was written to {path}: {why}."
    suffix = path.lower().rpartition(".")[2]
    text = dumps(found.repaired, suffix if suffix in ("json", "jsonl", "csv") else "grid")
    with replacing(path) as file:
        file.write(f"{text}\n".encode(errors="replace"))
    return f"Wrote the repaired draft to {path}"


def _judge(record: Record) -> Report:
    status = record["status"]
    exit = Exit.OUT_OF_TIME if record.get("unknown") else Exit.ANSWERED if status == "unique" else Exit.NO
    return Report("", exit, status=status)


def _sentences(found: Audit) -> Iterator[str]:
    if found.status == "timeout":
        yield "Out of time: nothing is proved."
        return
    yield from {"unique": _unique, "multiple": _ambiguous, "none": _impossible}[found.status](found)
    if found.status != "unique":
        yield from _split_groups(found.puzzle)
    if found.repair:
        yield f"To make it unique, make {plural(len(found.repair), 'change')}:"
        yield bullets(repair_in_words(found))
    elif found.status != "unique" and "repair" not in found.unknown:
        yield "No change of clues was found that makes it unique."
        other = ", or other regions" * ("regions" in found.puzzle.layers)
        for layer in declared(found.puzzle, "audit").layers:
            if _is_amount(layer, found.puzzle):
                yield f"Try another {'number of ' * layer.key.endswith('s')}{layer.key}{other}."
    if found.unknown:
        yield f"Not finished within the limits of time and size: {in_words(found.unknown)}."


def _split_groups(puzzle: CluePuzzle) -> Iterator[str]:
    for layer in declared(puzzle, "audit").layers:
        for cells, _ in layer.entries(puzzle) if isinstance(layer, Regions | Cages) else ():
            if apart := in_pieces(cells, puzzle.board):
                yield f"A {layer.key.removesuffix('s')} {apart}."


def _is_amount(layer: object, puzzle: CluePuzzle) -> bool:
    """Whether it says how much to place."""
    is_fleet = isinstance(layer, Quantities) and layer.look == "ships"
    return is_fleet or (isinstance(layer, Quantity) and layer.of(puzzle) is not None)


def _unique(found: Audit) -> Iterator[str]:
    yield f"Unique: level {found.level} ({found.label}), score {found.score}." if found.level else "Unique."
    if found.redundant:
        spare = _named(found.puzzle, found.redundant)
        yield f"{spare_in_words(found)}: {spare}."
    elif "redundant" not in found.unknown and has_clues(found):
        yield "Every clue is needed."


def _ambiguous(found: Audit) -> Iterator[str]:
    name = found.puzzle.slots.places.name
    if names := [name(place).removeprefix("the link from ") for place in found.ambiguous_places]:
        yield f"Not unique: solutions disagree on {ambiguous_amount(found)}: {in_words(names)}."
    else:
        yield "Not unique."


def _impossible(found: Audit) -> Iterator[str]:
    yield f"No solution: {found.reason}." if found.reason else "No solution."
    if found.unfitted and not (found.reason or "").endswith(unfitted := _unfitted(found)):
        yield f"No {declared(found.puzzle, 'audit').answer.piece or 'area'} can cover {unfitted}."
    noun = conflict_noun(found)
    if len(found.conflict) == 1 and found.conflict[0] not in found.unfitted:
        yield f"One {noun} cannot hold: {_named(found.puzzle, found.conflict)}."
    elif len(found.conflict) > 1:
        yield f"{len(found.conflict):,} {noun}s cannot all hold: {_named(found.puzzle, found.conflict)}."


def _unfitted(found: Audit) -> str:
    board = found.puzzle.board
    if "clues" in found.puzzle.layers:
        return _named(found.puzzle, found.unfitted)
    return in_words([board.cell_name(board.cell_index(key)) for key in found.unfitted], _MOST_NAMED)


def _named(puzzle: CluePuzzle, clues: Sequence[Key | Cite]) -> str:
    editors = editors_of(puzzle)
    return in_words([editors[cite.layer].name(cite.place) for cite in map(cite_of, clues)], _MOST_NAMED)
