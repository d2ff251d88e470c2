"""A puzzle as a question in plain text: its rules, its board, and the form of its answer."""

import json
import re
import warnings
from collections.abc import Iterator
from math import isqrt

from ..core.board import SquareBoard
from ..core.cells import squares
from ..core.puzzle import CluePuzzle, Puzzle
from ..formats import dumps
from ..formats.layouts import drawn_layer, heading_of
from ..rules.answers.digits import Digits
from ..rules.answers.fences import Fences
from ..rules.answers.figures import Diagonals, Triangles
from ..rules.answers.links import Bridges, Lines
from ..rules.answers.partition import Partition
from ..rules.answers.rectangles import Rectangles
from ..rules.answers.shading import Shading
from ..rules.base import genre_of
from ..rules.genre import Genre
from ..rules.kinds import Lists
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.centres import Centres
from ..rules.layers.edge_clues import EdgeClues
from ..rules.layers.point_clues import PointClues
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Quantities
from ..rules.layers.side_clues import SideClues
from ..rules.layers.signs import LessSigns

_CELL_NAMES = "r2c5 is the cell in row 2 and column 5, counting from 1 at the top left."
_SIGNS = {"#": "A # is a black cell with no number.", "?": "A ? is a clue whose number is hidden."}
_FLIPS = 'Give the lines to flip, counting from 0, as JSON such as {"rows": [0, 2], "cols": [1]}.'
_POLYGONS = (
    'The cells are polygons. "vertices" lists the dots as [x, y]. "faces" lists the dots round each cell, '
    'counting from 0, and "clues" has each cell\'s number, or null.'
)


def prompt(puzzle: Puzzle) -> str:
    """Text that asks a person or a model to solve the puzzle, in a form that `score` reads."""
    genre, board, text, legend = genre_of(puzzle), puzzle.board, typed_board(puzzle), _POLYGONS
    if isinstance(board, SquareBoard):
        legend = " ".join(
            [f"The board has {board.rows} rows and {board.cols} columns.", *_legend(puzzle, text)]
        )
    return "\n\n".join(
        [
            f"Solve this {genre.title} puzzle.",
            " ".join([genre.rules_for([puzzle]), *genre.notes(puzzle)]),
            legend,
            f"```\n{text}\n```",
            f"End your reply with the answer alone in a fenced code block. {_answer_form(puzzle)}",
        ]
    )


def typed_board(puzzle: Puzzle) -> str:
    """The clues alone, with nothing that names the puzzle or gives its answer away."""
    bare, board = puzzle.replace(id=None, title=None, author=None, solution=None), puzzle.board
    if isinstance(bare, CluePuzzle):
        if not isinstance(board, SquareBoard):
            return json.dumps(
                {"vertices": board.coordinates, "faces": board.cell_points, "clues": bare.cell_clues}
            )
        bare = bare.replace(marks=None)
    with warnings.catch_warnings(action="ignore"):
        return dumps(bare, "grid").partition("\n")[2]


def _legend(puzzle: Puzzle, text: str) -> Iterator[str]:
    """How to read the typed board."""
    if not isinstance(genre := genre_of(puzzle), Genre):
        return
    if genre.spelling.box and "Regions:" not in text:
        box = getattr(puzzle, genre.spelling.box) or [isqrt(squares(puzzle.board).rows)] * 2
        yield "Each box is {} rows high and {} columns wide.".format(*box)
    for layer in genre.layers:
        if not layer.written(genre.own(puzzle)) and not (layer is genre.layers[0] and "." in text):
            continue
        if isinstance(layer, CellClues | PointClues):
            place = "cell" if isinstance(layer, CellClues) else "corner of the cells"
            yield f"In the grid, a dot is a {place} with no clue."
            if written := re.sub(r"^a whole number(, [?#])*$|, [?#]$", "", layer.kind.described):
                yield f"A clue is written as {written}."
            yield from (words for sign, words in _SIGNS.items() if sign in text)
            if isinstance(layer, CellClues) and layer.look == "block":
                yield "A cell with a clue is black."
        elif isinstance(layer, Quantities) and layer.key != genre.spelling.box:
            yield f'"{heading_of(layer)}:" lists the length of each one.'
        elif isinstance(layer, SideClues) and layer is drawn_layer(genre):
            yield "The clues of the rows and columns stand round the grid, with a dot where there is none."
        elif isinstance(layer, SideClues):
            each = "one to a line, " * isinstance(layer.kind, Lists)
            yield f"The clues of the rows and columns are listed {each}from the top and from the left."
        elif isinstance(layer, Regions):
            yield "In the grid of letters, the cells of one region have the same letter."
        elif isinstance(layer, Cages):
            yield f'Under "{heading_of(layer)}:", the cells of one cage have the same letter.'
            how = (
                "+ means that cage a makes 9 by adding"
                if len(layer.ops) > 1
                else " gives the number of cage a"
            )
            yield f"After the grid, a=9{how}."
        elif isinstance(layer, LessSigns):
            yield "The signs <, >, ^ and v stand between two cells, and point at the smaller number."
        elif isinstance(layer, EdgeClues):
            yield f"A clue between two cells is written as {layer.kind.described}."
        elif isinstance(layer, Centres):
            yield "Each . is a cell, and each o is a dot: on a cell, an edge or a corner."


def _answer_form(puzzle: Puzzle) -> str:
    if not isinstance(genre := genre_of(puzzle), Genre):
        return _FLIPS
    answer, board = genre.answer, puzzle.board
    if not isinstance(board, SquareBoard):
        return "Give a JSON list with a 1 for each cell that is inside the loop, and a 0 for each other cell."
    if isinstance(answer, Bridges):
        return f"Give a line for each pair that is joined, such as r1c1 r1c3 2 for two bridges. {_CELL_NAMES}"
    if isinstance(answer, Lines):
        form = "the cells of the loop in order, such as r1c1-r1c2-r2c2-r2c1-r1c1"
        if answer.look == "paths":
            form = "each path on a line, as the cells that it visits: r1c1-r1c2-r2c2"
        return f"Give {form}. No step is diagonal. {_CELL_NAMES}"
    cell = "its value"
    if isinstance(answer, Fences):
        cell = "1 if it is inside the loop, and otherwise 0"
    elif isinstance(answer, Shading):
        cell = "0 or 1" if answer.look == "bits" else f"1 if it is {answer.words[1]}, and otherwise 0"
    elif isinstance(answer, Rectangles | Partition):
        cell = f"a number that all the cells of its {answer.piece} share, and no other cell has"
    elif isinstance(answer, Diagonals):
        cell = "/ or \\"
    elif isinstance(answer, Triangles):
        cell = "nw, ne, sw or se for the corner that its triangle fills, or a dot if it has no triangle"
    elif isinstance(answer, Digits):
        cell = "its number" + ", or a dot if it takes none" * bool(genre.own(puzzle).valueless)
    shape = f"Give {board.rows} lines of {board.cols} cells, with spaces between them."
    return f"{shape} For each cell write {cell}."
