"""What every genre has, whether it is declared by its rules or brings a search of its own."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from ..core.deadline import Deadline
from ..core.errors import DeclarationError, PuzzleError, quoted
from ..core.puzzle import CluePuzzle, Puzzle, Solution
from ..core.results import Broken, Result
from ..core.scene import Scene
from ..core.spelling import Spelling
from ..core.values import Record
from . import hooks
from .answers.answer import Gesture

if TYPE_CHECKING:
    from .codecs.play import Penpa
    from .codecs.programs import Codec

Codecs: TypeAlias = Iterable["Codec | Penpa"]
C = TypeVar("C", bound="Codec | Penpa")


class GenreBase(ABC):
    """Its hooks are functions, so that a command imports only the parts that it uses."""

    puzzle: type[Puzzle]
    gesture: Gesture | None
    presets: Mapping[str, Record] = {}
    """For an alias that names one form of the genre, the record keys that it stands for."""
    optimises = False
    """Whether it is an Optimisation. `isinstance` is slow to say no for an abstract class."""
    options: Sequence[str] = ()
    """The keyword arguments that `solve` takes."""
    spelling = Spelling()
    maker: "Callable[[], hooks.Maker] | None" = None
    lettered: Callable[[CluePuzzle, Solution], list[str]] | None = None
    """A solution as the CodinGame contest prints it."""
    _declare_codecs: Callable[[], Codecs] = tuple

    def __init__(self, name: str, title: str, aliases: Sequence[str], example: Record | None) -> None:
        if not (isinstance(name, str) and re.fullmatch("[a-z][a-z0-9-]*", name)):
            raise DeclarationError(
                f"a genre's name is lower-case letters, digits and hyphens, not {quoted(name)}"
            )
        if isinstance(aliases, str):
            raise DeclarationError(f"the aliases of {name} must be a list, such as [{aliases!r}]")
        self.name, self.title, self.aliases, self._example = (
            name,
            title or name.title(),
            tuple(aliases),
            example,
        )

    def _adopt(self, puzzle: type[Puzzle]) -> None:
        self.puzzle, puzzle._declaration = puzzle, self
        self.harmless_keys: set[object] = set()
        """Keys that its records have been seen to have, and that call for no warning."""

    def __repr__(self) -> str:
        return f"<genre {self.name}>"

    @property
    @abstractmethod
    def rule_sheet(self) -> str: ...

    @property
    def takes_pictures(self) -> bool:
        """Whether its answer can be made from a picture."""
        return bool(self.maker and self.maker().read_picture)

    def rules_for(self, puzzles: Sequence[Puzzle]) -> str:
        """The rule sheet, without any rule about a kind of clue that none of these puzzles has."""
        return self.rule_sheet

    @property
    def example(self) -> Puzzle | None:
        """A small puzzle with one solution."""
        return None if self._example is None else self.from_dict(self._example)

    def codecs(self, declare: Callable[[], Codecs]) -> Callable[[], Codecs]:
        """Add the function that gives the genre's codecs. It runs when a link or an ID first needs one."""
        self._declare_codecs = declare
        vars(self).pop("_codecs", None)
        return declare

    @cached_property
    def _codecs(self) -> Codecs:
        if not isinstance(codecs := self._declare_codecs(), Iterable):
            raise DeclarationError(f"the function for the codecs of {self.name} must yield them")
        return tuple(codecs)

    def codec(self, kind: type[C]) -> C | None:
        return next((codec for codec in self._codecs if isinstance(codec, kind)), None)

    def from_dict(self, record: Mapping[str, object]) -> Puzzle:
        return self.puzzle._from_record(record)

    def from_grid(self, rows: object, **details: object) -> Puzzle:
        return self.from_dict({self.puzzle._fields[0]: rows, **details})

    @abstractmethod
    def solutions(self, puzzle: Puzzle, deadline: Deadline) -> Iterator[Solution]: ...

    @abstractmethod
    def tallies(self, puzzle: Puzzle, limit: int | None, deadline: Deadline) -> Iterator[int]:
        """Numbers that add up to how many solutions there are, or to more than the limit."""

    @abstractmethod
    def read_solution(self, puzzle: Puzzle, answer: object) -> Solution:
        """The answer in the genre's shape; PuzzleError if it cannot be one."""

    @abstractmethod
    def broken(self, puzzle: Puzzle, solution: Solution) -> Sequence[Broken]:
        """Each rule that a finished answer breaks, and where."""

    def why_impossible(self, puzzle: Puzzle, deadline: Deadline) -> str | None:
        """Why there is no solution, where that is plain without search."""
        return None

    @abstractmethod
    def scene(self, puzzle: Puzzle, solution: Solution = None) -> Scene:
        """The solution if one is given, else the puzzle with its marks."""

    def notes(self, puzzle: Puzzle) -> Sequence[str]:
        """What a reader must know of this puzzle beyond the rule sheet."""
        return ()

    def caption(self, puzzle: Puzzle, solution: Solution) -> Sequence[str]:
        """Lines of text that belong under a solution."""
        return ()

    def lacks(self, operation: str) -> PuzzleError:
        return PuzzleError(f"{operation} does not apply to {self.title}")


class Optimisation(GenreBase):
    """A genre that asks for the best answer, and brings its own search. It is played on a table."""

    gesture = "headers"
    optimises = True

    @abstractmethod
    def solve(self, puzzle: Puzzle, deadline: Deadline, options: Mapping[str, object]) -> Result: ...

    @abstractmethod
    def goal(self, result: Result) -> str:
        """What a book prints in place of a level."""

    @abstractmethod
    def table(self, puzzle: Puzzle) -> tuple[Sequence[Sequence[int]], Scene]:
        """The values to play on, and a bare scene with room for all that play can show."""

    @abstractmethod
    def as_played(self, puzzle: Puzzle, moves: object) -> Record:
        """A player's moves, checked but not put in their shortest form."""

    @abstractmethod
    def judge(self, puzzle: Puzzle, moves: object, deadline: Deadline) -> tuple[str, str, str]:
        """A status as `check` has them, a title and a sentence."""

    def lacks(self, operation: str) -> PuzzleError:
        return PuzzleError(f"{super().lacks(operation)}: it is a puzzle of optimisation, not deduction")


def genre_of(puzzle: object) -> GenreBase:
    genre: GenreBase | None = getattr(type(puzzle), "_declaration", None)
    if genre is not None:
        return genre
    raise PuzzleError(f"expected a puzzle, not {quoted(puzzle)}: make one with parse, read or from_dict")
