"""Hints and explanations, with the layers that show them."""

from itertools import accumulate

from ..core.deadline import Deadline
from ..core.errors import PuzzleError, quoted
from ..core.puzzle import CluePuzzle
from ..core.scene import Highlights, Marks, marks_in
from ..core.values import Record
from ..draw import frames
from ..engine.reasoning.steps import Step
from ..engine.reasoning.walk import LABELS
from ..operations.explain import Hint, explain, hint, parts_of
from ..operations.subjects import first_cell
from ..operations.useful.writing import Writing
from ..rules.genre import declared
from . import verdicts
from .canvas import Canvas
from .judging import check_play, deduced
from .marking import unseen_marks
from .slides import Slides


def _is_set(body: Record, key: str) -> bool:
    if not isinstance(given := body.get(key, False), bool):
        raise PuzzleError(f'"{key}" must be true or false, not {quoted(given)}')
    return given


def give_hint(body: Record, deadline: Deadline) -> Record:
    """Without a step to take or a guess to offer, the answer is that of a check."""
    puzzle = deduced(body, "hint")
    found = hint(puzzle, deadline, useful=(useful := _is_set(body, "useful")))
    unseen = unseen_marks(puzzle, (canvas := Canvas(puzzle)).scene)
    if found.step and not useful and unseen.keys() >= frames.slot_values(puzzle, found.step.marks).keys():
        # A step that makes only such marks would seem to change nothing.
        known = {**unseen, **marks_in(puzzle.coloured_position)}
        found = hint(puzzle.replace(marks=[puzzle.slots.mark(*mark) for mark in known.items()]), deadline)
    if found.step is None and found.safest is not None:
        layer = canvas.layer(frames.hint_scene(found).highlights)
        return found.to_dict() | verdicts.NO_FORCED_MOVE | {"layers": [layer] * 3}
    if found.status == "multiple":
        return found.to_dict() | verdicts.NO_FORCED_MOVE
    if found.step is None:
        return check_play(body, deadline)

    slides = Slides(canvas, deadline, _is_set(body, "compact"))
    told, parts, made = list[frames.Frame](), list[Record](), dict[int, int]()
    for number, part in enumerate(parts_of(found), 1):
        made |= frames.slot_values(puzzle, part.assumed)
        told.append(frame := frames.step_frame(puzzle, f"Step {number}", part.step))
        parts.append(slides.of(frame) | {"under": _faint(canvas, made)})
        made |= frame.marks
    hardest = max(range(len(told) - 1), key=lambda index: told[index].level or 0, default=0)
    places = [_where(puzzle, parts_of(found)[at].step, told[at].highlights) for at in (0, hardest, -1)]
    where = Highlights(focus=list(dict.fromkeys(cell for each in places for cell in each.focus)))
    cited = where._replace(
        cited=sorted({cell for each in places for cell in each.cited}),
        cited_elsewhere=tuple(dict.fromkeys(cite for each in places for cite in each.cited_elsewhere)),
    )
    stages = zip(
        (where, cited, told[-1].highlights), accumulate(f"{it} " for it in found.stages), strict=True
    )
    unders = "", parts[0]["under"], parts[-1]["under"]
    return found.to_dict() | {
        "label": LABELS[found.step.level],
        "layers": [under + canvas.layer(*stage) for under, stage in zip(unders, stages, strict=True)],
        "marks": list({slot: value for frame in told for slot, value in frame.marks.items()}.items()),
        "awaited": _written(puzzle, found) if useful else _awaited(puzzle, found.step, canvas, unseen),
        "parts": parts,
        "pieces": slides.pieces,
    }


def _where(puzzle: CluePuzzle, step: Step, lit: Highlights) -> Highlights:
    """Without the step's marks, but with somewhere to look."""
    focus = lit.focus or (lit.cited if 0 < len(lit.cited) <= 3 else [first_cell(puzzle, step)])
    return Highlights(focus, lit.cited, cited_elsewhere=lit.cited_elsewhere)


def _faint(canvas: Canvas, marks: Marks) -> str:
    """Marks that a hint leans on, and that the player has not made."""
    drawn = canvas.layer(Highlights(new=marks)) if marks else ""
    return drawn and f'<g class="assumed">{drawn}</g>'


def _written(puzzle: CluePuzzle, found: Hint) -> list[tuple[int, int]]:
    """The marks that end a useful hint, once the player has made them."""
    marks = list(map(puzzle.slots.literal_of, parts_of(found)[-1].step.marks))
    return [divmod(mark, 2) for mark in Writing(puzzle).written(marks, frames.hint_position(found).position)]


def _awaited(puzzle: CluePuzzle, step: Step, canvas: Canvas, unseen: Marks) -> list[tuple[int, int]]:
    """The marks that end any other hint."""
    free = [mark for mark in frames.slot_values(puzzle, step.marks).items() if mark[0] not in unseen]
    # A tile is laid by joining its cells, and then shows its own borders.
    are_notes = declared(puzzle, "hint").answer.crosses_are_notes
    laid = 0 if canvas.scene.grouping == "tiles" else 1 if are_notes else None
    return [mark for mark in free if mark[1] == laid] or free


def walk_through(body: Record, deadline: Deadline) -> Record:
    puzzle = deduced(body, "explain")
    slides = Slides(Canvas(puzzle), deadline, _is_set(body, "compact"))
    found = explain(puzzle, timeout=deadline)
    # The page can play through easy steps by itself, so they are not grouped.
    told = list(map(slides.of, frames.frames(found, grouped=False)))
    if found.status == "mistake":
        checked = check_play(body, deadline)
        text = checked["text"] or f"take back {checked['title']} first."
        told[-1] |= {"text": f"Mistake: {text[0].lower()}{text[1:]}", "layer": checked["layer"]}
    return {"status": found.status, "frames": told, "pieces": slides.pieces}
