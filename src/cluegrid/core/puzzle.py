"""Immutable puzzles, and their records."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, NoReturn, Self

from .board import Board, Key
from .caching import cached_property
from .cells import squares
from .clues import Clue, read_number
from .errors import PuzzleError, warn
from .marks import OPEN, Mark, Slots
from .notebook import Pictured
from .values import FrozenMap, Record, freeze, thaw

Solution = Any
"""Shaped as the genre has it, out of tuples. It is untyped so that users can index `result.solution`."""

DETAILS = ("id", "title", "author", "solution", "level", "seed", "total", "changed", "picture")
_DETAIL_KEYS = frozenset(DETAILS)
LONGEST_NAME = 80


def _is_name(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= LONGEST_NAME and value.isprintable()


class Puzzle(Pictured):
    """What every genre's puzzle has.

    The details (`id`, `title`, `author`, `solution`, `level`, `seed` and so on) travel with a record, but are
    only claims: nothing trusts them, and equality ignores them.
    """

    genre: ClassVar[str]
    _declaration: ClassVar[object]
    """The genre itself, which `genre_of` gives."""
    _fields: ClassVar[tuple[str, ...]]
    """The record keys that the constructor takes. The first is the one that a typed grid gives."""
    _needed: ClassVar[tuple[str, ...]]
    _synonyms: ClassVar[Mapping[str, str]] = {}
    """Other keys under which a record may give a number, and the field that each stands for."""

    board: Board
    marks: tuple[Mark, ...] = ()
    id: Any = None
    title: str | None = None
    author: str | None = None
    solution: Solution = None
    level: int | None = None
    seed: int | None = None
    total: int | None = None
    """The optimum of a generated Gridflip."""
    changed: tuple[Key, ...] | None = None
    """The cells in which a generated puzzle's solution had to differ from its picture."""
    picture: str | None = None
    """The name of what the solution shows. It is not to be told before the puzzle is solved."""

    def __init__(self, board: Board, **details: Any) -> None:
        self._keep(board, details)

    def _keep(self, board: Board, details: Record) -> None:
        own = vars(self)
        own["board"] = board
        for name, value in details.items():
            if name not in DETAILS:
                raise TypeError(f"{type(self).__name__}() got an unexpected keyword argument {name!r}")
            if name == "picture" and not _is_name(value):  # Other programs keep images under this key.
                continue
            if value is not None:
                own[name] = str(value) if name in ("title", "author") else freeze(value)

    @classmethod
    def _from_record(cls, record: Mapping[str, Any]) -> Self:
        for key in cls._needed:
            if record.get(key) is None:
                raise PuzzleError(f'a {cls.genre} record needs "{key}"')
        given, fields = {}, cls._fields
        for key in record:
            if key in fields or key in _DETAIL_KEYS:
                given[key] = record[key]
        for key, field in cls._synonyms.items():
            if record.get(key) is not None:
                if (number := read_number(record[key])) is None:
                    warn(f'the key "{key}" is ignored, since it is not a whole number')
                elif given.get(field) in (None, number):
                    given[field] = number
                else:
                    warn(f'the key "{key}" is ignored, since "{field}" gives another number')
        return cls(**given)

    def _content(self) -> Record:
        """The record's keys that make this puzzle what it is, with immutable values."""
        raise NotImplementedError

    def _record(self) -> Record:
        return self._content() | {name: vars(self)[name] for name in DETAILS if name in vars(self)}

    def to_dict(self) -> Record:
        """The puzzle as a JSON record."""
        start = {} if self.id is None else {"id": None}
        record: Record = thaw(start | {"genre": self.genre} | self._record())
        return record

    def replace(self, **changes: Any) -> Self:
        """A copy with some of the constructor's arguments changed."""
        return type(self)(**(self._record() | changes))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._content() == other._content()

    def __hash__(self) -> int:
        return hash((self.genre, *self._content().values()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self)._from_record, (self._record(),)

    def __setattr__(self, name: str, value: Any) -> NoReturn:
        raise AttributeError(f"puzzles are immutable: use replace({name}=...)")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("puzzles are immutable")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.board}{'' if self.id is None else f' {self.id!r}'}>"

    def _picture_caption(self, solution: Solution) -> list[str]:
        """Nothing if the record's own solution shows that the name is of another picture."""
        is_named = self.picture and self.solution in (None, freeze(solution))
        return [f"Picture: {self.picture}."] if is_named else []

    def _extras(self, solution: Solution) -> Record:
        """What results give beside the solution."""
        return {}


