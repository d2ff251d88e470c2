"""hint, explain and grade."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import fill

import click

from ..core.deadline import Deadline
from ..core.errors import OutOfTime
from ..core.files import replacing
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.values import Record, plural
from ..draw import frames
from ..engine.reasoning.walk import LABELS
from ..operations import explain as explaining
from ..operations import grade as grading
from ..operations.check import check
from ..operations.explain import Explanation, Hint
from ..operations.subjects import places_in
from . import batch, options
from .checking import verdict
from .reports import Exit, Report, board, bullets, heading, json_line, paragraphs

_WIDTH = 100
_DEEPEST = 12
"""Cases within more cases than this are indented no further."""
_BRIEF = 4
"""Below level 4, a step with no more links than this may say them all in its own text."""
_SKIPS_LINKS = re.compile(r"by way of|forced move|That leaves \w+ cases")
_NO_MOVE = {
    "solved": "Solved: there is nothing left to do.",
    "multiple": "No move is forced: more than one solution fits these marks.",
    "none": frames.NO_SOLUTION,
}
_assume_unique = click.option(
    "--assume-unique",
    is_flag=True,
    help="Allow steps that rest on there being one solution, if the puzzle is proved to have just one.",
)


def _exit(status: str) -> Exit:
    return Exit.NO if status in ("none", "mistake") else Exit.ANSWERED


def _wrapped(text: str, indent: str = "") -> str:
    return fill(text, _WIDTH, initial_indent=indent, subsequent_indent=f"{indent}  ", break_on_hyphens=False)


def _mistakes(puzzle: Puzzle, deadline: Deadline, count_only: bool = False) -> str:
    """As `check` words them, with the rules they break."""
    return verdict(check(puzzle, {"marks": puzzle.marks}, deadline), count_only, deadline)


@click.command()
@options.puzzles
@options.marks
@options.genre
@options.as_json
@options.timeout
@click.option(
    "--stage",
    type=click.IntRange(1, 3),
    default=3,
    help="How much to say: 1 where to look, 2 also the technique, 3 (the default) also the move.",
)
@click.option(
    "--useful",
    is_flag=True,
    help="Take the obvious crosses as made, and lead to the next line, shaded cell, digit or rectangle.",
)
@_assume_unique
def hint(
    sources: tuple[str, ...],
    genre: str | None,
    as_json: bool,
    timeout: float | None,
    stage: int,
    useful: bool,
    assume_unique: bool,
    marks: str | None = None,
) -> None:
    """Give the easiest next step from a puzzle's marks, or point out a mistake."""
    batch.run(
        partial(_hint, stage, useful, assume_unique, timeout, as_json), sources, genre, as_json, marks=marks
    )


def _hint(
    stage: int, useful: bool, assume_unique: bool, timeout: float | None, as_json: bool, puzzle: Puzzle
) -> Report:
    deadline = Deadline.of(timeout)
    found = explaining.hint(puzzle, deadline, useful=useful, assume_unique=assume_unique)
    if as_json:
        return Report(json_line(found.to_dict()), _exit(found.status))
    if found.status == "mistake":
        text = _mistakes(puzzle, deadline, count_only=stage < 3)
    elif found.step is None:
        offered = zip(("Where", "How", "Guess"), found.stages[:stage], strict=False)
        text = paragraphs(_NO_MOVE[found.status], *(_wrapped(": ".join(each)) for each in offered))
    else:
        text = paragraphs(*_stages(found, stage))
    return Report(paragraphs(heading(puzzle), text), _exit(found.status), status=found.status)


def _stages(found: Hint, stage: int) -> Iterator[str]:
    puzzle = found.puzzle
    assert isinstance(puzzle, CluePuzzle)
    where, how, move = found.stages
    *earlier, last = (part.step for part in explaining.parts_of(found))
    yield _wrapped(f"Where: {where}")
    if stage > 1:
        named = [max(earlier, key=lambda step: step.level), last] if earlier else [last]
        labels = dict.fromkeys(f"{step.technique}: {LABELS[step.level]}" for step in named)
        yield _wrapped(f"How: {how} ({', then '.join(labels)})")
    if stage > 2:
        for number, step in enumerate(earlier):
            yield _told(title := "Then" if number else "First", frames.step_frame(puzzle, title, step))
        yield _told("Move", frame := frames.step_frame(puzzle, "Move", replace(last, text=move)))
        # Crosses that come with a line or a shaded cell would only scatter the arrows.
        new = {slot: value for slot, value in frame.marks.items() if slot < puzzle.slots.count}
        pointed = [slot for slot, value in new.items() if value] or list(new)
        yield board(frames.hint_position(found), pointed=pointed)


def _tells_every_link(frame: frames.Frame) -> bool:
    """Whether a step's summary leaves its links nothing to add."""
    if len(frame.subframes) > _BRIEF or frame.level not in (1, 2, 3) or _SKIPS_LINKS.search(frame.text):
        return False
    return set(places_in(frame.text)).issuperset(places_in(" ".join(link.text for link in frame.subframes)))


def _told(title: str, frame: frames.Frame) -> str:
    """A run a line at a time, or a step with its cases indented."""
    if frame.is_run:
        return paragraphs(f"{title}:", *map(_packed, frame.text.splitlines()))
    lines = [_wrapped(f"{title}: {frame.text}")]
    for link in () if _tells_every_link(frame) else frame.subframes:
        assert link.supposing
        bullet = "" if link.technique == "suppose" else "- "
        lines.append(_wrapped(bullet + link.text, "    " * (1 + min(link.supposing.depth, _DEEPEST))))
    return paragraphs(*lines)


