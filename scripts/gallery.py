"""Draw the pictures in docs/images."""

import random
import re
from pathlib import Path

import cluegrid
from cluegrid.core.scene import Highlights
from cluegrid.core.tilings import tiled_board
from cluegrid.draw.figure import Figure, Text
from cluegrid.draw.lowering import lower
from cluegrid.draw.pictures import scene_of
from cluegrid.draw.svg import fragment
from cluegrid.genres import BUILT_IN, genre_named

ROOT = Path(__file__).resolve().parents[1]
GAP = 16
MUSHROOM = """
...####...
.########.
.##.#####.
#######.##
####.#####
##########
...#..#...
...#..#...
..##..##..
..######..
"""


def example(genre):
    return cluegrid.read(ROOT / "examples" / f"{genre}.txt")


def tiled_puzzle(tiling, size, seed):
    """Grow a long loop face by face, then drop each clue that uniqueness does not need."""
    board, rng, inside = tiled_board(tiling, *size), random.Random(seed), set()
    blank = cluegrid.Slitherlink([None] * board.cell_count, tiling=tiling, size=size)
    faces = range(board.cell_count)

    def lines_round(face):
        return sum((other in inside) != (face in inside) for other in board.cell_neighbours[face])

    for face in rng.choices(faces, k=20 * len(faces)):
        if face not in inside and lines_round(face) < 2:
            answer = [int(other in inside or other == face) for other in faces]
            if cluegrid.check(blank, answer).status == "solved":
                inside.add(face)
    clues = list(map(lines_round, faces))
    for face in rng.sample(faces, len(faces)):
        fewer = [*clues[:face], None, *clues[face + 1 :]]
        if cluegrid.solve(blank.replace(clues=fewer)).status == "unique":
            clues = fewer
    return blank.replace(clues=clues)


def nonogram(picture):
    rows = picture.split()
    lines = {"left": rows, "top": map("".join, zip(*rows, strict=True))}
    sides = {side: [list(map(len, re.findall("#+", line))) for line in some] for side, some in lines.items()}
    return cluegrid.from_dict({"genre": "nonogram", "sides": sides})


def sudoku(seed):
    """Fill the board from a shuffled first row, then drop each given that uniqueness does not need."""
    rng = random.Random(seed)
    start = cluegrid.from_dict({"genre": "sudoku", "clues": [rng.sample(range(1, 10), 9), *[[None] * 9] * 8]})
    clues = list(map(list, cluegrid.solve(start).solution))
    for row, col in (divmod(cell, 9) for cell in rng.sample(range(81), 81)):
        digit, clues[row][col] = clues[row][col], None
        if cluegrid.solve(start.replace(clues=clues)).status != "unique":
            clues[row][col] = digit
    return start.replace(clues=clues)


def sheet(name, title, rows, width):
    """Each row's figures are scaled to one height, and together fill the width."""
    parts, top = [], GAP
    for row in rows:
        height = (width - GAP * (len(row) + 1)) / sum(figure.width / figure.height for _, figure in row)
        left = GAP
        for caption, figure in row:
            scale = height / figure.height
            label = Text("clue", left + figure.width * scale / 2, top + height + 16, 16, caption)
            parts.append(f'<g transform="translate({left:.1f} {top:.1f})scale({scale:.4f})">')
            parts += [fragment(figure), "</g>", fragment(Figure(0, 0, [label]))]
            left += figure.width * scale + GAP
        top += height + 24 + GAP
    start = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {top:.0f}">'
    paper = '<rect width="100%" height="100%" rx="8" fill="#ffffff"/>'
    text = "\n".join([start, f"<title>{title}</title>", paper, *parts, "</svg>\n"])
    (ROOT / "docs" / "images" / name).write_text(text, encoding="utf-8")


def solved(puzzle):
    result = cluegrid.solve(puzzle)
    assert result.status in ("unique", "optimal"), puzzle
    return lower(scene_of(result))


def gallery():
    grid = cluegrid.Gridflip([[4, -7, 2, -1, 3], [-3, 5, -8, 6, 2], [-9, -2, 1, 3, -4], [6, 1, -5, 7, 8]])
    small = ("kakuro", "masyu", "nurikabe", "akari", "hashi", "starbattle", "minesweeper")
    puzzles = [nonogram(MUSHROOM), sudoku(seed=1), *map(example, ("fillapix", "shikaku", "slitherlink"))]
    puzzles += [*(genre_named(name).example for name in small), grid]
    shown = [(genre_named(puzzle.genre).title, solved(puzzle)) for puzzle in puzzles]
    shown += [
        ("Cairo Slitherlink", solved(tiled_puzzle("cairo", (6, 6), seed=2))),
        ("Hex Slitherlink", solved(tiled_puzzle("honeycomb", (7, 8), seed=1))),
    ]
    drawn = {puzzle.genre for puzzle in puzzles}
    others = [genre_named(name) for name in BUILT_IN if name not in drawn]
    rest = [(genre.title, solved(genre.example)) for genre in others]
    rows = [
        shown[:4],
        shown[4:10],
        shown[10:],
        *(rest[len(rest) * n // 3 : len(rest) * (n + 1) // 3] for n in range(3)),
    ]
    sheet("gallery.svg", "A solved puzzle of each genre", rows, 960)


def legend():
    kinds = {
        "focus": ([0], [0]),
        "cited": ([0], [0]),
        "clashing": ([0, 3], [0, 3]),
        "ambiguous": ([1, 2], [2, 7]),
        "new": ({1: 1, 2: 0}, {3: 1, 7: 0}),
        "supposed": ({1: 1, 2: 0}, {3: 1, 7: 0}),
        "wrong": ({1: 1, 2: 0}, {3: 1, 7: 0}),
    }
    scenes = [scene_of(genre([[2, None], [None, 3]])) for genre in (cluegrid.FillAPix, cluegrid.Slitherlink)]
    rows = [
        [(kind, lower(scene.lit(Highlights(**{kind: places[row]})))) for kind, places in kinds.items()]
        for row, scene in enumerate(scenes)
    ]
    sheet("highlights.svg", "Highlights on cells and on edges", rows, 840)


if __name__ == "__main__":
    gallery()
    legend()
