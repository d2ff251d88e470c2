"""Declaring a genre by its rule sheet."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar, overload

from ..core.deadline import Deadline
from ..core.errors import DeclarationError, PuzzleError
from ..core.patches import PATCH_KEYS
from ..core.puzzle import CluePuzzle, Puzzle, Solution
from ..core.results import Broken
from ..core.scene import Scene
from ..core.values import Record, in_words
from ..engine.model import NO_LIMIT, Model
from . import hooks
from .answers.answer import Answer
from .base import GenreBase, genre_of
from .layers.layer import AnyLayer
from .naming import Naming, Test
from .origins import Line, Origin, is_users, mistakes_at
from .primitives.conditions import Holds
from .puzzles import RESERVED_KEYS, DeclaredPuzzle
from .rule import Rule, Says
from .scopes import Scope
from .sheet import Objection, Sheet, TakeCensus

if TYPE_CHECKING:
    from .making.recipe import Asked, Recipe

P = TypeVar("P")
V = TypeVar("V")
PuzzleType = TypeVar("PuzzleType", bound=type[DeclaredPuzzle])
OfBoard = Callable[[], Says] | Callable[[CluePuzzle], Says]
OfPlace = (
    Callable[[P], Says]
    | Callable[[P, CluePuzzle], Says]
    | Callable[[P, V], Says]
    | Callable[[P, V, CluePuzzle], Says]
)
Note = Callable[[CluePuzzle], str | None]


class Genre(GenreBase):
    """A genre: its layers of clues, its kind of answer, and the rules that are then added with `@rule`."""

    puzzle: type[DeclaredPuzzle]
    techniques: "Callable[[Model], hooks.Techniques] | None" = None
    course: "Callable[[Model], hooks.Course] | None" = None
    """Finds the steps, where wording the reasoner's events with `techniques` is not enough."""
    auditor: "Callable[[hooks.Draft], hooks.Auditor] | None" = None
    unfinished: Callable[[CluePuzzle, Sequence[int]], str | None] | None = None
    """Given the cells that nothing can cover, says why a draft with no solution is only incomplete."""
    captions: Callable[[CluePuzzle, Solution], Sequence[str]] | None = None

    def __init__(
        self,
        name: str,
        title: str = "",
        *,
        clues: Sequence[AnyLayer],
        answer: Answer,
        aliases: Sequence[str] = (),
        presets: Mapping[str, Record] | None = None,
        example: Record | None = None,
        polygons: bool = False,
    ) -> None:
        """`example` is the record of a small puzzle. With `polygons`, cells may have any shape."""
        super().__init__(name, title, aliases, example)
        if not all(isinstance(word, str) and any(map(str.isalnum, word)) for word in (self.title, *aliases)):
            raise DeclarationError(f"the title and the aliases of {name} must be words")
        _check_parts(name, clues, answer)
        self.origin, self.answer, self.layers = Origin.of_caller(name, self), answer, tuple(clues)
        self.sheet = Sheet(name, self.layers, answer, is_users(self.origin.module))
        self.gesture, self.presets, self.polygons = answer.gesture, presets or {}, polygons
        self._notes: list[Note] = []
        self._recipe: Callable[[Asked], Recipe] | None = None
        self.maker = self._general_maker if self.explains else None
        self.puzzle_class(type("".join(filter(str.isalnum, self.title)), (DeclaredPuzzle,), {}))
        if answer.givens is not None:
            self.sheet.rules.append(_givens_stay(name, answer))

    def puzzle_class(self, puzzle: PuzzleType) -> PuzzleType:
        """Make this subclass of DeclaredPuzzle the type of the genre's puzzles, to name it in public."""
        puzzle.genre, puzzle._sheet, puzzle._origin = self.name, self.sheet, self.origin
        puzzle.mark_words, puzzle.counted_noun = self.answer.words, self.answer.noun
        puzzle.clue_noun = "".join(layer.noun for layer in self.layers)
        puzzle._fields = (*(layer.key for layer in self.layers), "marks", "size", *PATCH_KEYS * self.polygons)
        puzzle._needed = tuple(layer.key for layer in self.layers if not layer.optional)
        puzzle._techniques = lambda _, model: (self.techniques or hooks.general_techniques)(model)
        puzzle.clues_on_points = any(layer.on_points for layer in self.layers)
        for layer in self.layers:
            if layer.key != "clues" or layer.on_points:
                setattr(puzzle, layer.key, property(layer.shown))
        self._adopt(puzzle)
        return puzzle

    @overload
    def rule(self, text: str) -> Callable[[OfBoard], OfBoard]: ...
    @overload
    def rule(self, text: str, each: Scope[P, V]) -> Callable[[OfPlace[P, V]], OfPlace[P, V]]: ...
    def rule(self, text: str, each: Scope[P, V] | None = None) -> Callable[..., object]:
        """Add a rule: a sentence, and the function below it, whose name becomes the rule's.

        The function returns or yields constraints. It takes the puzzle, or nothing. With `each`, it is asked
        about every clue or place in turn, and takes (place) or (place, value), and last, `puzzle` if it
        needs it.
        """
        return self._adding(self.sheet.rules, text, each)

    def implied(self, text: str) -> Callable[[OfBoard], OfBoard]:
        """Add something that follows from the rules but speeds up search. It is not on the rule sheet."""
        return self._adding(self.sheet.implied, text, None)

    def deduction(self, text: str) -> Callable[[OfBoard], OfBoard]:
        """Add a technique that derives facts from several clues at once. It gives each with `because`."""
        return self._adding(self.sheet.deductions, text, None)

    def technique(self, summary: str, *, of: str) -> Callable[[Test], Test]:
        """Give the function's name to those steps, `of` some general techniques, that it says yes to."""

        def add(test: Test) -> Test:
            self._check_owner(test)
            self.sheet.namings.append(Naming(test.__name__.replace("_", "-"), summary, of.split(), test))
            return test

        return add

    def _adding(self, rules: list[Rule], text: str, each: Scope[P, V] | None) -> Callable[[V], V]:
        if not isinstance(text, str) or not text.strip():
            raise DeclarationError(f'a rule of {self.name} starts with its sentence: @genre.rule("...")')

        def add(function: V) -> V:
            self._check_owner(function)
            rule = Rule(self.name, text, function, each)  # type: ignore[arg-type]
            rule.proofread([self.answer, *self.layers])
            if any(rule.name == other.name for other in rules):
                raise Line.of(function).mistake("", f'{self.name} already has a rule called "{rule.name}"')
            rules.append(rule)
            return function

        return add

    def _check_owner(self, function: object) -> None:
        if not self.sheet.is_users and is_users(getattr(function, "__module__", None) or ""):
            why = f"{self.name} is built in, and cannot be changed: add this to a {self.name}.variant(...)"
            raise Line.of(function).mistake("", why)

    def refuses(self, objection: Objection) -> Objection:
        """Add a function that says why a record is no puzzle of this genre at all, or returns None."""
        self._check_owner(objection)
        self.sheet.refusals.append(objection)
        return objection

    def impossible(self, objection: Objection) -> Objection:
        """Add a function that says why a puzzle has no solution, where search would be slow to see it."""
        self._check_owner(objection)
        self.sheet.refutations.append(objection)
        return objection

    def census(self, take: TakeCensus) -> TakeCensus:
        """Add the function that counts solutions without listing them. Search turns to it when it is slow."""
        self._check_owner(take)
        self.sheet.census = take
        return take

    def note(self, note: Note) -> Note:
        """Add a function that says what a puzzle's picture leaves out, or returns None."""
        self._check_owner(note)
        self._notes.append(note)
        return note

    def recipe(self, recipe: "Callable[[Asked], Recipe]") -> "Callable[[Asked], Recipe]":
        """Add the function that tunes `generate`: it takes what was asked for, and gives a `Recipe`."""
        self._check_owner(recipe)
        self._recipe = recipe
        return recipe

    def _general_maker(self) -> "hooks.Maker":
        from .making.maker import Workshop

        return Workshop(self, self.sheet, self._recipe, self.techniques is not None).maker()

    def variant(
        self,
        name: str,
        title: str = "",
        *,
        without: Sequence[str] = (),
        clues: Sequence[AnyLayer] = (),
        aliases: Sequence[str] = (),
        example: Record | None = None,
    ) -> "Genre":
        """A new genre with these rules, `without` those named, and with any further layers of `clues`."""
        names = [rule.name for rule in self.sheet.rules]
        without = [without] if isinstance(without, str) else without
        if unknown := [each for each in without if each.replace("_", "-") not in names]:
            raise DeclarationError(
                f'{self.name} has no rule "{unknown[0]}": it has {in_words(names, len(names))}'
            )
        layers, dropped = [*self.layers, *clues], {each.replace("_", "-") for each in without}
        genre = Genre(
            name,
            title,
            clues=layers,
            answer=self.answer,
            aliases=aliases,
            example=example,
            polygons=self.polygons,
        )
        genre.sheet.rules = [rule for rule in self.sheet.rules if rule.name not in dropped]
        genre.sheet.refusals += self.sheet.refusals
        genre.spelling, genre._notes, genre._recipe = self.spelling, list(self._notes), self._recipe
        if not without:  # What follows from the rules follows from more rules too.
            genre.sheet.implied += self.sheet.implied
            genre.sheet.deductions += self.sheet.deductions
            genre.techniques = None if genre.explains else self.techniques
            known = frozenset(rule.name for rule in self.sheet.rules + self.sheet.deductions)
            genre.sheet.namings += (each._replace(knows=each.knows or known) for each in self.sheet.namings)
            genre.sheet.refutations += self.sheet.refutations
        return genre

    def rehearse(self) -> None:
        """Try the rules on the example, so that a mistake shows once, before any puzzle is read."""
        self.sheet.require_rules()
        if self._recipe and is_users(self._recipe.__module__):
            self._general_maker()
        with mistakes_at(self.sheet.line, f"the example of {self.name}"):
            if not isinstance(self._example, Mapping | None):
                raise DeclarationError('it must be a record, such as {"clues": typed("1 . / . 2")}')
            if (example := self.example) is not None:
                self.model(example, Deadline())

    @property
    def rule_sheet(self) -> str:
        return " ".join(rule.text for rule in self.sheet.rules)

    def rules_for(self, puzzles: Sequence[Puzzle]) -> str:
        def is_unused(scope: Scope[object, object] | None) -> bool:
            if scope is None or not getattr(scope, "optional", False):
                return False
            return not any(True for each in puzzles for _ in scope.entries(self.own(each)))

        # The rule about givens also says what goes in the cells.
        return " ".join(
            rule.text for rule in self.sheet.rules if rule.keeps_givens or not is_unused(rule.each)
        )

    @property
    def explains(self) -> bool:
        """Steps about rectangles need `techniques`; all others follow from the rules."""
        return self.techniques is not None or self.answer.gesture != "rectangles"

    def own(self, puzzle: Puzzle) -> CluePuzzle:
        assert isinstance(puzzle, CluePuzzle)
        return puzzle

    def model(self, puzzle: Puzzle, deadline: Deadline, *, for_marks: bool = False) -> Model:
        return self.sheet.model(self.own(puzzle), deadline, for_marks)

    def solutions(self, puzzle: Puzzle, deadline: Deadline) -> Iterator[Solution]:
        return self.sheet.solutions(self.own(puzzle), deadline)

    def tallies(self, puzzle: Puzzle, limit: int | None, deadline: Deadline) -> Iterator[int]:
        first, are_all = self.sheet.found_without_model(self.own(puzzle), deadline)
        if are_all:
            yield len(first)
            return
        wanted = min(limit or NO_LIMIT, NO_LIMIT) + 1
        for model in self.sheet.stages(self.own(puzzle), deadline):
            solver = model.solver()
            try:
                solver.count(wanted)
            finally:  # What was found before time ran out counts too.
                yield solver.solutions_found
            if (wanted := wanted - solver.solutions_found) <= 0:
                return

    def read_solution(self, puzzle: Puzzle, answer: object) -> Solution:
        return self.answer.read_solution(self.own(puzzle), answer)

    def broken(self, puzzle: Puzzle, solution: Solution) -> Sequence[Broken]:
        return self.sheet.broken(self.own(puzzle), None, solution)

    def why_impossible(self, puzzle: Puzzle, deadline: Deadline) -> str | None:
        return self.sheet.why_impossible(self.own(puzzle), deadline)

    def scene(self, puzzle: Puzzle, solution: Solution = None) -> Scene:
        scene = Scene(puzzle.board, self.answer.grid)
        for layer in self.layers:
            scene = layer.drawn(self.own(puzzle), scene)
        return self.answer.drawn(self.own(puzzle), scene, solution)

    def notes(self, puzzle: Puzzle) -> Sequence[str]:
        return [text for note in self._notes if (text := self.sheet.objection([note], self.own(puzzle)))]

    def caption(self, puzzle: Puzzle, solution: Solution) -> Sequence[str]:
        own = self.captions(self.own(puzzle), solution) if self.captions else ()
        return [*puzzle._picture_caption(solution), *own]

    def lacks(self, operation: str) -> PuzzleError:
        return PuzzleError(f"{operation} is not available for {self.title}")


