from ...core.board import Board, per_board
from ...core.deadline import Deadline
from ...core.puzzle import Solution
from ...engine.model import Groups, Model, graph_of
from .puzzle import Slitherlink

ZERO_OR_TWO = range(0, 3, 2)
TWO = range(2, 3)
_PATTERNS_PAY_FROM = 1500


@per_board
def _crossings(board: Board) -> Groups:
    return graph_of(board).crossings(board.edge_count)


def constrain(puzzle: Slitherlink, model: Model) -> None:
    """Each clue counts the lines round its cell, no line ends or branches, and there is one loop."""
    board, graph = puzzle.board, graph_of(puzzle.board)
    model.variables(board.edge_count)
    model.clues(graph.cell_edges)
    model.count(graph.point_edges, TWO if puzzle.full else ZERO_OR_TWO, label="dot")
    model.one_loop(graph)
    if _odd_dot_out(puzzle):
        model.refute()

    # A line has an inside cell on just one side. This follows from the rest, but makes search much shorter.
    model.variables(board.cell_count)
    model.count(_crossings(board), ZERO_OR_TWO, label="crossing")

    # On a small board, search finds what the patterns say sooner than Python can list them.
    if board.cell_count >= _PATTERNS_PAY_FROM and not model.for_marks:
        from .patterns import find_patterns

        model.kernel.add_facts([mark for pattern in find_patterns(puzzle) for mark in pattern.marks])


def decode(puzzle: Slitherlink, model: Model, values: bytes) -> Solution:
    return puzzle.board.shaped(values[puzzle.board.edge_count :])


def plainly_impossible(puzzle: Slitherlink, deadline: Deadline) -> str | None:
    board = puzzle.board
    barred = {edge for cell, clue in puzzle.numbered_cells() if clue == 0 for edge in board.cell_edges[cell]}
    if len(barred) == board.edge_count:
        return "the zeros rule out every edge, and drawing nothing is not a loop"
    if _odd_dot_out(puzzle):
        return f"every loop on this board visits an even number of dots, but there are {board.point_count:,}"
    return None


def _odd_dot_out(puzzle: Slitherlink) -> bool:
    board = puzzle.board
    return (
        puzzle.full and board.point_count % 2 == 1 and all(len(sides) % 2 == 0 for sides in board.cell_edges)
    )
