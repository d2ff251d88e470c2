"""Slitherlink's rule sheet."""

from ...rules import CellClues, CluePuzzle, Fences, Flag, Genre, Numbers, Says, clues_count, one_loop, typed
from ...rules.puzzles import DeclaredPuzzle

number = CellClues(Numbers(0, 4))
full = Flag("full")
line = Fences()
slitherlink = Genre(
    "slitherlink",
    aliases=["loopy", "slither"],
    clues=[number, full],
    answer=line,
    polygons=True,
    example={"clues": typed("3 . 3 . / . 1 . 1 / 2 . 1 . / 0 . 2 3")},
)


@slitherlink.puzzle_class
class Slitherlink(DeclaredPuzzle):
    """A Slitherlink puzzle, from rows of clues: a number, "?" or None.

    For a polygon board give one clue a face, with `vertices` and `faces`, or with the name of a periodic
    `tiling` and its `size`: (rows, columns) of repeat units. With `full`, the loop visits every point.
    """

    full: bool


@slitherlink.rule("Each number says how many sides of its cell are lines.")
def numbers() -> Says:
    return clues_count(line)


@slitherlink.rule("The lines join dots to make one closed loop, which never crosses or touches itself.")
def single_loop(puzzle: CluePuzzle) -> Says:
    return one_loop(line, everywhere=full.of(puzzle))


@slitherlink.impossible
def only_zeros(puzzle: CluePuzzle) -> str | None:
    clues = puzzle.cell_clues
    if 2 * clues.count(0) < len(clues) - 1:
        return None
    sides = puzzle.board.cell_edges
    barred = {edge for cell, clue in enumerate(clues) if clue == 0 for edge in sides[cell]}
    everything = len(barred) == puzzle.board.edge_count
    return "the zeros rule out every edge, and drawing nothing is not a loop" if everything else None


@slitherlink.note
def every_dot(puzzle: CluePuzzle) -> str | None:
    return "The loop must visit every dot." if full.of(puzzle) else None


@slitherlink.note
def hidden_numbers(puzzle: CluePuzzle) -> str | None:
    return "A ? may be any number." if "?" in puzzle.cell_clues else None


slitherlink.captions = lambda puzzle, _: ["The loop visits every dot."] * full.of(puzzle)
