"""Write docs/techniques.md and its pictures.

Each example is a step met on a seeded random board. Clues and marks are then taken away for as long as
`hint` still gives that step, and the plainest result is kept.
"""

import random
import sys
from collections import defaultdict
from pathlib import Path

import cluegrid
from cluegrid.draw.lowering import lower
from cluegrid.draw.pictures import scene_of
from cluegrid.draw.svg import document
from cluegrid.engine.reasoning.techniques import Techniques
from cluegrid.genres import BUILT_IN, genre_named
from cluegrid.rules import Genre
from cluegrid.rules.telling.course import general_summaries

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests"))

from boards import MAKERS, blank  # noqa: E402

PICTURES = ROOT / "docs" / "images" / "techniques"
RENAMED = {"overlapping-clues": "side-by-side"}
PICTURED_BY_GENRE = ("chain", "what-if")
BOARDS_A_GENRE = {"fillapix": 1500, "shikaku": 6000, "slitherlink": 1500}
SPARSE_LOOPS = 400
COLOURS = {(1, 1): 1, (1, 2): 1, (2, 1): 0}
PATCH = [
    ((2, 1), (2, 2)),
    ((1, 3), (2, 3)),
    ((2, 3), (2, 4)),
    ((3, 3), (3, 4)),
    ((3, 3), (4, 3)),
    ((3, 1), (3, 2)),
]
TRIED_A_TECHNIQUE = 16
SIZES = [(4, 4), (4, 4), (4, 5), (5, 5), (5, 5), (6, 6), (7, 7)]

INTRODUCTION = """\
# Techniques

These are the names that `hint`, `explain` and `grade` use; [Hints, walkthroughs and grades](explaining.md)
defines the levels. Each picture is a position in which that technique is the easiest next step. Rings show
the clues used, heavy green strokes the new marks, and dashes what is only supposed. Small rings mark the
corners that a chain passes. Most of these boards are cut down to the clues that matter, so they have many
solutions. A cross marks an empty cell, or an edge with no line: in Shikaku, two cells of one rectangle. In
Slitherlink, a tint shows that a cell is inside or outside the loop, and the techniques whose names begin with
`unique-` are used only with `--assume-unique`.

`python scripts/technique_pictures.py` writes this page and its pictures.
"""
GENERAL = """\
Minesweeper uses these too, with `satisfied-clue`, `no-room-to-spare`, `chain` and `what-if`, and has
[techniques of its own](minesweeper.md#techniques).
Fill-a-Pix names `overlapping-clues` by how the two clues lie, so its picture is of `side-by-side`.
"""
DECLARED = """\
These techniques follow from a genre's rules, so [your own genre](adding-a-genre.md) has them too. A step that
just applies one rule has that rule's name. The second table has the names that particular genres add.
"""


def boards(genre):
    rng = random.Random(1)
    for _ in range(BOARDS_A_GENRE[genre]):
        size = rng.choice(SIZES)
        yield MAKERS[genre](rng, *size, 0 if genre == "shikaku" else rng.choice([0.35, 0.5, 0.65]))
    if genre == "shikaku":  # Hard steps are rare on random boards, and trees of cases need a few ? clues.
        yield from (cluegrid.generate(genre, size=7, level=3 + seed % 2, seed=seed) for seed in range(12))
        yield from (MAKERS[genre](random.Random(seed), 6, 7, 0.3) for seed in range(1000))
    if genre == "slitherlink":
        yield cluegrid.Slitherlink(blank(3, 3), full=True)
        yield cluegrid.Slitherlink([[0, None], [None, None]])
        colours = [cluegrid.Mark(cell=cell, value=side) for cell, side in COLOURS.items()]
        yield cluegrid.Slitherlink(blank(4, 4), colours)
        patch = [cluegrid.Mark(edge=edge, value=0) for edge in PATCH]
        yield cluegrid.Slitherlink(blank(5, 5), [cluegrid.Mark(edge=((1, 2), (2, 2)), value=1), *patch])
        for seed in range(SPARSE_LOOPS):
            yield cluegrid.generate(genre, size=5 + seed % 3, level=3 + seed % 2, seed=seed)


def walkthroughs(genre):
    for puzzle in boards(genre):
        yield puzzle, cluegrid.explain(puzzle).steps
        if genre == "slitherlink" and puzzle.level:
            yield puzzle, cluegrid.explain(puzzle, assume_unique=True).steps


def needs_uniqueness(step):
    return step.technique.startswith("unique-")


def played(puzzle, steps):
    """Their colours are left out, so that an example rests on lines and crosses alone."""
    return puzzle.replace(marks=[*puzzle.marks, *(mark for step in steps for mark in step.marks)])


def clutter(puzzle, step, marks):
    """Lower is plainer. Away from the border a step shows the general case, and a what-if needs a chain."""
    board = puzzle.board
    on_border = sum(row in (0, board.rows - 1) or col in (0, board.cols - 1) for row, col in step.clues)
    if not step.clues:
        ends = (end for mark in step.marks for end in mark.edge or ())
        on_border = sum(row in (0, board.rows) or col in (0, board.cols) for row, col in ends)
    chain = 8 if len(step.substeps) == 2 else len(step.substeps)
    chain += 4 * len(step.clues) * bool(step.colours)
    return marks + board.cell_count / 2 + chain + len(step.text) / 100 + 2 * on_border


