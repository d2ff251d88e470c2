"""The operations that search or reason. Each adds words, and layers to draw, to the library's result."""

from itertools import accumulate

from ..core.deadline import Deadline
from ..core.puzzle import CluePuzzle
from ..core.results import Check
from ..core.scene import Highlights, marks_in
from ..core.values import Record, thaw
from ..draw import frames
from ..engine.reasoning.walk import LABELS
from ..engine.ruled import broken_by
from ..operations.audit import Change, audit
from ..operations.audit_words import repair_in_words
from ..operations.check import check
from ..operations.explain import explain, hint
from ..operations.solve import solve
from ..rules.base import Optimisation, genre_of
from ..rules.genre import declared
from . import verdicts
from .canvas import Canvas, whole
from .drafts import draft_canvas
from .inputs import puzzle_in
from .marking import unseen_marks


def check_play(body: Record, deadline: Deadline) -> Record:
    puzzle = puzzle_in(body)
    if isinstance(genre := genre_of(puzzle), Optimisation):
        status, title, text = genre.judge(puzzle, body.get("flips"), deadline)
        return {"status": status, "title": title, "text": text}
    puzzle = _deduced(body, "check")
    # Asked after every move, this must not cost a search.
    if body.get("if_finished") and broken_by(
        puzzle, declared(puzzle, "check").answer.finished(puzzle, puzzle.position)
    ):
        return {"status": "unfinished", "broken": []}
    return _checked(puzzle, check(puzzle, {"marks": puzzle.marks}, deadline), deadline)


def _checked(puzzle: CluePuzzle, found: Check, deadline: Deadline) -> Record:
    genre, canvas, layer = declared(puzzle, "check"), Canvas(puzzle), ""
    wrong = frames.slot_values(puzzle, found.mistakes)
    # What the player drew in one go is one mistake, however many marks it takes.
    pieces, loose = [], dict(wrong)
    for cells in genre.answer.pieces(puzzle):
        edges = [edge for cell in cells for edge in puzzle.board.cell_edges[cell]]
        if own := wrong.keys() & (edges if puzzle.slots.kind == "edge" else cells):
            pieces.append(cells)
            loose = {slot: value for slot, value in loose.items() if slot not in own}
    if wrong:
        layer = canvas.layer(Highlights(wrong=loose), " ".join(found.violations[:3]), pieces)
    elif found.status == "solved" and (result := solve(puzzle, deadline)).status == "unique":
        layer = whole(genre.scene(puzzle, result.solution))
    broken = [each.text for each in found.broken]
    return {
        **found.to_dict(),
        **verdicts.of_check(found, len(loose), len(pieces), genre.answer.piece),
        "wrong": list(wrong.items()),
        "layer": layer,
        "broken": broken,
        "dots": canvas.layer(Highlights(), " ".join(broken[:3])),
    }


def solve_puzzle(body: Record, deadline: Deadline) -> Record:
    return solve(puzzle_in(body), deadline).to_dict()


def _deduced(body: Record, operation: str) -> CluePuzzle:
    puzzle = puzzle_in(body)
    return declared(puzzle, operation).own(puzzle)


def give_hint(body: Record, deadline: Deadline) -> Record:
    """Without a step to take, the answer is that of a check."""
    puzzle = _deduced(body, "hint")
    found, answer = hint(puzzle, deadline), declared(puzzle, "hint").answer
    unseen = unseen_marks(puzzle, (canvas := Canvas(puzzle)).scene)
    if found.step and unseen.keys() >= frames.slot_values(puzzle, found.step.marks).keys():
        # A step that makes only such marks would seem to change nothing.
        known = {**unseen, **marks_in(puzzle.position)}
        found = hint(puzzle.replace(marks=[puzzle.slots.mark(*mark) for mark in known.items()]), deadline)
    if found.safest is not None:
        spot = [puzzle.board.cell_index(found.safest)]
        layer = canvas.layer(Highlights(focus=spot, cited=spot))
        return found.to_dict() | verdicts.NO_FORCED_MOVE | {"layers": [layer] * 3}
    if found.status == "multiple":
        return found.to_dict() | verdicts.NO_FORCED_MOVE
    if found.step is None:
        return check_play(body, deadline)
    lit = frames.step_highlights(puzzle, found.step)
    beside = puzzle.slots.places.cells(next(iter(lit.new)) // puzzle.slots.width)[0]
    where = Highlights(focus=lit.focus or (lit.cited if 0 < len(lit.cited) <= 3 else [beside]))
    stages = where, where._replace(cited=lit.cited, cited_elsewhere=lit.cited_elsewhere), lit
    said = accumulate(f"{words} " for words in found.stages)
    marks = list(lit.new.items())
    free = [mark for mark in marks if mark[0] not in unseen]
    # A tile is laid by joining its cells, and then shows its own borders.
    laid = 0 if canvas.scene.grouping == "tiles" else 1 if answer.crosses_are_notes else None
    placed = [mark for mark in free if mark[1] == laid]
    return found.to_dict() | {
        "label": LABELS[found.step.level],
        "layers": [canvas.layer(shown, words) for shown, words in zip(stages, said, strict=True)],
        "marks": marks,
        "awaited": placed or free,
    }


def walk_through(body: Record, deadline: Deadline) -> Record:
    puzzle = _deduced(body, "explain")
    found, canvas = explain(puzzle, timeout=deadline), Canvas(puzzle)

    def shown(frame: frames.Frame) -> Record:
        deadline.check()
        return {
            "heading": frame.heading,
            "text": frame.text,
            "technique": frame.technique,
            "label": LABELS.get(frame.level or 0),
            "marks": list(frame.marks.items()),
            "layer": canvas.layer(frame.highlights, frame.text),
            "chain": list(map(shown, frame.subframes)),
        }

    # The page can play through easy steps by itself, so they are not grouped.
    steps = (
        step for frame in frames.frames(found) for step in (frame.subframes if frame.is_run else [frame])
    )
    told = list(map(shown, steps))
    if found.status == "mistake":
        checked = check_play(body, deadline)
        told[-1] |= {"text": f"Mistake: take back {checked['title']} first.", "layer": checked["layer"]}
    return {"status": found.status, "frames": told}


def audit_draft(body: Record, deadline: Deadline) -> Record:
    found = audit(puzzle_in(body), deadline)
    puzzle, lit, verdict = found.puzzle, found.scene().highlights, verdicts.of_audit(found)
    canvas, genre = draft_canvas(puzzle), declared(puzzle, "audit")
    if found.status == "none" and genre.unfinished and (reason := genre.unfinished(puzzle, list(lit.focus))):
        lit = lit._replace(
            clashing=(),
            clashing_elsewhere=(),
            focus=[cell for cell in lit.focus if puzzle.cell_clues[cell] is not None],
        )
        verdict = verdicts.of_unfinished(reason, len(lit.focus))
    return {
        **found.to_dict(),
        **verdict,
        "notes": genre.notes(puzzle),
        "changes": [
            (puzzle.board.cell_index(change.cell), thaw(change.clue))
            for change in found.repair
            if isinstance(change, Change)
        ],
        "repaired": repaired.to_dict() if (repaired := found.repaired) else None,
        "repair_words": repair_in_words(found),
        "layer": canvas.layer(lit._replace(cited=(), cited_elsewhere=())),
        "rings": canvas.layer(Highlights(cited=lit.cited, cited_elsewhere=lit.cited_elsewhere)),
    }