def _givens_stay(genre: str, answer: Answer) -> Rule:
    def givens(cell: int, clue: object) -> Says:
        return None if (value := answer.given_by(clue)) is None else Holds(cell, value)

    rule = Rule(genre, answer.givens_rule, givens, answer.givens)
    rule.keeps_givens = True
    return rule


def _check_parts(name: str, layers: Sequence[AnyLayer], answer: Answer) -> None:
    if not isinstance(answer, Answer):
        raise DeclarationError(f"the answer of {name} must be one such as Shading(), Digits() or Lines()")
    if not (isinstance(layers, Sequence) and layers and all(isinstance(each, AnyLayer) for each in layers)):
        raise DeclarationError(
            f"the clues of {name} must be a list of layers, such as [CellClues(Numbers(0, 4))]"
        )
    if any(isinstance(part, AnyLayer) and part not in layers for part in vars(answer).values()):
        raise DeclarationError(f"the answer of {name} uses a layer that is not among its clues")
    keys = [layer.key for layer in layers]
    for key in keys:
        if not isinstance(key, str):
            raise DeclarationError(
                f'a setting of {name} starts with its key, as in Flag("wrap"), not {key!r}'
            )
        if keys.count(key) > 1 or key in RESERVED_KEYS:
            why = "two layers have it" if keys.count(key) > 1 else "every puzzle has it already"
            raise DeclarationError(f'a layer of {name} cannot have the key "{key}": {why}')


def course_of(puzzle: Puzzle, operation: str, deadline: Deadline) -> "hooks.Course":
    """The puzzle's steps: in the genre's own words if it has `techniques`, and else from its rules alone."""
    genre = declared(puzzle, operation)
    if genre.course:
        return genre.course(genre.model(puzzle, deadline, for_marks=True))
    if genre.techniques:
        from ..engine.reasoning.course import CountCourse

        return CountCourse(genre.techniques(genre.model(puzzle, deadline, for_marks=True)))
    if not genre.explains:
        raise genre.lacks(operation)
    from .telling.course import GeneralCourse

    return GeneralCourse(genre.sheet, genre.own(puzzle), deadline)


def declared(puzzle: Puzzle, operation: str) -> Genre:
    """The puzzle's genre, for an operation that needs its rules as constraints."""
    if not isinstance(genre := genre_of(puzzle), Genre):
        raise genre.lacks(operation)
    return genre
