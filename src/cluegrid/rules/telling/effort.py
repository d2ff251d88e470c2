"""How hard each kind of constraint is for a person to use, and so in what order the reasoner tries them."""

from collections.abc import Sequence

from ...core.marks import Slots
from ...engine.model import DOTS
from ...kernel._search import Reasoner
from ..primitives.arithmetic import Makes
from ..primitives.conditions import Exactly
from ..primitives.connectivity import ConnectedCells, JoinedCells
from ..primitives.counts import CountEach
from ..primitives.deductions import WaysOf
from ..primitives.dominoes import OneJoin
from ..primitives.numbers import Distinct, Total
from ..primitives.pairing import PairedOff
from ..primitives.passing import ShadedOrPassed
from ..primitives.paths import JoinedPairs
from ..primitives.patterns import Sparse
from ..primitives.repeats import Unlike
from ..primitives.scans import Accepted
from ..primitives.shapes import UnlikeNeighbours
from ..primitives.sizes import AreaSizes
from ..primitives.symmetry import SymmetricAreas
from .sources import COUNTS, FORMULAS, PROPAGATORS, Source, Sources

_SHORT_WHAT_IFS = (1, 4)
"""A supposition that fails within this many steps is level 2, or level 3."""
_HARD_WHAT_IFS = (-1, 4)
"""Among pencil marks, even the shortest is hard to see. And those who weigh ways do that first."""
_FEW_MARKS = 5
"""A step about the whole board is level 1 if it rests on no more than these, or than surround one shape."""


def has_amounts(slots: Slots) -> bool:
    """Whether a place's value is how many of something a player has added there, as with bridges."""
    return slots.kind != "cell" and not slots.is_binary


class Reasoners:
    """Makes reasoners for one model."""

    def __init__(self, sources: Sources, unique: bool = False) -> None:
        """With `unique`, their steps may use the fact that there is one solution."""
        model, slots, self._unique = sources.model, sources.model.slots, unique
        self._model, propagators = model, list(sources.each(PROPAGATORS))
        routine = [k for each, span in sources.spans(COUNTS) for k in _routine_among(sources, span, each)]
        routine += model.families.get(DOTS, ())
        formulas = [_level(each) for each in sources.each(FORMULAS)]
        amounts = has_amounts(slots)
        sums = [k for k, each in enumerate(propagators) if _is_sum(each)]
        wide = [k for k, each in enumerate(propagators) if sources.studies and _is_wide(each)]
        apart = {
            *sums,
            *wide,
            *(k for k, each in enumerate(propagators) if each.constraint in model.left_to_knacks),
        }
        levels = [0 if k in apart else _level(each) for k, each in enumerate(propagators)]
        denying = [k for k, each in enumerate(propagators) if isinstance(each.constraint, SymmetricAreas)]
        levels = [3 if k in denying else level for k, level in enumerate(levels)]
        shapes = {
            k: each.constraint.shapes
            for k, each in enumerate(propagators)
            if isinstance(each.constraint, UnlikeNeighbours)
        }
        is_hard = sources.studies or model.knacks or denying or not (slots.is_binary or amounts)
        self._detail = (
            slots.count,
            slots.width,
            amounts,
            routine,
            formulas,
            levels,
            sums,
            wide,
            _studies(sources),
            _counts_of(sources, OneJoin),
            _counts_of(sources, ShadedOrPassed),
            denying,
            1 if denying else 2,
            model.knacks,
            list(shapes),
            max([_FEW_MARKS, *(2 * each.largest + 2 for each in shapes.values())]),
            _HARD_WHAT_IFS if is_hard else _SHORT_WHAT_IFS,
        )
        only_sides = model.kernel.variables == slots.count + len(model.insides)
        self._tracked = slots.count if only_sides or model.knacks else model.kernel.variables

    def new(self, max_level: int, *, tracing: bool, dormant: Sequence[int] = ()) -> Reasoner:
        """Without `tracing` it keeps no events, and gives up on what-ifs that run long."""
        kernel, check = self._model.kernel, self._model.deadline.check
        return Reasoner(
            kernel, self._tracked, max_level, tracing, (), dormant, check, self._detail, self._unique
        )


def _counts_of(sources: Sources, primitive: type) -> list[int]:
    return [k for each, span in sources.spans(COUNTS) if isinstance(each.constraint, primitive) for k in span]


def _routine_among(sources: Sources, counts: range, source: Source) -> Sequence[int]:
    """One mark fills such a count, and it needs no clue: a digit in its row, a lamp along its beam."""
    if source.constraint is None or isinstance(source.constraint, Distinct | Total):
        return () if sources.model.slots.is_binary else counts
    if isinstance(source.constraint, JoinedPairs | ShadedOrPassed | SymmetricAreas):
        return counts
    if isinstance(source.constraint, OneJoin):
        return counts if isinstance(source.place, int) else ()
    is_plain = isinstance(source.constraint, CountEach | Sparse) and not source.cites
    return [count for count in counts if sources.model.kernel.count(count)[2] == 1] if is_plain else ()


def _studies(sources: Sources) -> list[tuple[int, list[int], list[int], int, int, int, bool]]:
    """As the kernel's Study has them."""
    found, of_rule = [], dict[str, list[tuple[int, bool]]]()
    for part in (COUNTS, FORMULAS, PROPAGATORS) if sources.studies else ():
        for source, span in sources.spans(part):
            if source.rules:
                has_ways = part == COUNTS or (
                    isinstance(source.constraint, Exactly) if part == FORMULAS else not _is_wide(source)
                )
                of_rule.setdefault(source.rules[0].name, []).extend([(3 * k + part, has_ways) for k in span])
    own = () if sources.model.slots.is_binary else sources.spans(COUNTS)
    one_value = [3 * k + COUNTS for source, span in own if source.constraint is None for k in span]
    for number, study in enumerate(each.constraint for each in sources.studies):
        assert isinstance(study, WaysOf)
        subjects = [each for each, has_ways in of_rule.get(study.rule, ()) if has_ways]
        minded = [each for rule in study.minding for each, _ in of_rule.get(rule, ())]
        found.append(
            (number, subjects, minded + one_value, study.level, study.others, study.follows, study.obvious)
        )
    return found


def _is_wide(source: Source) -> bool:
    """Whether its propagator looks at the whole board."""
    return isinstance(source.constraint, AreaSizes | ConnectedCells | JoinedCells | PairedOff | Unlike)


def _is_sum(source: Source) -> bool:
    return isinstance(source.constraint, Total | Accepted | Makes) and source.deduction is None


def _level(source: Source) -> int:
    """Of a formula or a propagator. A matching's are left to the tactics, which can name them."""
    if isinstance(source.constraint, Distinct):
        return 0
    if source.deduction is not None:
        return source.deduction.level
    return 2 if isinstance(source.constraint, ConnectedCells | JoinedCells | UnlikeNeighbours) else 1
