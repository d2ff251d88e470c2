"""Adding a rule to a model, with as few calls of its function as possible."""

from functools import cached_property

from ..engine.fragments import Fragment, fragment_of
from ..engine.model import Model
from .constraint import Bulk
from .layers.side_clues import SideClues
from .rule import Rule
from .scopes import Everywhere
from .stencils import Stencils

_MOST_KINDS_OF_SLOTS = 32


class Compiler:
    """Of one rule. Each short cut says whether it could be taken, and adds nothing if not."""

    def __init__(self, rule: Rule) -> None:
        self._rule = rule
        self._is_fixed = not rule.takes_puzzle and (rule.each is None or isinstance(rule.each, Everywhere))
        """Whether it compiles to the same in all puzzles of a size, as far as is known."""
        self._stencils: dict[object, Stencils] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """What has been compiled cannot be pickled."""
        return Compiler, (self._rule,)

    def compile(self, model: Model) -> None:
        rule = self._rule
        try:
            if not model.for_marks and (
                (rule.each is not None and (self._stamp(model) or self._add_in_bulk(model)))
                or (self._is_fixed and self._include_fragment(model))
            ):
                return
            for number, (_, constraints) in enumerate(rule.instances(model.puzzle), 1):
                for constraint in constraints:
                    constraint.compile(model)
                if not number % 256:
                    model.deadline.check()
        except Exception:
            with rule:  # Entered only now, as it would cost more than a small rule does.
                raise

    def _stamp(self, model: Model) -> bool:
        rule, slots, puzzle = self._rule, model.slots, model.puzzle
        # By taking the puzzle, a user's function asks to be called each time: it may read what changes.
        if rule.each is None or not slots.lattice or (rule.is_users and rule.takes_puzzle):
            return False
        if (clues := rule.each.by_place(puzzle)) is None:
            return False
        if (stencils := self._stencils.get(kind := (type(slots.places), slots.values))) is None:
            if len(self._stencils) == _MOST_KINDS_OF_SLOTS:
                self._stencils.clear()
            stencils = self._stencils[kind] = Stencils(rule.each, rule.ask, rule.ask_unchecked)
        # Proofreading depends on where the places without a value are, even if the function does not.
        sees_valueless = rule.takes_puzzle or rule.is_users
        return stencils.will_do and stencils.stamp(model, clues, puzzle.valueless if sees_valueless else ())

    @cached_property
    def _bulk(self) -> Bulk | None:
        from .stand_ins import passed_on

        return None if self._rule.takes_puzzle else passed_on(self._rule.ask_unchecked)

    def _add_in_bulk(self, model: Model) -> bool:
        """Where the function only hands a line and its clue on to a primitive, it need not be called."""
        rule = self._rule
        if type(rule.each) is not SideClues or not self._bulk or model.slots.kind != "cell":
            return False
        lines, clues = rule.each.lines_and_clues(model.puzzle)
        if set(map(type, clues)) != {tuple} or rule.needs_proofreading(model.puzzle):
            return False
        self._bulk(model, lines, clues)
        return True

    def _include_fragment(self, model: Model) -> bool:
        rule, fragments = self._rule, model.slots.cache
        if model.kernel.variables < model.slots.count or rule.needs_proofreading(model.puzzle):
            return False
        if (key := (rule, Fragment)) not in fragments:
            said = (each for _, constraints in rule.instances(model.puzzle) for each in constraints)
            fragments[key] = fragment_of(said, model)
        if fragments[key] is None:
            self._is_fixed = False
            return False
        model.include(fragments[key])
        return True
