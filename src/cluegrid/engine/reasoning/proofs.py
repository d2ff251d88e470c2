"""The last resort: a mark that the solver proves from a small set of clues."""

from collections.abc import Sequence

from ...core.marks import OPEN
from ..model import NO_LIMIT, Model, literals
from ..switches import Switches
from .counts import Position
from .events import Event, Kind

_SLOTS_COMPARED = 24
_CONFLICTS_A_TRY = 300


def proved_step(model: Model, counts: Sequence[int], position: Position) -> Event | None:
    """None if the solutions that fit the marks disagree about every open slot."""
    relevant = [count for count in counts if _touches_open(model, count, position)]
    switches = Switches(model, relevant)
    for mark in literals(position):
        switches.solver.add_clause([mark])
    switches.solve(relevant)
    solution = switches.solver.values()
    slots = [slot for slot, value in enumerate(position) if value == OPEN]
    stride = max(1, len(slots) // _SLOTS_COMPARED)
    slots = [slot for start in range(stride) for slot in slots[start::stride]]

    # Compare the proofs that come quickly; only if there are none, take the first at any price.
    for limit, wanted in ((_CONFLICTS_A_TRY, _SLOTS_COMPARED), (NO_LIMIT, 1)):
        proofs, free = list[tuple[list[int], int]](), set[int]()
        for slot in slots:
            if slot in free:
                continue
            opposite = 2 * slot + 1 - solution[slot]
            verdict = switches.solve(relevant, [opposite], limit)
            if verdict:
                values = switches.solver.values()
                free.update(other for other in slots if values[other] != solution[other])
            elif verdict is False:
                proofs.append((switches.core(), opposite))
                if len(proofs) == wanted:
                    break
        if proofs:
            core, opposite = min(proofs, key=lambda proof: len(proof[0]))
            core = switches.minimal(core, [opposite], 10 * _CONFLICTS_A_TRY)
            return Event(Kind.PROOF, 5, opposite >> 1, marks=[opposite ^ 1], causes=core)
        slots = [slot for slot in slots if slot not in free]
    return None


def _touches_open(model: Model, count: int, position: Position) -> bool:
    return any(member >= len(position) or position[member] == OPEN for member in model.kernel.count(count)[0])
