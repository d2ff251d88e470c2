"""Write docs/genres.md from the declarations, and draw the pictures in docs/images."""

import random
import re
from pathlib import Path
from textwrap import fill

import cluegrid
from cluegrid import rules as r
from cluegrid.core.scene import Highlights
from cluegrid.core.tilings import tiled_board
from cluegrid.draw.figure import Figure, Text
from cluegrid.draw.lowering import lower
from cluegrid.draw.pictures import figure_of, scene_of
from cluegrid.draw.svg import fragment
from cluegrid.formats import spelling_of
from cluegrid.genres import BUILT_IN, genre_named
from cluegrid.rules.codecs import Puzzlink, Tatham
from cluegrid.rules.codecs.play import Penpa

ROOT = Path(__file__).resolve().parents[1]
GAP, SCALE = 16, 0.9
INTRODUCTION = """# Genres

Each genre is shown with an example and its solution, its rules, and the example as you would type it.
[Records](records.md) describes the keys of a record, [Formats](formats.md) the other ways to type a
puzzle, and [Links](links.md) the links and game IDs. `cluegrid genres NAME` prints much the same in a
terminal. `python scripts/gallery.py` writes this page from the genres' declarations."""
SOLUTIONS = {
    r.Digits: "rows of numbers",
    r.Bridges: "a sorted list of `[row, col, row, col, bridges]`",
    r.Lines: "a sorted list of links, `[row, col, row, col]`",
    r.Fences: "rows of 1 (inside the loop) and 0, and results add `loop`, its dots in order",
    r.Rectangles: "a sorted list of `[row, col, height, width]`",
    r.Partition: "rows of labels, one for each piece",
    r.Diagonals: 'rows of `"/"` and `"\\\\"`',
    r.Triangles: 'rows of `"nw"`, `"ne"`, `"sw"`, `"se"` (the corner that is filled) and `null`',
}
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


def sheet(title, rows, width):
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
    return "\n".join([start, f"<title>{title}</title>", paper, *parts, "</svg>\n"])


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
    return sheet("A solved puzzle of each genre", rows, 960)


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
    return sheet("Highlights on cells and on edges", rows, 840)


def pair(genre):
    """The example beside its solution."""
    figures, parts, left = [figure_of(genre.example), solved(genre.example)], [], 0
    for figure in figures:
        parts += [f'<g transform="translate({left:.0f})">', fragment(figure), "</g>"]
        left += figure.width + GAP
    width, height = left - GAP, max(figure.height for figure in figures)
    box = f'width="{width * SCALE:.0f}" viewBox="0 0 {width:.0f} {height:.0f}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {box}><title>{genre.title}</title>'
    return "\n".join([start, '<rect width="100%" height="100%" fill="#ffffff"/>', *parts, "</svg>\n"])


def prose(text, start=""):
    """The signs that clues are typed as must not be taken for Markdown."""
    escaped = re.sub(r"[\\*<>_`|\[\]$]|(?<!\w)#", r"\\\g<0>", text)
    lines = fill(
        escaped, 110, initial_indent=start, subsequent_indent=" " * len(start), break_on_hyphens=False
    )
    return re.sub(r"\n *(?=[-+=] |\d+[.)] )", " ", lines)


def links_of(genre):
    link, game = genre.codec(Puzzlink), genre.codec(Tatham)
    yield from [f"puzz.link (`{link.names[0]}`)"] if link else ()
    yield from [f"Tatham's {game.name}"] if game else ()
    yield from ["Penpa+"] if genre.codec(Penpa) else ()


def section(genre):
    if isinstance(genre, r.Genre):
        rules, solution = [rule.text for rule in genre.sheet.rules], solution_of(genre)
        keys = [f"`{layer.key}`{' (optional)' * layer.optional}" for layer in genre.layers]
        keys += ["`size`"] * ("size" in genre.example.to_dict())
    else:
        rules, solution = (
            [genre.rule_sheet],
            '`{"rows": [...], "cols": [...]}`, the lines to [flip](gridflip.md)',
        )
        keys = [f"`{key}`" for key in genre.example.to_dict() if key != "genre"]
    facts = {
        "Names": ", ".join(f"`{name}`" for name in (genre.name, *genre.aliases)),
        "Record": ", ".join(keys),
        "Solution": solution,
        "Links": ", ".join(links_of(genre)) or "none",
    }
    texts = dict.fromkeys([cluegrid.dumps(genre.example, "grid"), *genre.spelling.examples.values()])
    return [
        f"## {genre.title}",
        f"![{genre.title}: an example and its solution](images/genres/{genre.name}.svg)",
        "\n".join(prose(rule, "- ") for rule in rules),
        "\n".join(
            [f"| {' | '.join(facts)} |", "| --- " * len(facts) + "|", f"| {' | '.join(facts.values())} |"]
        ),
        *map(prose, spelling_of(genre).splitlines()),
        *(f"```text\n{text}\n```" for text in texts),
    ]


def solution_of(genre):
    if isinstance(answer := genre.answer, r.Shading):
        return "rows of 1 and 0" if "1" in answer.words[1] else f"rows of 1 ({answer.words[1]}) and 0"
    blanks = ", with `null` on the blocks" * bool(isinstance(answer, r.Digits) and genre.example.valueless)
    return next(words for kind, words in SOLUTIONS.items() if isinstance(answer, kind)) + blanks


def genre_files():
    """The text of the gallery page and of its pictures, by their paths in docs."""
    genres = sorted(map(genre_named, BUILT_IN), key=lambda genre: genre.title.lower())
    index = " ·\n".join(f"[{genre.title}](#{genre.title.lower().replace(' ', '-')})" for genre in genres)
    page = "\n\n".join([INTRODUCTION, index, *(part for genre in genres for part in section(genre))])
    return {"genres.md": page + "\n"} | {f"images/genres/{genre.name}.svg": pair(genre) for genre in genres}


if __name__ == "__main__":
    for name, text in (
        genre_files() | {"images/gallery.svg": gallery(), "images/highlights.svg": legend()}
    ).items():
        (path := ROOT / "docs" / name).parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
