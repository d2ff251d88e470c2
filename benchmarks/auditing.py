"""Audit corpus puzzles of about 20x20: as published, made ambiguous, and made impossible.

Then audit generated puzzles of two sizes, to see how the cost grows. Last come the genres that are audited
by their layers; name some after the number of drafts to run those alone.

    python benchmarks/auditing.py [DRAFTS [GENRE...]]
"""

import json
import random
import statistics
import sys
import time

from harness import SHARED, cpu_ms, records, table

from cluegrid import Deadline, from_dict, generate, solve
from cluegrid.engine.auditing.draft import changed
from cluegrid.engine.reasoning.steps import Cite
from cluegrid.operations.audit import audit
from cluegrid.rules.auditing import variations

TIMEOUT = 3


class CpuDeadline(Deadline):
    """So that the figures do not depend on what else the machine is doing."""

    def __init__(self, seconds):
        super().__init__()
        self._cpu_end = time.process_time() + seconds

    @property
    def expired(self):
        return time.process_time() >= self._cpu_end


def loosened(rng, puzzle):
    """A tenth of the clues removed. In Shikaku, which needs them all, a third become ?."""
    cells = [cell for cell, _ in puzzle.numbered_cells()]
    share, blank = (3, "?") if puzzle.genre == "shikaku" else (10, None)
    return changed(puzzle, dict.fromkeys(rng.sample(cells, len(cells) // share), blank))


def falsified(rng, puzzle):
    cell, clue = rng.choice(puzzle.numbered_cells())
    return changed(puzzle, {cell: clue - 1 if clue > 1 else clue + 1})


def nearly_blank(rng, puzzle):
    cells = [cell for cell, _ in puzzle.numbered_cells()]
    blank = "?" if puzzle.genre == "shikaku" else None
    return changed(puzzle, dict.fromkeys(rng.sample(cells, len(cells) - 5), blank))


KINDS = {
    "unique": (lambda rng, puzzle: puzzle, "unique"),
    "ambiguous": (loosened, "multiple"),
    "five clues": (nearly_blank, "multiple"),
    "impossible": (falsified, "none"),
}


def main(most):
    rng, rows = random.Random(0), []
    for genre in ("fillapix", "shikaku", "slitherlink"):
        puzzles = [from_dict(each) for each in records(genre) if each["expected"]["status"] == "unique"]
        puzzles = [puzzle for puzzle in puzzles if 340 <= puzzle.board.cell_count <= 460]
        puzzles = rng.sample(puzzles, min(most, len(puzzles)))
        for kind, (spoil, status) in KINDS.items():
            drafts = [spoil(rng, puzzle) for puzzle in puzzles]
            drafts = [
                draft for draft in drafts if solve(draft, CpuDeadline(TIMEOUT)).status in (status, "timeout")
            ]
            times, audits = zip(
                *(cpu_ms(audit, draft, CpuDeadline(TIMEOUT)) for draft in drafts), strict=True
            )
            changes = statistics.median(len(each.repair) for each in audits)
            cut_short = sum(bool(each.unknown) for each in audits)
            speed = f"{statistics.median(times):.0f}", f"{max(times):.0f}"
            rows.append([genre, kind, len(drafts), *speed, f"{changes:g}", cut_short])
    table(["Genre", "Draft", "Drafts", "Median ms", "Worst ms", "Median changes", "Cut short"], rows)


def growth(seeds=range(1, 4)):
    """A 95x95 has ten times the cells of a 30x30."""
    rows = []
    for genre in ("fillapix", "slitherlink"):
        audit(generate(genre, 5, seed=0))  # So that imports are not counted.
        small, large = (
            statistics.fmean(cpu_ms(audit, generate(genre, side, 2, seed))[0] for seed in seeds)
            for side in (30, 95)
        )
        rows.append([genre, f"{small:.0f}", f"{large:.0f}", f"{large / small:.1f}"])
    table(["Generated at level 2", "30x30, mean ms", "95x95, mean ms", "Ratio"], rows)


LAYERED = (
    "akari",
    "hashi",
    "kakuro",
    "masyu",
    "nonogram",
    "nurikabe",
    "starbattle",
    "sudoku",
    "jigsaw",
    "killer",
)


def form_of(record):
    if record["genre"] != "sudoku":
        return record["genre"]
    return "killer" if "cages" in record else "jigsaw" if "regions" in record else "sudoku"


def slipped(rng, draft):
    """One clue is off by one or has the other colour, or one cell is in the next region."""
    if not (clues := draft.clues({})):
        cells = range(draft.puzzle.board.cell_count)
        editor, key = draft.editors["regions"], draft.puzzle.board.cell_key
        moves = ({Cite("regions", (key(cell),)): label} for cell, label in editor.moves(draft.puzzle, cells))
        return rng.choice([move for move in moves if editor.keeps_whole(draft.twin(move))])

    def off(clue):
        if isinstance(clue, int):
            return clue - 1 if clue > 1 else clue + 1
        if isinstance(clue, str):
            return "white" if clue == "black" else "black"
        if isinstance(clue, tuple):
            return (off(clue[0]), *clue[1:]) if clue else (1,)
        return {**clue, min(clue): off(clue[min(clue)])}

    return {(cite := rng.choice(clues)): off(draft.held[cite])}


def thinned(rng, draft):
    """A fifth of the clues go."""
    clues = draft.clues({})
    return draft.without(rng.sample(clues, -(-len(clues) // 5)), {}) if clues else slipped(rng, draft)


def spoilt(rng, puzzle, spoil, status):
    draft = variations.Variations(puzzle, Deadline())
    tries = (variations.changed(puzzle, spoil(rng, draft)) for _ in range(20))
    return next((each for each in tries if solve(each, CpuDeadline(TIMEOUT)).status == status), None)


def layered(most, forms):
    kinds = {"unique": lambda rng, draft: {}, "multiple": thinned, "none": slipped}
    rows = []
    for form in forms:
        rng, name = random.Random(0), "sudoku" if form in ("jigsaw", "killer") else form
        lines = (SHARED / "genres" / "corpus" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
        found = [each for each in map(json.loads, lines) if form_of(each) == form]
        puzzles = [puzzle for puzzle in map(from_dict, found) if 64 <= puzzle.board.cell_count <= 400]
        puzzles = rng.sample(puzzles, min(most, len(puzzles)))
        for status, spoil in kinds.items():
            drafts = list(filter(None, (spoilt(rng, puzzle, spoil, status) for puzzle in puzzles)))
            times, audits = zip(*(cpu_ms(audit, each, CpuDeadline(TIMEOUT)) for each in drafts), strict=True)
            changes = statistics.median(len(each.repair) for each in audits)
            failed = sum(status != "unique" and not each.repair for each in audits)
            speed = f"{statistics.median(times):.0f}", f"{max(times):.0f}"
            short = sum(bool(set(each.unknown) - {"grade"}) for each in audits)
            rows.append([form, status, len(drafts), *speed, f"{changes:g}", failed, short])
    table(
        ["Genre", "Status", "Drafts", "Median ms", "Worst ms", "Median changes", "No repair", "Cut short"],
        rows,
    )


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 15
    if not sys.argv[2:]:
        main(count)
        growth()
    layered(count, sys.argv[2:] or LAYERED)
