"""One rule of a genre: a sentence for people, and a function that gives constraints."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from types import FunctionType, GeneratorType, TracebackType

from ..core.cells import Point
from ..core.errors import DeclarationError
from ..core.puzzle import CluePuzzle
from ..core.results import Broken
from .constraint import Constraint, Fault
from .origins import Line, is_mistake, is_users
from .primitives.traits import Selection, places_name
from .scopes import Scope
from .subjects import IT, cells_name, is_about, subject_name

Says = Constraint | Iterable[Constraint] | None
"""What a rule's function returns or yields. None asks for nothing."""

_PLAIN_VALUES = (int, str, tuple, type(None))


class Rule:
    """Errors from work on its constraints pass through `with rule`, which reports a mistake by name."""

    keeps_givens = False
    """Whether this is the rule that the answer's givens stay."""

    def __init__(
        self, genre: str, text: str, function: Callable[..., Says], each: Scope[object, object] | None
    ) -> None:
        self.genre, self.text, self._function, self.each = genre, text, function, each
        self.name = getattr(function, "__name__", "rule").strip("_").replace("_", "-")
        self.is_users = is_users(getattr(function, "__module__", None) or "")
        with self:
            if each is not None and not isinstance(each, Scope):
                raise DeclarationError("each= takes a layer of clues, or cells, rows, columns or lines")
            if not isinstance(function, FunctionType):
                raise DeclarationError(f"it must be a function, not {type(function).__name__}")
            code = function.__code__
            names = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
            if each is None and len(names) > 1:
                raise DeclarationError("without each=, its function must take the puzzle or nothing")
            if each is not None and (len(names) not in (1, 2, 3) or "puzzle" in (names[0], *names[:-1])):
                raise DeclarationError(
                    "with each=, its function must take (place), (place, value), (place, puzzle) "
                    "or (place, value, puzzle)"
                )
        self.takes_puzzle = bool(names) and (each is None or len(names) == 3 or names[-1] == "puzzle")
        self._others = len(names) - self.takes_puzzle
        self._recurs = not self.takes_puzzle and (each is None or each.recurs)

    @property
    def _called(self) -> str:
        return f'the rule "{self.name}" of {self.genre}'

    def proofread(self, own: Sequence[object]) -> None:
        """`own` is the genre's answer and layers."""
        if self.is_users:
            from .proofreading import slips

            for line, slip in slips(self._function, self.each, own):
                raise line.mistake(self._called, slip)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        if error is not None and is_mistake(error):
            raise Line.of(self._function).mistake(self._called, error) from error

    def needs_proofreading(self, puzzle: CluePuzzle) -> bool:
        """What a user's rule has said before may name a place that takes no value in this puzzle."""
        return self.is_users and bool(puzzle.valueless)

    def instances(self, puzzle: CluePuzzle) -> Iterator[tuple[object, Sequence[Constraint]]]:
        """Each place that the rule is about, with its constraints.

        A function that is not given the puzzle says the same in every puzzle, so it is asked only once.
        """
        entries = [(None, None)] if self.each is None else self.each.entries(puzzle)
        if not self._recurs or self.needs_proofreading(puzzle):
            for entry in entries:
                yield entry[0], self.ask(entry, puzzle)
            return
        said = puzzle.slots.cache.setdefault(self, {})
        for entry in entries:
            if not isinstance(entry[1], _PLAIN_VALUES):
                constraints = self.ask(entry, puzzle)
            elif (constraints := said.get(entry)) is None:
                constraints = said[entry] = self.ask(entry, puzzle)
            yield entry[0], constraints

    def _call(self, entry: tuple[object, object], puzzle: CluePuzzle) -> Says:
        others = entry[: self._others]
        return self._function(*others, puzzle) if self.takes_puzzle else self._function(*others)

    def ask_unchecked(self, entry: tuple[object, object], puzzle: CluePuzzle) -> Sequence[Constraint]:
        """For stand-ins, which have no place on a board."""
        return _constraints(self._call(entry, puzzle))

    def ask(self, entry: tuple[object, object], puzzle: CluePuzzle) -> Sequence[Constraint]:
        constraints = _constraints(given := self._call(entry, puzzle))
        if self.is_users:
            _check_fit([given] if isinstance(given, Selection) else constraints, puzzle)
        return constraints

    def broken(self, puzzle: CluePuzzle, place: object, constraint: Constraint, fault: Fault) -> Broken:
        cells, text = fault.cells, fault.text
        if text is None or IT in text:
            own = list(place.corners.values()) if isinstance(place, Point) else ()
            cells = [place] if isinstance(place, int) else own or cells
            cells = cells or (place if isinstance(place, tuple) else ())
        if text is None:
            where = puzzle.board.cell_name(place) if isinstance(place, int) else IT
            where = cells_name(puzzle, cells) if place is None else where
            text = f'{where} breaks the rule "{self.text.rstrip(".")}"'
        text = self.worded(puzzle, place, constraint, text)
        return Broken(self.name, tuple(map(puzzle.board.cell_key, sorted(cells))), text, self.text)

    def worded(self, puzzle: CluePuzzle, place: object, constraint: Constraint, text: str) -> str:
        """A constraint's message, with the rule's place named where the constraint knows only some cells."""
        if place is not None and getattr(constraint, "called", None) == "":
            places, *others = list(constraint.groups()) or [()]
            is_clue = isinstance(place, int) and puzzle.cell_clues[place] is not None
            if not others and (is_about(puzzle, place, places) or (is_clue and hasattr(constraint, "trait"))):
                text = text.replace(places_name(puzzle.slots, places), IT, 1)
        return text.replace(IT, subject_name(puzzle, self.each, place, constraint)) if IT in text else text


def _constraints(said: object) -> Sequence[Constraint]:
    if isinstance(said, Constraint):
        return (said,)
    if said is None:
        return ()
    items = (
        list(said) if isinstance(said, (GeneratorType, Iterable)) and not isinstance(said, str) else [said]
    )
    for item in items:
        if not isinstance(item, Constraint):
            found = repr(item) if isinstance(item, bool | None) else type(item).__name__
            raise DeclarationError(f"it must give a constraint, such as count(...), not {found}")
    return items  # type: ignore[return-value]


def _check_fit(given: Iterable[object], puzzle: CluePuzzle) -> None:
    from .proofreading import misfits

    for each in given:
        for misfit in misfits(each, puzzle):
            raise DeclarationError(misfit)