def sightings(genre):
    """For each technique, the few plainest (position, step) in which it came up."""
    seen = defaultdict(list)
    for puzzle, steps in walkthroughs(genre):
        marks = 0
        for number, step in enumerate(steps):
            seen[step.technique].append((clutter(puzzle, step, marks / 4), puzzle, steps[:number], step))
            marks += len(step.marks)
    return {
        name: [
            (played(puzzle, before), step)
            for _, puzzle, before, step in sorted(found, key=lambda each: each[0])[:TRIED_A_TECHNIQUE]
        ]
        for name, found in seen.items()
    }


def simpler(puzzle, step):
    """The puzzle with fewer marks, or without one of the clues that the step does not cite."""
    yield puzzle.replace(marks=None)
    for cell, clue in enumerate(puzzle.cell_clues):
        if clue is not None and puzzle.board.cell_key(cell) not in step.clues:
            clues = [*puzzle.cell_clues[:cell], None, *puzzle.cell_clues[cell + 1 :]]
            yield puzzle.replace(clues=puzzle.board.shaped(clues))
    for points in puzzle.board.cell_points:  # Marks that force each other can only go together.
        corners = set(map(puzzle.board.point_key, points))
        yield puzzle.replace(marks=[mark for mark in puzzle.marks if corners.isdisjoint(mark.edge or ())])
    for mark in reversed(puzzle.marks):
        yield puzzle.replace(marks=[other for other in puzzle.marks if other != mark])


def next_hint(puzzle, step):
    """A closed loop is solved for `hint`, while `explain` goes on to cross out the rest."""
    hint = cluegrid.hint(puzzle, assume_unique=needs_uniqueness(step))
    if hint.status == "solved" and (steps := cluegrid.explain(puzzle).steps):
        return cluegrid.Hint(puzzle, "step", steps[0], (steps[0].text,))
    return hint


def gives(puzzle, step):
    found = next_hint(puzzle, step).step
    return found and (found.technique, found.clues) == (step.technique, step.clues)


def cut_down(puzzle, step):
    while less := next((p for p in simpler(puzzle, step) if p != puzzle and gives(p, step)), None):
        puzzle = less
    return next_hint(puzzle, step)


def hint_clutter(hint):
    puzzle = hint.puzzle
    return clutter(puzzle, hint.step, len(puzzle.marks) + 2 * len(puzzle.numbered_cells()))


def entry(section, name, summary, candidates):
    """(level, table row), after drawing the picture."""
    hints = [cut_down(puzzle, step) for puzzle, step in candidates if gives(puzzle, step)]
    if not hints:
        sys.exit(f"No example of {name} ({section}) came up: try more boards.")
    hint = min(hints, key=hint_clutter)
    file = f"{section}-{name}.svg"
    (PICTURES / file).write_text(document(lower(scene_of(hint), rulers=True), name), encoding="utf-8")
    picture = f'<img src="images/techniques/{file}" alt="An example of {name}" width="220">'
    level = hint.step.level
    return level, f"| `{name}` | {level} | {summary}<br><br>*{hint.step.text}* | {picture} |"


def table(entries):
    rows = [row for _, row in sorted(entries, key=lambda each: each[0])]
    return "\n".join(["| Technique | Level | Idea | Example |", "| --- | --- | --- | --- |", *rows, ""])


def declared_tables():
    names = defaultdict(list)
    for name, summary in general_summaries().items():
        names[summary.format(noun="mark", place="place")].append(f"`{name}`")
    rows = (f"| {', '.join(each)} | {summary} |" for summary, each in names.items())
    yield "\n".join(["| Technique | Idea |", "| --- | --- |", *rows, ""])
    rows = (
        f"| {genre.title} | `{name}` | {summary} |"
        for genre in map(genre_named, BUILT_IN)
        if isinstance(genre, Genre)
        for name, summary in [(each.name, each.text) for each in genre.sheet.deductions]
        + [each[:2] for each in genre.sheet.namings]
    )
    yield "\n".join(["| Genre | Technique | Idea |", "| --- | --- | --- |", *rows, ""])


def main():
    PICTURES.mkdir(exist_ok=True)
    page, shared, shown = [INTRODUCTION], defaultdict(list), set()
    for genre in map(genre_named, MAKERS):
        seen, entries = sightings(genre.name), []
        for name, summary in genre.techniques(
            genre.model(genre.example, cluegrid.Deadline())
        ).SUMMARIES.items():
            if summary != Techniques.SUMMARIES.get(name) or (name in PICTURED_BY_GENRE and name in seen):
                entries.append(entry(genre.name, name, summary, seen.get(name, [])))
                shown.add(name)
            else:
                shared[name] += seen.get(RENAMED.get(name, name), [])
        page += [f"## {genre.title}\n", table(entries)]
    rest = [name for name in shared if name not in shown]
    page += ["## Shared by those genres\n", GENERAL]
    page.append(table(entry("any", name, Techniques.SUMMARIES[name], shared[name]) for name in rest))
    page += ["## All other genres\n", DECLARED, *declared_tables()]
    (ROOT / "docs" / "techniques.md").write_text("\n".join(page), encoding="utf-8")


if __name__ == "__main__":
    main()
