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
from itertools import islice

from harness import SHARED, cpu_ms, records, table

from cluegrid import Deadline, from_dict, generate, solve
from cluegrid.core.values import FrozenMap
from cluegrid.engine.auditing.draft import changed
from cluegrid.genres import all_genres
from cluegrid.operations.audit import audit
from cluegrid.rules.auditing import variations
from cluegrid.rules.auditing.editors.pairs import PairEditor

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


SUDOKUS = ("jigsaw", "killer")
LAYERED = (*(genre.name for genre in all_genres() if not getattr(genre, "auditor", True)), *SUDOKUS)


def form_of(record):
    if record["genre"] != "sudoku":
        return record["genre"]
    return "killer" if "cages" in record else "jigsaw" if "regions" in record else "sudoku"


def off(rng, clue, editor):
    if isinstance(clue, int):
        is_bit = editor.puzzle.slots.is_binary and getattr(editor, "are_givens", False)
        return clue - 1 if clue > 1 - is_bit else clue + 1
    if isinstance(clue, str):
        return ">" if clue == "<" else rng.choice(sorted(editor.layer.kind.signs.keys() - {clue}))
    if isinstance(clue, tuple):
        return (off(rng, clue[0], editor), *clue[1:]) if clue else (1,)
    return FrozenMap({**clue, min(clue): off(rng, clue[min(clue)], editor)})


def slipped(rng, draft):
    """One clue is off by one or is another symbol. Where there is only a layout, it has one edit."""
    if clues := draft.clues({}):
        return {(cite := rng.choice(clues)): off(rng, draft.held[cite], draft.editor(cite))}
    layer, editor = list(draft.editors.items())[-1]
    edits = editor.moves(draft.puzzle, [rng.randrange(draft.puzzle.board.cell_count)], ())
    return variations.applied({}, layer, rng.choice(list(islice(edits, 4)) or [{}]))


def thinned(rng, draft):
    """A fifth of the clues go, or else one path. Any other layout has one edit."""
    if (clues := draft.clues({})) and all(draft.editor(cite).is_written for cite in clues):
        return draft.without(rng.sample(clues, -(-len(clues) // 5)), {})
    if isinstance(editor := draft.editors.get("clues"), PairEditor):
        return variations.applied({}, "clues", rng.choice(editor.parts()))
    return slipped(rng, draft)


def emptied(rng, draft):
    return dict.fromkeys(draft.held)


def spoilt(rng, puzzle, spoil, kind):
    draft = variations.Variations(puzzle, Deadline())
    for _ in range(1 if kind in ("unique", "blank") else 60):
        if draft.allows(changes := spoil(rng, draft)) and (changes or kind == "unique"):
            spoiled = variations.changed(puzzle, changes)
            if kind in ("blank", solve(spoiled, CpuDeadline(TIMEOUT)).status):
                return spoiled
    return None


def drafts_of(form, most, kinds=("unique", "multiple", "none", "blank"), cells=range(64, 145)):
    """For each kind of draft, some that are made from published puzzles, or failing those generated ones."""
    spoilers = {"unique": lambda rng, draft: {}, "multiple": thinned, "none": slipped, "blank": emptied}
    name = "sudoku" if form in SUDOKUS else form
    if (path := SHARED / "genres" / "corpus" / f"{name}.jsonl").exists():
        found = map(json.loads, path.read_text(encoding="utf-8").splitlines())
        puzzles = [from_dict(each) for each in found if form_of(each) == form]
    else:
        puzzles = [generate(name, 7, seed=seed) for seed in range(most)]
    puzzles = [puzzle for puzzle in puzzles if puzzle.board.cell_count in cells] or puzzles
    puzzles = random.Random(0).sample(puzzles, min(most, len(puzzles)))
    for kind in kinds:
        rng = random.Random(1)
        drafts = (
            spoilt(rng, puzzle, spoilers[kind], kind) for puzzle in puzzles[: 2 if kind == "blank" else None]
        )
        if drafts := list(filter(None, drafts)):
            yield kind, drafts


def layered(most, forms):
    rows = []
    for form in forms:
        for kind, drafts in drafts_of(form, most):
            times, audits = zip(*(cpu_ms(audit, each, CpuDeadline(TIMEOUT)) for each in drafts), strict=True)
            changes = statistics.median(len(each.repair) for each in audits)
            failed = sum(each.status != "unique" and not each.repair for each in audits)
            speed = f"{statistics.median(times):.0f}", f"{max(times):.0f}"
            short = sum(bool(set(each.unknown) - {"grade"}) for each in audits)
            rows.append([form, kind, len(drafts), *speed, f"{changes:g}", failed, short])
    table(
        ["Genre", "Draft", "Drafts", "Median ms", "Worst ms", "Median changes", "No repair", "Cut short"],
        rows,
    )


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 15
    if not sys.argv[2:]:
        main(count)
        growth()
    layered(count, sys.argv[2:] or LAYERED)
