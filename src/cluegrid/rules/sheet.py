"""A genre's layers, answer and rules, and what follows from them alone."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..core.deadline import Deadline
from ..core.errors import DeclarationError, quoted
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle, Solution
from ..core.results import Broken
from ..engine.census import Census
from ..engine.model import NO_LIMIT, Model
from .answers.answer import Answer
from .candidates import search_candidates
from .compiling import Compiler
from .constraint import Constraint
from .layers.layer import AnyLayer
from .naming import Naming
from .origins import Line, is_mistake
from .rule import Rule

Objection = Callable[[CluePuzzle], str | None]
"""Says in words what is wrong with a puzzle, if anything is."""
TakeCensus = Callable[[CluePuzzle, Deadline, Sequence[int]], Census]
"""Gives all the solutions of a puzzle that have some marks, as literals."""

_ANSWER_RULE = "one-value"


class Sheet:
    def __init__(self, genre: str, layers: Sequence[AnyLayer], answer: Answer, is_users: bool) -> None:
        self.genre, self.layers, self.answer = genre, layers, answer
        self.line, self.is_users = Line.of_caller(), is_users
        self._answers_rule = answer.search_rule and Compiler(
            Rule(genre, answer.own_rule, *answer.search_rule)
        )
        self._compilers: dict[Rule, Compiler] = {}
        self.rules: list[Rule] = []
        self.implied: list[Rule] = []
        self.deductions: list[Rule] = []
        self.namings: list[Naming] = []
        self.refusals: list[Objection] = []
        self.refutations: list[Objection] = []
        self.census: TakeCensus | None = None

    def objection(self, objections: Sequence[Objection], puzzle: CluePuzzle) -> str | None:
        for function in objections:
            try:
                if why := function(puzzle):
                    if not isinstance(why, str):
                        raise DeclarationError(f"it must return a sentence or None, not {quoted(why)}")
                    return why
            except Exception as error:
                if not is_mistake(error):
                    raise
                name = getattr(function, "__name__", "a function")
                raise Line.of(function).mistake(f'"{name}" of {self.genre}', error) from error
        return None

    def require_rules(self) -> None:
        if not self.rules:
            raise self.line.mistake(
                "", f'{self.genre} has no rules: put @rule("...") of the genre above each'
            )

    def compile_answer(self, model: Model) -> None:
        self.answer.compile(model)
        if self._answers_rule and not model.for_marks:
            self._answers_rule.compile(model)

    def bare_model(
        self, puzzle: CluePuzzle, deadline: Deadline, for_marks: bool, stage: int | None = None
    ) -> Model:
        """With the answer's variables, but no rule yet."""
        model = Model(puzzle, deadline, for_marks=for_marks, stage=stage)
        model.shared[Sheet] = self
        if self.is_users:
            model.users_rules = partial(self._by_rule, puzzle)
        self.compile_answer(model)
        if self.refutations and self.objection(self.refutations, puzzle):
            model.refute()
        return model

    def model(
        self, puzzle: CluePuzzle, deadline: Deadline, for_marks: bool, stage: int | None = None
    ) -> Model:
        model = self.bare_model(puzzle, deadline, for_marks, stage)
        for rule in self.rules if for_marks else self.rules + self.implied:
            (self._compilers.get(rule) or self._compilers.setdefault(rule, Compiler(rule))).compile(model)
        model.finish()
        self.proofread(model)
        if self.census:
            model.census = partial(self.census, puzzle, deadline)
        return model

    def stages(self, puzzle: CluePuzzle, deadline: Deadline) -> Iterator[Model]:
        """Models that have all the solutions between them, each once. Most genres need only one."""
        model: Model | None = self.model(puzzle, deadline, False, 0)
        while model:
            yield model
            model = self._stage_after(model)

    def solutions(self, puzzle: CluePuzzle, deadline: Deadline) -> Iterator[Solution]:
        """The work starts at once, so that a puzzle past a limit is refused before any is asked for."""
        first, are_all = self.found_without_model(puzzle, deadline)
        if first or are_all:
            return iter(first) if are_all else self._starting_with(first, puzzle, deadline)
        return self._solutions_from(self.model(puzzle, deadline, False, 0))

    def found_without_model(self, puzzle: CluePuzzle, deadline: Deadline) -> tuple[Sequence[Solution], bool]:
        """Up to two solutions, and whether they are all."""
        if not (self.answer.has_candidates(puzzle.slots) and self.rules):
            return (), False
        if self.refutations and self.objection(self.refutations, puzzle):
            return (), True
        return search_candidates(self.rules + self.implied, puzzle, deadline)

    def _solutions_from(self, model: Model | None) -> Iterator[Solution]:
        """Those of a stage, and of all later ones."""
        while model:
            for values in model.solutions():
                yield self.answer.decode(model, values)
            model = self._stage_after(model)

    def _starting_with(
        self, first: Sequence[Solution], puzzle: CluePuzzle, deadline: Deadline
    ) -> Iterator[Solution]:
        yield from first
        later = self._solutions_from(self.model(puzzle, deadline, False, 0))
        yield from (each for each in later if each not in first)

    def _stage_after(self, model: Model) -> Model | None:
        model.patience = NO_LIMIT
        if model.stage is None or not model.has_later_stage():
            return None
        return self.model(model.puzzle, model.deadline, False, model.stage + 1)

    def proofread(self, model: Model) -> None:
        if self.is_users:
            from .proofreading import missing_rule

            self.require_rules()
            said = (each for rule in self.rules for _, each in self._each_constraint(model.puzzle, rule))
            if why := missing_rule(self.answer, model, said):
                raise self.line.mistake(self.genre, why)

    def _each_constraint(self, puzzle: CluePuzzle, rule: Rule) -> Iterator[tuple[object, Constraint]]:
        return ((place, each) for place, constraints in rule.instances(puzzle) for each in constraints)

    def _by_rule(self, puzzle: CluePuzzle) -> dict[str, list[object]]:
        found: dict[str, list[object]] = {}
        for rule in self.rules + self.implied:
            with rule:
                found.setdefault(rule.name, []).extend(
                    each for _, each in self._each_constraint(puzzle, rule)
                )
        return found

    def broken(self, puzzle: CluePuzzle, position: bytes | None, solution: Solution = None) -> list[Broken]:
        """What a position breaks or, without one, a solution. No search or compiled constraint is used."""

        def marks() -> bytes:
            nonlocal position
            if position is None:
                position = self.answer.position_of(puzzle, solution)
            return position

        self.require_rules()
        position, found = (
            position and puzzle.slots.spelt_out(self.answer.with_givens(puzzle, position)),
            list[Broken](),
        )
        if says := self.answer.own_rule:
            unseen = [] if solution is None else list(self.answer.solution_faults(puzzle, solution))
            told = {tuple(fault.cells) for fault in unseen}
            seen = [fault for fault in self.answer.faults(puzzle, marks()) if tuple(fault.cells) not in told]
            found += [
                Broken(_ANSWER_RULE, tuple(map(puzzle.board.cell_key, cells)), text or says, says)
                for text, cells in unseen + seen
            ]
        for rule in self.rules:
            with rule:
                for place, constraint in self._each_constraint(puzzle, rule):
                    faults = None if solution is None else constraint.solution_faults(puzzle, solution)
                    faults = constraint.faults(puzzle, marks()) if faults is None else faults
                    found += [rule.broken(puzzle, place, constraint, fault) for fault in faults]
        first_of_each: dict[str, Broken] = {}
        for each in found:
            first_of_each.setdefault(each.text, each)
        return list(first_of_each.values())

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        """Why there is no solution, where that is plain without search."""
        if why := self.objection(self.refutations, puzzle):
            return why
        for rule in self.rules + self.implied:
            with rule:
                for place, constraint in self._each_constraint(puzzle, rule):
                    deadline.check()
                    if why := constraint.why_impossible(puzzle, deadline):
                        return rule.worded(puzzle, place, constraint, why)
        for cell, clue in self.answer.givens.entries(puzzle) if self.answer.givens else ():
            if (value := self.answer.given_by(clue)) is not None and value not in puzzle.slots.values:
                allowed = puzzle.slots.values_in_words()
                return f"{puzzle.clue_name(cell)} fits nowhere: a {self.answer.noun} here is {allowed}"
        givens = self.answer.with_givens(puzzle, nothing := bytes([OPEN]) * puzzle.slots.count)
        return None if givens == nothing else next((each.text for each in self.broken(puzzle, givens)), None)
