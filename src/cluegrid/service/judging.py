"""The operations that search or reason. Each adds words, and layers to draw, to the library's result."""

from ..core.deadline import Deadline
from ..core.puzzle import CluePuzzle
from ..core.results import Check
from ..core.scene import Highlights
from ..core.values import Record, thaw
from ..draw import frames
from ..engine.ruled import broken_by
from ..operations.audit import Change, audit
from ..operations.audit_words import repair_in_words
from ..operations.check import check
from ..operations.solve import solve
from ..rules.base import Optimisation, genre_of
from ..rules.genre import declared
from . import verdicts
from .canvas import Canvas, whole
from .drafts import draft_canvas
from .inputs import puzzle_in


def check_play(body: Record, deadline: Deadline) -> Record:
    puzzle = puzzle_in(body)
    if isinstance(genre := genre_of(puzzle), Optimisation):
        status, title, text = genre.judge(puzzle, body.get("flips"), deadline)
        return {"status": status, "title": title, "text": text}
    puzzle = deduced(body, "check")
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
    picture = list[str]()
    if wrong:
        layer = canvas.layer(Highlights(wrong=loose), " ".join(found.violations[:3]), pieces)
    elif found.status == "solved" and (result := solve(puzzle, deadline)).status == "unique":
        layer = whole(genre.scene(puzzle, result.solution))
        picture = puzzle._picture_caption(result.solution)
    broken = [each.text for each in found.broken]
    return {
        **found.to_dict(),
        **verdicts.of_check(found, len(loose), len(pieces), genre.answer.piece, picture),
        "wrong": list(wrong.items()),
        "layer": layer,
        "broken": broken,
        "dots": canvas.layer(Highlights(), " ".join(broken[:3])),
    }


def solve_puzzle(body: Record, deadline: Deadline) -> Record:
    return solve(puzzle_in(body), deadline).to_dict()


def deduced(body: Record, operation: str) -> CluePuzzle:
    puzzle = puzzle_in(body)
    return declared(puzzle, operation).own(puzzle)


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