def _packed(stretch: str) -> str:
    """Easy steps, none of which is split between lines if that can be helped."""
    lines: list[str] = []
    for step in re.split("(?<=;) ", stretch):
        if lines and len(lines[-1]) + len(step) < _WIDTH:
            lines[-1] += f" {step}"
        else:
            lines += _wrapped(step, "      " if lines else "  ").splitlines()
    return paragraphs(*lines)


class _Pages:
    """One file for each puzzle of a run: steps.html, then steps-2.html and so on."""

    def __init__(self, path: str) -> None:
        self._first, self._count = Path(path), 0
        if self._first.suffix.lower() not in (".html", ".htm"):
            raise click.UsageError(
                "-o writes a web page or results, so its file name must end in .html or .jsonl"
            )

    def write(self, explanation: Explanation) -> str:
        from ..draw.walkthrough import to_html

        self._count += 1
        path = self._first if self._count == 1 else self._first.with_stem(f"{self._first.stem}-{self._count}")
        with replacing(path) as file:
            file.write(to_html(explanation).encode())
        return f"Wrote {path} ({heading(explanation.puzzle)})"


@click.command()
@options.puzzles
@options.marks
@options.genre
@options.as_json
@options.timeout
@click.option(
    "--max-level", type=click.IntRange(1, 5), default=5, help="Use no harder reasoning; 1 is the basic logic."
)
@click.option("--every-step", is_flag=True, help="Spell out each easy step, where runs of them are grouped.")
@_assume_unique
@options.plan("Or write the steps to an .html page, to click through.")
def explain(
    sources: tuple[str, ...],
    genre: str | None,
    as_json: bool,
    timeout: float | None,
    max_level: int,
    every_step: bool,
    assume_unique: bool,
    plan: options.Plan,
    marks: str | None = None,
) -> None:
    """Solve puzzles as a person would, from their marks, one easiest step at a time."""
    pages = None if plan.picture is None else _Pages(plan.picture)
    job = partial(_explain, max_level, assume_unique, every_step, pages, timeout, as_json)
    batch.run(job, sources, genre, as_json, plan=plan, judge=_judge_explained, marks=marks)


def _judge_explained(record: Record) -> Report:
    return Report("", _exit(record["status"]), status=record["status"])


def _explain(
    max_level: int,
    assume_unique: bool,
    every_step: bool,
    pages: _Pages | None,
    timeout: float | None,
    as_json: bool,
    puzzle: Puzzle,
) -> Report:
    deadline = Deadline.of(timeout)
    found = explaining.explain(puzzle, max_level, deadline, assume_unique=assume_unique)
    notes = (pages.write(found),) if pages else ()
    if as_json:
        text = json_line(found.to_dict())
    elif found.status == "mistake":
        text = paragraphs(heading(puzzle), _mistakes(puzzle, deadline))
    elif pages or found.status == "none":
        text = paragraphs(heading(puzzle), _wrapped(found.caveat), frames.ending(found))
    else:
        end = frames.reached(found)
        stall = _way_on(end, deadline, assume_unique) if found.status == "stuck" else ""
        text = paragraphs(
            heading(puzzle), *_steps(found, every_step), board(end), frames.ending(found), stall
        )
    return Report(text, _exit(found.status), notes, found.status)


def _steps(explanation: Explanation, every_step: bool) -> Iterator[str]:
    if explanation.caveat:
        yield _wrapped(explanation.caveat)
    for frame in frames.step_frames(explanation, grouped=not every_step):
        yield _told(frame.title, frame)


def _way_on(puzzle: Puzzle, deadline: Deadline, assume_unique: bool) -> str:
    """Where a stalled explanation would go on. Running out of time here must not lose its steps."""
    try:
        found = explaining.hint(puzzle, deadline, assume_unique=assume_unique)
    except OutOfTime:
        return ""
    if (step := found.step) is None:
        return ""
    return _wrapped(
        f"The next step is level {step.level} ({step.technique}, {LABELS[step.level]}). {found.stages[0]}"
    )


@click.command()
@options.puzzles
@options.genre
@options.as_json
@options.timeout
@_assume_unique
@options.plan()
def grade(
    sources: tuple[str, ...],
    genre: str | None,
    as_json: bool,
    timeout: float | None,
    assume_unique: bool,
    plan: options.Plan,
) -> None:
    """Say how hard puzzles are, and which techniques they take."""
    job = partial(_grade, assume_unique, timeout, as_json)
    batch.run(job, sources, genre, as_json, plan=plan, judge=_judge_grade)


def _judge_grade(record: Record) -> Report:
    exit = Exit.ANSWERED if record["status"] == "unique" else Exit.NO
    return Report("", exit, status=record["label"] or record["status"])


def _grade(assume_unique: bool, timeout: float | None, as_json: bool, puzzle: Puzzle) -> Report:
    found = grading.grade(puzzle, timeout, assume_unique=assume_unique)
    if found.status == "unique":
        uses = sorted(found.techniques.items(), key=lambda use: -use[1])
        words = paragraphs(
            f"Level {found.level} ({found.label}), score {found.score:.3f}.",
            bullets(f"{name}: {plural(count, 'step')}" for name, count in uses),
        )
    else:
        words = (
            frames.NO_SOLUTION
            if found.status == "none"
            else "Not unique: only a puzzle with one solution has a grade."
        )
    record = found.to_dict()
    return _judge_grade(record)._replace(
        text=json_line(record) if as_json else paragraphs(heading(puzzle), words)
    )
