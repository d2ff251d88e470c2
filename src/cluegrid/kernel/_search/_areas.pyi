from collections.abc import Callable, Sequence

from ._models import Groups, Model, Propagator

def connected(neighbours: Groups, literals: Sequence[int], size: int, /) -> Propagator:
    """The nodes whose literals are true, with any that have no literal, form one piece.

    `size` is -1, or else says that another constraint gives the piece that many nodes.
    """

def sized(neighbours: Groups, literals: Sequence[int], least: int, most: int, /) -> Propagator:
    """Each connected piece of the nodes whose literals are true has from `least` to `most` nodes."""

def connected_squares(model: Model, cols: int, literals: Sequence[int], to_border: bool, /) -> Propagator:
    """A much quicker `connected` for the cells of a grid. It may rest on the model's constraints."""

def small_pieces(neighbours: Groups, literals: Sequence[int], least: int, most: int, /) -> Groups:
    """Clauses that say what `sized` does, where `most` is 1 or 2."""

def add_sight(
    model: Model, rows: int, cols: int, row: int, col: int, amount: int, first: int, second: int, /
) -> None:
    """A cell sees this many, itself included, as far as the cells' literals are true.

    These rise evenly from those of the `first` cell and the `second`.
    """

def unlike(rows: Groups, /) -> Propagator:
    """No two rows of literals have the same values throughout."""

def pairing(spots_of: Groups, literals: Sequence[int], /) -> Propagator:
    """The true literals pair off with the groups, each with one that lists its index."""

def ways(literals: Sequence[int], places: tuple[int, ...], ways: list[tuple[int, ...]], /) -> Propagator:
    """Just the places of one way have true literals. Raises KeyError if a way lists any other place."""

def add_clued_areas(
    model: Model,
    neighbours: Groups,
    literals: Sequence[int],
    outside: Sequence[int],
    clues: Sequence[tuple[int, int]],
    most_variables: int,
    check: Callable[[], None],
    /,
) -> list[list[int]] | None:
    """The true cells form an area round each clue, which is a cell and a size or -1.

    `outside` has a variable for each cell that says it is false. Gives the model's sizes as it comes to each
    clue and after the last, or None if it would have too many variables.
    """

def mirrored_reaches(
    size: tuple[int, int], centres: Groups, narrow: bool, most: int, check: Callable[[], None], /
) -> Groups | None:
    """For each centre, the cells that a symmetric area could hold. None if there are more than `most`."""

def add_mirrored_areas(
    model: Model,
    size: tuple[int, int],
    centres: Groups,
    loose: Sequence[int],
    narrow: bool,
    most: int,
    check: Callable[[], None],
    /,
) -> Groups | None:
    """The true edges cut the board into a symmetric area for each centre, or any area for a `loose` one.

    Gives for each centre the cells of `mirrored_reaches`, each followed by the literal that says it has it.
    """

def piece_labels(size: tuple[int, int], borders: bytes, /) -> list[int]:
    """Each cell's piece, numbered as they first come, where the edges that are 0 join cells."""

class Shapes:
    def __init__(self, count: int, forms: Sequence[tuple[int, Sequence[tuple[int, int]]]], /) -> None:
        """A form is the number of its shape, and its (down, right) offsets from (0, 0) in reading order."""

    def laid_in(self, cells: tuple[int, ...], cols: int, /) -> tuple[list[tuple[int, ...]], list[int]]:
        """The cells of each way to lay a form on some of these, and the number of each way's shape."""

    def unlike_tables(
        self,
        model: Model,
        size: tuple[int, int],
        literals: Sequence[int],
        regions: Groups,
        lean: bool,
        check: Callable[[], None],
        /,
    ) -> list[Propagator]:
        """For each region: its true cells are one shape, unlike any that it touches in another region.

        It adds variables to the model; if `lean`, only those that search needs.
        """
