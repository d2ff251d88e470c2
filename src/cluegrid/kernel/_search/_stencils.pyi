from collections.abc import Callable, Iterable, Sequence

from ._models import Model

class Lattice:
    """The slots of a board of squares: `width` for each link, if it has links, and then for each cell."""

    def __init__(self, rows: int, cols: int, has_links: bool, has_cells: bool, width: int, /) -> None: ...
    def spelt_links(self) -> tuple[tuple[int, ...], ...]:
        """(row, col, row, col) for each link."""

class Stencils:
    def __len__(self) -> int:
        """The nodes of all its trees."""
    def add_tree(self) -> int: ...
    def learn(
        self,
        tree: int,
        looks: Sequence[tuple[int, int, int]],
        part: Model,
        places: Sequence[int],
        lattice: Lattice,
        row: int,
        col: int,
        /,
    ) -> bool:
        """After these looks (down, right, ground) from there, a rule said `part` about these places.

        False if that cannot be moved.
        """
    def stamp(
        self,
        model: Model,
        lattice: Lattice,
        trees: dict[object, int],
        clues: tuple[object, ...],
        valueless: Iterable[int],
        check: Callable[[], object],
        /,
    ) -> list[int]:
        """Add the stencil of every cell or point, unless its clue's tree is -1.

        If some are still to be learnt, it adds nothing, and gives places at which to learn them.
        """
