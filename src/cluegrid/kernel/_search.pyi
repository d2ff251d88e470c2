"""The compiled search. A literal is 2 * variable + value; `check` raises to stop the work."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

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

class Graph:
    point_edges: Groups
    cell_edges: Groups
    def __init__(self, points: int, edge_points: Groups, cell_edges: Groups, /) -> None: ...
    def crossings(self, first_cell: int, /) -> Groups:
        """Each edge with the cells beside it, whose variables start at `first_cell`."""

class Diagram:
    def __init__(self, nodes: int, choices: int, layers: Sequence[Sequence[tuple[int, int, int]]], /) -> None:
        """Each layer lists its arcs as (from, choice, to). Paths run from the first node to the last."""

class Propagator: ...

def runs(line: Sequence[int], lengths: Sequence[int], /) -> Propagator:
    """The true literals of the line form runs of these lengths."""

def follows(diagram: Diagram, literals: Sequence[int], /) -> Propagator:
    """The literals are those of each choice, layer by layer. The true ones spell a path."""

def matching(literals: Sequence[int], values: int, /) -> Propagator:
    """The literals are those of each value, place by place. Each place can have a value of its own."""

def connected(neighbours: Groups, literals: Sequence[int], size: int, /) -> Propagator:
    """The nodes whose literals are true, with any that have no literal, form one piece.

    `size` is -1, or else says that another constraint gives the piece that many nodes.
    """

def sized(neighbours: Groups, literals: Sequence[int], least: int, most: int, /) -> Propagator:
    """Each connected piece of the nodes whose literals are true has from `least` to `most` nodes."""

def arms(rows: Groups, total: int, /) -> Propagator:
    """The runs of true literals with which the rows start add up to the total."""

def unlike(rows: Groups, /) -> Propagator:
    """No two rows of literals have the same values throughout."""

def acyclic(points: int, ends: Groups, literals: Sequence[int], /) -> Propagator:
    """The edges whose literals are true form no cycle."""

def pairing(spots_of: Groups, literals: Sequence[int], /) -> Propagator:
    """The true literals pair off with the groups, each with one that lists its index."""

def ways(literals: Sequence[int], closed: int, ways: Groups, /) -> Propagator:
    """For some way, the literals that it lists are true, and the rest of the first `closed` are false."""

class Model:
    def copy(self) -> Model: ...
    variables: int
    refuted: bool
    sizes: tuple[int, int, int, int]
    """How many counts, formulas, propagators and variables it has. `add_clauses` makes one formula."""
    def join_formulas(self, first: int, /) -> None:
        """Make one of this formula and all later ones."""
    def settled_values(self) -> bytes | None:
        """The one solution, if `presolve` has given every variable its value."""
    def add_facts(self, literals: Sequence[int], /) -> None: ...
    def prefer(self, literals: Sequence[int], /) -> None: ...
    def add_clauses(self, clauses: Groups, /) -> None: ...
    def add_propagator(self, propagator: Propagator, /) -> None: ...
    def set_loop(self, graph: Graph, /) -> None: ...
    def count_all(self, groups: Groups, least: int, most: int, by_twos: bool, /) -> int:
        """Like the other methods that add counts, returns the number of the first."""
    def count_each(self, groups: Groups, numbers: tuple[object, ...], /) -> int: ...
    def cover_with_boxes(
        self,
        rows: int,
        cols: int,
        anchors: Sequence[tuple[int, int, int]],
        edges: bool,
        prune: bool,
        box_limit: int,
        area_limit: int,
        check: Callable[[], None],
        /,
    ) -> int:
        """Anchors are (cell, least area, most area). Returns -1 past a limit."""
    def box(self, variable: int, /) -> tuple[int, int, int, int, int]:
        """(row, col, height, width, anchor cell)"""
    def chosen_boxes(self, values: bytes, /) -> list[tuple[int, int, int, int]]: ...
    def count(self, count: int, /) -> tuple[list[int], int, int, int]:
        """(members, least, most, step)"""
    def binding_counts(self, first: int, last: int, /) -> list[int]: ...

def all_none_or_within(items: tuple[object, ...], least: int, most: int, /) -> bool:
    """Whether each is None or a plain int in the range, which must not be negative."""

def boxes(
    rows: int, cols: int, anchors: Sequence[tuple[int, int, int]], limit: int, check: Callable[[], None], /
) -> list[tuple[int, int, int, int, int]] | None: ...
def presolve(model: Model, slots: int, check: Callable[[], None], /) -> None:
    """Add to the model what the reasoner's levels 1 to 3 deduce."""

class Solver:
    core: list[int]
    solutions_found: int
    conflicts: int
    def __init__(self, model: Model, switchable: Sequence[int], check: Callable[[], None], /) -> None: ...
    def solve(self, assumptions: Sequence[int], conflict_limit: int, /) -> bool | None: ...
    def next_solution(self) -> bool: ...
    def count(self, limit: int, /) -> None: ...
    def add_clause(self, literals: Sequence[int], /) -> None: ...
    def prefer(self, literals: Sequence[int], /) -> None: ...
    def values(self) -> bytes: ...

_Numbers: TypeAlias = Sequence[int]
_Study: TypeAlias = tuple[int, _Numbers, _Numbers, int, int, int, bool]
_Detail: TypeAlias = tuple[
    int,
    int,
    bool,
    _Numbers,
    _Numbers,
    _Numbers,
    _Numbers,
    _Numbers,
    Sequence[_Study],
    _Numbers,
    _Numbers,
    _Numbers,
    int,
    Sequence[Knack],
    _Numbers,
    int,
    tuple[int, int],
]

class Knack:
    """A primitive's own way of reasoning."""

def growth(beside: Groups, first_propagator: int, /) -> Knack: ...
def routing(cells: int, ends: Groups, pairs: Groups, everywhere: bool, propagator: int, /) -> Knack: ...

class Reasoner:
    complete: bool
    clashed: bool
    def __init__(
        self,
        model: Model,
        slots: int,
        max_level: int,
        tracing: bool,
        patterns: Sequence[tuple[Sequence[int], Sequence[int]]],
        dormant: Sequence[int],
        check: Callable[[], None],
        detail: _Detail | None = None,
        unique: bool = False,
        colours: Sequence[int] = (),
        /,
    ) -> None:
        """`detail` has the fields of Reasoner::Detail, in order, and the last two those of LoopOutlook."""
    def give(self, marks: Sequence[int], /) -> None: ...
    def wake(self, counts: Sequence[int], /) -> None: ...
    def steps(self, most: int, /) -> None:
        """Take that many steps, or stop when stuck."""
    def advance(self) -> int:
        """Take steps until one is not silent, and return its event; -1 if there is none."""
    def split(self, wrong: Sequence[int], beside: Groups, budget: int, /) -> int:
        """Once stuck, refute a wrong mark by a tree of cases and return its event; -1 if over budget."""
    @property
    def spent(self) -> int:
        """The work done so far, in the units of a budget."""
    def tidy(self) -> list[int]:
        """Take the steps that routine counts give, and return their marks."""
    def finish(self) -> int: ...
    def push(self) -> None: ...
    def pop(self) -> None: ...
    def event(
        self, index: int, /
    ) -> tuple[int, int, int, int, int, bool, list[int], list[int], list[int], bool, bool]: ...
    def position(self) -> bytes: ...
