from collections.abc import Iterable, Sequence

from ._loops import Graph

class Groups:
    def __init__(self, rows: Iterable[tuple[int, ...]], /) -> None:
        """Negative members are left out."""
    @staticmethod
    def windows(rows: int, cols: int, offsets: Sequence[tuple[int, int]], /) -> Groups:
        """For each cell of a grid, the cells at these (down, right) offsets from it."""
    @staticmethod
    def within(places: Sequence[int], width: int, /) -> Groups:
        """For each place, its `width` slots."""
    @staticmethod
    def across(places: Sequence[int], width: int, /) -> Groups:
        """For each of `width` values, its slot at every place."""
    def shifted(self, start: int, stop: int, by: int, /) -> Groups:
        """The same groups, with `by` added to each member in that range."""
    def has_repeats(self) -> bool:
        """Whether some group has a member twice."""
    def __len__(self) -> int: ...

class Propagator: ...

class Model:
    def copy(self) -> Model: ...
    def include(self, other: Model, /) -> None:
        """Add the other's counts, clauses, propagators, facts and preferences."""
    variables: int
    refuted: bool
    sizes: tuple[int, int, int, int]
    """How many counts, formulas, propagators and variables it has. `add_clauses` makes one formula."""
    def join_formulas(self, first: int, /) -> None:
        """Make one of this formula and all later ones."""
    def has_constraints(self) -> bool:
        """Besides its facts."""
    def settled_values(self) -> bytes | None:
        """The one solution, if the model has only facts, and one for each variable."""
    def add_facts(self, literals: Sequence[int], /) -> None: ...
    def prefer(self, literals: Sequence[int], /) -> None: ...
    def add_clauses(self, clauses: Groups, /) -> None: ...
    def add_propagator(self, propagator: Propagator, /) -> None: ...
    def set_loop(self, graph: Graph, /) -> None: ...
    def count_all(self, groups: Groups, least: int, most: int, by_twos: bool, /) -> int:
        """Like the other methods that add counts, returns the number of the first."""
    def count_each(self, groups: Groups, numbers: tuple[object, ...], /) -> int: ...
    def count(self, count: int, /) -> tuple[list[int], int, int, int]:
        """(members, least, most, step)"""
    def binding_counts(self, first: int, last: int, /) -> list[int]: ...
