"""One rule of a genre: a sentence for people, and a function that gives constraints."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from types import FunctionType, GeneratorType, TracebackType

from ..core.cells import Point
from ..core.errors import DeclarationError
from ..core.puzzle import CluePuzzle
from ..core.results import Broken
from ..engine.fragments import Fragment, fragment_of
from ..engine.model import Model
from .constraint import Bulk, Constraint, Fault
from .layers.side_clues import SideClues
from .origins import Line, is_mistake, is_users
from .primitives.traits import Selection, places_name
from .scopes import Everywhere, Scope
from .stencils import Stencils
from .subjects import IT, cells_name, is_about, subject_name

Says = Constraint | Iterable[Constraint] | None
"""What a rule's function returns or yields. None asks for nothing."""

_PLAIN_VALUES = (int, str, tuple, type(None))
_MOST_KINDS_OF_SLOTS = 32


class Rule:
    """Errors from work on its constraints pass through `with rule`, which reports a mistake by name."""

    keeps_givens = False
    """Whether this is the rule that the answer's givens stay."""

    def __init__(
        self, genre: str, text: str, function: Callable[..., Says], each: Scope[object, object] | None
    ) -> None:
        self.genre, self.text, self._function, self.each = genre, text, function, each
        self.name = getattr(function, "__name__", "rule").strip("_").replace("_", "-")
        self._is_users = is_users(getattr(function, "__module__", None) or "")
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
        self._is_fixed = self._recurs and (each is None or isinstance(each, Everywhere))
        """Whether it compiles to the same in all puzzles of a size, as far as is known."""
        self._stencils: dict[object, Stencils] = {}

    def __getstate__(self) -> dict[str, object]:
        """What has been compiled cannot be pickled."""
        return {name: value for name, value in vars(self).items() if name != "_bulk"} | {"_stencils": {}}

    @property
    def _called(self) -> str:
        return f'the rule "{self.name}" of {self.genre}'

    def proofread(self, own: Sequence[object]) -> None:
        """`own` is the genre's answer and layers."""
        if self._is_users:
            from .proofreading import slips

            for line, slip in slips(self._function, self.each, own):
                raise line.mistake(self._called, slip)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        if error is not None and is_mistake(error):
            raise Line.of(self._function).mistake(self._called, error) from error

    def compile(self, model: Model) -> None:
        try:
            if self.each is not None and self._stamp(model, self.each):
                return None
            if not model.for_marks and self._bulk and self._compile_in_bulk(model, self._bulk):
                return None
            if self._is_fixed and (fragment := self._fragment(model)):
                return model.include(fragment)
            for number, (_, constraints) in enumerate(self.instances(model.puzzle), 1):
                for constraint in constraints:
                    constraint.compile(model)
                if not number % 256:
                    model.deadline.check()
        except Exception:
            with self:  # Entered only now, as it would cost more than a small rule does.
                raise

    @cached_property
    def _bulk(self) -> Bulk | None:
        """Where the function only hands a group and its clue on to a primitive, it need not be called."""
        if self.takes_puzzle or self._others != 2 or not isinstance(self.each, SideClues):
            return None
        from .stand_ins import passed_on

        return passed_on(lambda entry: _constraints(self._function(*entry)))

    def _compile_in_bulk(self, model: Model, bulk: Bulk) -> bool:
        assert isinstance(self.each, SideClues)
        places, clues = self.each.lines_and_clues(model.puzzle)
        if (
            set(map(type, clues)) != {tuple}
            or self._needs_proofreading(model.puzzle)
            or model.slots.kind != "cell"
        ):
            return False
        bulk(model, places, clues)
        return True

    def _fragment(self, model: Model) -> Fragment | None:
        if (
            model.for_marks
            or model.kernel.variables < model.slots.count
            or self._needs_proofreading(model.puzzle)
        ):
            return None
        fragments, key = model.slots.cache, (self, Fragment)
        if key not in fragments:
            said = (each for _, constraints in self.instances(model.puzzle) for each in constraints)
            fragments[key] = fragment_of(said, model)
            self._is_fixed = fragments[key] is not None
        fragment: Fragment | None = fragments[key]
        return fragment

    def _stamp(self, model: Model, each: Scope[object, object]) -> bool:
        slots, puzzle = model.slots, model.puzzle
        # By taking the puzzle, a user's function asks to be called each time: it may read what changes.
        if model.for_marks or not slots.lattice or (self._is_users and self.takes_puzzle):
            return False
        if (clues := each.by_place(puzzle)) is None:
            return False
        if (stencils := self._stencils.get(kind := (type(slots.places), slots.values))) is None:
            if len(self._stencils) == _MOST_KINDS_OF_SLOTS:
                self._stencils.clear()
            stencils = self._stencils[kind] = Stencils(each, self._ask, self._said)
        # Proofreading depends on where the places without a value are, even if the function does not.
        sees_valueless = self.takes_puzzle or self._is_users
        return stencils.will_do and stencils.stamp(model, clues, puzzle.valueless if sees_valueless else ())

    def _needs_proofreading(self, puzzle: CluePuzzle) -> bool:
        """What a user's rule has said before may name a place that takes no value in this puzzle."""
        return self._is_users and bool(puzzle.valueless)

    def instances(self, puzzle: CluePuzzle) -> Iterator[tuple[object, Sequence[Constraint]]]:
        """Each place that the rule is about, with its constraints.

        A function that is not given the puzzle says the same in every puzzle, so it is asked only once.
        """
        entries = [(None, None)] if self.each is None else self.each.entries(puzzle)
        if not self._recurs or self._needs_proofreading(puzzle):
            for entry in entries:
                yield entry[0], self._ask(entry, puzzle)
            return
        said = puzzle.slots.cache.setdefault(self, {})
        for entry in entries:
            if not isinstance(entry[1], _PLAIN_VALUES):
                constraints = self._ask(entry, puzzle)
            elif (constraints := said.get(entry)) is None:
                constraints = said[entry] = self._ask(entry, puzzle)
            yield entry[0], constraints

    def _call(self, entry: tuple[object, object], puzzle: CluePuzzle) -> Says:
        others = entry[: self._others]
        return self._function(*others, puzzle) if self.takes_puzzle else self._function(*others)

    def _said(self, entry: tuple[object, object], puzzle: CluePuzzle) -> Sequence[Constraint]:
        return _constraints(self._call(entry, puzzle))

    def _ask(self, entry: tuple[object, object], puzzle: CluePuzzle) -> Sequence[Constraint]:
        constraints = _constraints(given := self._call(entry, puzzle))
        if self._is_users:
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