class CluePuzzle(Puzzle):
    """A logic puzzle: layers of clues, solved by making marks."""

    mark_words: ClassVar[tuple[str, str]]
    """What a slot *is* when marked 0, and when marked 1."""
    counted_noun: ClassVar[str]
    """What one slot marked 1 is called."""

    layers: Mapping[str, Any]
    """By its key in the record, each layer's data. Only that layer knows its shape."""
    clue_noun: ClassVar[str] = ""
    """What follows the name of a symbol, as in "white pearl"."""
    clues_on_points: ClassVar[bool] = False
    """Whether the record's "clues" lie on the corners of cells, and not in them."""
    valueless: Collection[int] = ()
    """The places that take no value, such as the blocks among digits."""

    @cached_property
    def slots(self) -> Slots:
        raise NotImplementedError

    @cached_property
    def position(self) -> bytes:
        """The marks as one byte a slot."""
        return bytes([OPEN]) * self.slots.count

    @cached_property
    def coloured_position(self) -> bytes:
        """The position, followed by a byte for each cell that can be coloured. It holds all of the marks."""
        return self.position + bytes([OPEN]) * self.slots.places.colour_count

    @cached_property
    def colours(self) -> Mapping[int, int]:
        """By cell index: 1 if the marks put the cell inside a loop, and 0 if outside."""
        by_cell: Any = enumerate(self.coloured_position[self.slots.count :])
        colours: Mapping[Any, int] = FrozenMap(pair for pair in by_cell if pair[1] != OPEN)
        return colours

    @cached_property
    def derived(self) -> dict[object, Any]:
        """What layers and primitives have worked out from this puzzle's clues."""
        return {}

    @property
    def size(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        board = squares(self.board)
        return board.rows, board.cols

    @cached_property
    def cell_clues(self) -> tuple[Clue, ...]:
        """The clues that are in cells, by cell index."""
        clues: tuple[Clue, ...] | None = None if self.clues_on_points else self.layers.get("clues")
        return clues or (None,) * self.board.cell_count

    @cached_property
    def clues(self) -> tuple[Any, ...]:
        """Rows of clues, or one clue a face on a polygon board."""
        return self.board.shaped(self.cell_clues)

    def with_cell_clues(self, cell_clues: Sequence[Clue]) -> Self:
        """Other clues on the same board, without marks or details. For the library: they are not checked."""
        twin = object.__new__(type(self))
        vars(twin).update(board=self.board, layers={**self.layers, "clues": tuple(cell_clues)})
        return twin

    def clue_cells(self) -> list[int]:
        return [cell for cell, clue in enumerate(self.cell_clues) if clue is not None]

    def numbered_cells(self) -> list[tuple[int, int]]:
        """(cell index, clue) for each clue that is a number."""
        pairs = enumerate(self.cell_clues)
        return [(cell, clue) for cell, clue in pairs if clue is not None and isinstance(clue, int)]

    def clue_name(self, cell: int) -> str:
        clue = self.cell_clues[cell]
        called = "block" if clue == "#" else clue if isinstance(clue, int | str) else "clue"
        if isinstance(clue, str) and clue.isalpha():
            called = f"{clue} {self.clue_noun}".rstrip()
        return f"the {called} at {self.board.cell_name(cell)}"
