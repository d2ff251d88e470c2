import pickle
import random
from itertools import product

import pytest
from boards import brute_force, random_loop_clues, tiled

import cluegrid
from cluegrid import PuzzleError, Slitherlink
from cluegrid.core.tiling_data import TILINGS
from cluegrid.core.tilings import face_count, tiled_board

LATTICE = [(x, y) for y in range(4) for x in range(4)]


def squares(*cells):
    faces = [[LATTICE[4 * r + c + step] for step in (0, 1, 5, 4)] for r, c in cells]
    vertices = sorted({corner for face in faces for corner in face})
    return vertices, [list(map(vertices.index, face)) for face in faces]


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (squares(*set(product(range(3), range(3))) - {(1, 1)}), "1 hole"),
        (squares(*set(product(range(3), range(3))) - {(1, 1), (0, 0)}), "1 hole"),
        (squares((0, 0), (2, 2)), "loose pieces"),
        (squares((0, 0), (1, 1)), "loose pieces"),
        (squares((0, 0), (0, 0)), "listed twice"),
        ((LATTICE[:5], [[0, 1, 2], [0, 1, 3], [0, 1, 4]]), "from dot 0 to dot 1 is in three faces"),
        ((LATTICE[:4], [[0, 1, 2]]), "vertex 3 is in no face"),
        ((LATTICE[:3], [[0, 1, 3]]), "face 0: 3 is not a vertex index"),
        ((LATTICE[:3], [[0, 1]]), "needs at least 3"),
        ((LATTICE[:3], [[0, 1, 2, 1]]), "same vertex twice"),
        (([(0, 0), (1, 0), (0, float("nan"))], [[0, 1, 2]]), "vertex 2 must be"),
    ],
)
def test_malformed_boards_are_named(board, message):
    vertices, faces = board
    with pytest.raises(PuzzleError, match=message):
        Slitherlink([None] * len(faces), vertices=vertices, faces=faces)


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_tiling_keeps_its_name_and_knows_its_size(tiling):
    for size in [(3, 3), (3, 4), (6, 5)]:
        assert face_count(tiling, *size) == tiled_board(tiling, *size).cell_count
    puzzle = tiled(tiling, 3, 4)
    for copy in (cluegrid.from_dict(puzzle.to_dict()), pickle.loads(pickle.dumps(puzzle))):
        assert (copy, copy.board.tiling, copy.board.size) == (puzzle, tiling, (3, 4))


def test_a_huge_tiling_is_refused():
    with pytest.raises(PuzzleError, match="past the limit"):
        Slitherlink([], tiling="kites", size=(400, 400))


@pytest.mark.kernel
@pytest.mark.parametrize(
    "board",
    [("honeycomb", 3, 3), ("triangular", 2, 2), ("octagonal", 2, 3), ("kites", 1, 1), ("kagome", 2, 2)],
)
def test_search_matches_brute_force(board):
    rng = random.Random(3)
    for round in range(6):
        puzzle = random_loop_clues(rng, tiled(*board), 0.4).replace(full=round == 5)
        assert set(cluegrid.solutions(puzzle)) == brute_force(puzzle)


@pytest.mark.parametrize(
    ("faces", "message"),
    [([[0, 1, 2, 3]], "crosses itself"), ([[0, 1, 2], [0, 1, 3]], "face 1 overlaps face 0")],
)
def test_coordinates_that_fold_the_board_get_a_warning(faces, message):
    with pytest.warns(cluegrid.PuzzleWarning, match=message):
        Slitherlink([None] * len(faces), vertices=[[0, 0], [2, 0], [0, 2], [2, 2]], faces=faces)
