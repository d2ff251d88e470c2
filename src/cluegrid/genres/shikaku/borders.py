"""The borders between cells, in the order that other programs store them."""

from ...core.board import SquareBoard, per_board


@per_board
def inner_rows(board: SquareBoard) -> list[range]:
    """The vertical edges row by row, then the horizontal ones. The frame is left out."""
    vertical = [range(board.vertical(row, 1), board.vertical(row, board.cols)) for row in range(board.rows)]
    return vertical + [
        range(board.horizontal(row, 0), board.horizontal(row, board.cols)) for row in range(1, board.rows)
    ]


def inner_edges(board: SquareBoard) -> list[int]:
    return [edge for row in inner_rows(board) for edge in row]
