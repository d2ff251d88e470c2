"""How a genre's puzzles are typed, in a paragraph that follows from its layers."""

from ..core.values import in_words
from ..rules.answers.digits import Digits
from ..rules.answers.figures import Diagonals, Triangles
from ..rules.answers.links import Bridges, Lines
from ..rules.answers.partition import Partition
from ..rules.answers.shading import Shading
from ..rules.base import GenreBase
from ..rules.genre import Genre
from ..rules.kinds import Lists
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.centres import Centres
from ..rules.layers.edge_clues import EdgeClues
from ..rules.layers.layer import AnyLayer
from ..rules.layers.point_clues import PointClues
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Flag, Quantities, Quantity
from ..rules.layers.side_clues import SideClues
from ..rules.layers.signs import LessSigns
from .layouts import drawn_layer, heading_of, is_layered, side_heading


def spelling_of(genre: GenreBase) -> str:
    sentences = [f'Start with the title "{genre.title}", or give --genre {genre.name}.']
    if isinstance(genre, Genre):
        layers = genre.layers if is_layered(genre) else genre.layers[:1]
        sentences += [
            _drawn(layer)
            if layer is drawn_layer(genre)
            else _sentence(layer, layer is layers[0], layer.key == genre.spelling.box)
            for layer in layers
        ]
    else:
        sentences.append("Type a row to a line, with a whole number in every cell.")
    if genre.spelling.box:
        sentences.append("Bars and dashes may be drawn between the boxes, and then show their shape.")
    if genre.spelling.labels:
        sentences.append("Letters may stand for the numbers.")
    return " ".join(filter(None, [*sentences, genre.spelling.described, _answer(genre)]))


def _answer(genre: GenreBase) -> str:
    answer = genre.answer if is_layered(genre) else None
    if isinstance(answer, Shading) and answer.givens:
        return "Type an answer as a grid in the clues' signs, with a dot for a cell that is still open."
    if isinstance(answer, Lines) and genre.spelling.labels:
        return "Type an answer as paths such as r1c1-r1c2-r2c2, or a grid with each cell's path number."
    for kind, how in (
        (Diagonals, "a grid of / and \\, with a dot for a cell that is still open"),
        (Triangles, "a grid, with nw, ne, sw or se for the corner that a triangle fills, and a dot for none"),
        (Partition, "a grid of letters or numbers, in which the cells of one piece are alike"),
        (Bridges, "a link to a line, as in r1c1 r1c3 2 for two bridges"),
        (Lines, "paths through cells, such as r1c1-r1c2-r2c2-r2c1-r1c1"),
        (Digits, "a grid of digits, with a dot for a cell that is still open"),
        (Shading, "a grid, with * or # for a marked cell and a dot for any other"),
    ):
        if isinstance(answer, kind):
            return f"Type an answer as {how}."
    return ""


def _drawn(layer: AnyLayer) -> str:
    if isinstance(layer, LessSigns):
        return (
            "Put < or > between two cells of a row. Put ^ or v on a line between two rows, "
            "straight under its cell. A sign points at the smaller number."
        )
    if isinstance(layer, EdgeClues):
        return (
            "Put a clue between two cells of a row, with a space on each side, or on a line between two "
            f"rows, straight under its cell. Use {layer.kind.described}. An empty cell is a dot. "
            "A number, or any clue that could be a cell, goes in round brackets."
        )
    if isinstance(layer, Centres):
        return (
            "Type a . for each cell, evenly spaced and with a line between each two rows. "
            "Put an o wherever there is a dot: on a cell, an edge or a corner. "
            "The border and each + may be left out."
        )
    assert isinstance(layer, SideClues)
    headings = in_words([f'"{side_heading(layer, side)}:"' for side in layer.sides], 4)
    return (
        f"Type the clues outside the board round that grid, each {layer.kind.described} or a dot where there "
        f"is none. The bars may be left out. Or list them under the lines {headings}."
    )


def _sentence(layer: AnyLayer, first: bool, is_box: bool) -> str:
    heading = heading_of(layer)
    if is_box:
        return f'A line such as "{heading}: 2x3" gives the height and width of a box.'
    under = "" if first else f' under a line "{heading}:"'
    if isinstance(layer, PointClues):
        return (
            f"Type the clues on the corners of cells{under}, in one more row and column than the board. "
            f"At a corner, use {layer.kind.described} or a dot for a blank."
        )
    if isinstance(layer, CellClues):
        return (
            f"Type the clues{under}, a row to a line, with spaces between the cells. "
            f"In a cell, use {layer.kind.described} or a dot for a blank."
        )
    if isinstance(layer, SideClues):
        headings = " and ".join(f'"{side_heading(layer, side)}:"' for side in layer.sides)
        how = "one to a line" if isinstance(layer.kind, Lists) else "with spaces between them"
        empty = ", with 0 for an empty list" * isinstance(layer.kind, Lists)
        return (
            f"List the clues outside the board under the lines {headings}, {how}. "
            f"Each is {layer.kind.described}{empty}, or a dot where there is no clue."
        )
    start = "Type any" if layer.optional else "Type the"
    if isinstance(layer, Regions):
        return f"{start} regions{under} as a grid of letters or numbers, in which a region's cells are alike."
    if isinstance(layer, Cages):
        total = (
            f"12{layer.ops[0]} (the operation is one of {' '.join(layer.ops)}, or is left out)"
            if len(layer.ops) > 1
            else "12"
        )
        return f"{start} cages{under} as a grid of letters, followed by their totals, such as a={total}."
    if isinstance(layer, Flag):
        usual, other = ("yes", "no") if layer.default else ("no", "yes")
        return f'A line "{heading}: {other}" may be given; without it, "{layer.key}" is {usual}.'
    if isinstance(layer, Quantities):
        return f'A line such as "{heading}: 3 2 2" lists each number of "{layer.key}".'
    if isinstance(layer, Quantity):
        return f'A line "{heading}:" with a number after it {"may" if layer.optional else "must"} be given.'
    return f'Only a JSON record can give "{layer.key}".'
