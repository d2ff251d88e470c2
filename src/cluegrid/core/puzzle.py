"""Immutable puzzles, and their records."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, ClassVar, NoReturn, Self

from ..kernel._search import all_none_or_within
from .board import Board, Key, SquareBoard, square_board
from .clues import Clue, read_clue, read_number
from .errors import CellError, PuzzleError, quoted, warn
from .marks import OPEN, Mark, SlotKind, Slots
from .values import Record, freeze, grid_rows, thaw

Solution = Any
"""Shaped as the genre has it, out of tuples."""

_DETAILS = ("id", "title", "author", "solution", "level", "seed", "total", "changed")


class Puzzle:
    """What every genre's puzzle has.

    The details (`id`, `title`, `author`, `solution`, `level`, `seed` and so on) travel with a record, but are
    only claims: nothing trusts them, and equality ignores them.
    """

    genre: ClassVar[str]
    _fields: ClassVar[tuple[str, ...]]
    """The record keys that the constructor takes; the first is the grid, and is required."""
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

    def __init__(self, board: Board, **details: Any) -> None:
        vars(self)["board"] = board
        for name, value in details.items():
            if name not in _DETAILS:
                raise TypeError(f"{type(self).__name__}() got an unexpected keyword argument {name!r}")
            if value is not None:
                vars(self)[name] = str(value) if name in ("title", "author") else freeze(value)

    @classmethod
    def _from_record(cls, record: Mapping[str, Any]) -> Self:
        if cls._fields[0] not in record:
            raise PuzzleError(f'a {cls.genre} record needs "{cls._fields[0]}"')
        given = {key: record[key] for key in cls._fields + _DETAILS if key in record}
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
        return self._content() | {name: vars(self)[name] for name in _DETAILS if name in vars(self)}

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

    def _repr_svg_(self) -> str | None:
        from ..draw.pictures import notebook_svg

        return notebook_svg(self)


class CluePuzzle(Puzzle):
    """A logic puzzle: clues in cells, solved by marking cells or edges."""

    _fields: ClassVar[tuple[str, ...]] = ("clues", "marks")
    _slot_kind: ClassVar[SlotKind]
    _clue_range: ClassVar[range]
    mark_words: ClassVar[tuple[str, str]]
    """What a slot *is* when marked 0, and when marked 1."""
    counted_noun: ClassVar[str]
    """What one slot marked 1 is called."""

    cell_clues: tuple[Clue, ...]
    """The clues in one flat tuple, by cell index."""

    def __init__(self, clues: Any, marks: Any = None, **details: Any) -> None:
        board, cell_clues = self._read_clues(clues)
        super().__init__(board, **details)
        vars(self)["cell_clues"] = cell_clues
        if marks is not None:
            position = self.slots.position(marks)
            vars(self).update(position=position, marks=self.slots.marks(position))

    def _read_clues(self, clues: Any) -> tuple[Board, tuple[Clue, ...]]:
        rows = grid_rows(clues, "clues")
        board = square_board(len(rows), len(rows[0]))
        cells = tuple(chain.from_iterable(rows))
        if all_none_or_within(cells, self._clue_range[0], self._clue_range[-1]):
            return board, cells
        return board, tuple(self._respelt(board, cells))

    def _respelt(self, board: SquareBoard, cells: Sequence[Any]) -> Iterator[Clue]:
        for cell, value in enumerate(cells):
            try:
                yield self._read_clue(value, self._clue_range)
            except PuzzleError as error:
                raise CellError(*board.cell_key(cell), str(error)) from None

    def _read_clue(self, value: Any, allowed: range) -> Clue:
        clue = read_clue(value)
        if clue == 0 and 0 not in allowed:
            return None
        if isinstance(clue, int) and clue not in allowed:
            raise PuzzleError(f"the clue {quoted(clue)} is out of range: {allowed[0]} to {allowed[-1]:,}")
        return clue

    @cached_property
    def clues(self) -> tuple[Any, ...]:
        """Rows of clues, or one clue a face on a polygon board: a number, "?" or None."""
        return self.board.shaped(self.cell_clues)

    @cached_property
    def slots(self) -> Slots:
        return Slots(self.board, self._slot_kind)

    @cached_property
    def position(self) -> bytes:
        """The marks as one byte a slot."""
        return bytes([OPEN]) * self.slots.count

    def with_cell_clues(self, cell_clues: Sequence[Clue]) -> Self:
        """Other clues on the same board, without marks or details. For the library: they are not checked."""
        dropped = {"clues", "marks", "position", *set(_DETAILS).difference(self._fields)}
        twin = object.__new__(type(self))
        kept = {name: value for name, value in vars(self).items() if name not in dropped}
        vars(twin).update(kept, cell_clues=tuple(cell_clues))
        return twin

    def numbered_cells(self) -> list[tuple[int, int]]:
        """(cell index, clue) for each clue that is a number."""
        return [(cell, clue) for cell, clue in enumerate(self.cell_clues) if isinstance(clue, int)]

    def clue_name(self, cell: int) -> str:
        return f"the {self.cell_clues[cell]} at {self.board.cell_name(cell)}"

    def _content(self) -> Record:
        return {"clues": self.clues} | ({"marks": self.marks} if self.marks else {})
