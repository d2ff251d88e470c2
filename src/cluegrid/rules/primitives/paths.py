"""Paths that join equal clues."""

from collections.abc import Iterator, Sequence

from ...core.cells import DOWN, UP, pieces
from ...core.deadline import Deadline
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from ...engine.model import Groups, Model, literals
from ...kernel import _search
from ..constraint import Constraint, Fault
from ..routing.gaps import Gaps
from ..routing.routes import Routes
from ..scopes import links_of
from .cycles import NoLoop
from .traits import Trait, require_answer

_CONFLICTS_WITHOUT_GAPS = 300
"""A small board is settled sooner than its gaps could be listed."""


def pairs_in(puzzle: CluePuzzle) -> dict[object, list[int]]:
    """The cells that show each clue."""
    found: dict[object, list[int]] = {}
    for cell in puzzle.clue_cells():
        found.setdefault(puzzle.cell_clues[cell], []).append(cell)
    return found


class JoinedPairs(Constraint):
    def __init__(self, everywhere: bool) -> None:
        self.everywhere = everywhere

    def needs(self) -> str:
        return "link"

    def compile(self, model: Model) -> None:
        """The first stage has the taut paths that fill the board, as setters intend; then all others."""
        pairs = list(pairs_in(model.puzzle).values())
        if not pairs or any(len(cells) % 2 for cells in pairs):
            return model.refute()
        are_pairs = all(len(cells) == 2 for cells in pairs)
        stage = model.stage if are_pairs and not model.for_marks else None
        model.is_staged, acyclic = are_pairs, model.kernel.sizes[2]
        _draw_paths(model, self.everywhere or stage == 0)
        routes = Routes(model, pairs)
        if model.for_marks:
            cells, ends = model.puzzle.board.cell_count, Groups(links_of(model.puzzle).ends)
            return model.knacks.append(
                _search.routing(cells, ends, Groups(map(tuple, pairs)), self.everywhere, acyclic)
            )
        if stage == 0:
            routes.keep_taut()
            routes.nest_bends(UP, DOWN)
            model.has_later_stage = lambda: _has_slack(model, pairs)
            return None
        if stage == 1:
            routes.require_slack()
            model.kernel.prefer(literals(model.puzzle.derived.get(JoinedPairs, b"")))
        return Gaps(routes).compile() if are_pairs else None

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        links, board, clues = links_of(puzzle), puzzle.board, puzzle.cell_clues
        joined: list[list[int]] = []
        for cell, own in enumerate(links.at_cell):
            joined.append([sum(links.ends[link]) - cell for link in own if position[link] == 1])
            lines, undecided = len(joined[-1]), sum(position[link] == OPEN for link in own)
            if clues[cell] is not None and (lines > 1 or lines + undecided == 0):
                yield Fault(f"{puzzle.clue_name(cell)} has {plural(lines, 'line')}, but must have 1", [cell])
            elif clues[cell] is None and lines > 2:
                yield Fault(f"{lines} lines meet at {board.cell_name(cell)}", [cell])
            elif clues[cell] is None and lines == 1 and not undecided:
                yield Fault(f"the line ends at {board.cell_name(cell)}", [cell])
            elif clues[cell] is None and self.everywhere and lines + undecided < 2:
                yield Fault(f"no path uses {board.cell_name(cell)}", [cell])
        for path in pieces(range(board.cell_count), joined):
            ends = [cell for cell in sorted(path) if clues[cell] is not None]
            if len({clues[cell] for cell in ends}) > 1:
                yield Fault(f"a path joins {in_words(list(map(puzzle.clue_name, ends)))}", path)
        yield from NoLoop().faults(puzzle, position)
        if not any(position):
            yield Fault("nothing is drawn")

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        odd = (cells for cells in pairs_in(puzzle).values() if len(cells) % 2)
        return next((f"{puzzle.clue_name(cells[-1])} has no partner" for cells in odd), None)


def _draw_paths(model: Model, everywhere: bool) -> None:
    """Lines that run from clue to clue, whichever those are."""
    at_cell, clues = links_of(model.puzzle).at_cell, model.puzzle.cell_clues
    ends, others = (
        [links for links, clue in zip(at_cell, clues, strict=True) if (clue is None) == is_blank]
        for is_blank in (False, True)
    )
    model.count(Groups(ends), range(1, 2))
    model.count(Groups(others), range(2 * everywhere, 3, 2))
    NoLoop().compile(model)


def _has_slack(stage: Model, pairs: Sequence[Sequence[int]]) -> bool:
    """Whether paths may join the pairs and leave a cell spare, as they can if one of them is not taut.

    Any such paths can be shortened until they are taut, and then pushed up the board until each bend rests on
    another or on an end. So search need only look at those.
    """
    model = Model(stage.puzzle, stage.deadline)
    model.variables(model.slots.count)
    _draw_paths(model, everywhere=False)
    routes = Routes(model, pairs)
    routes.keep_taut()
    routes.nest_bends(UP)
    routes.fill_arches()
    routes.add([tuple(routes.spare)])
    found = (solver := model.solver()).solve([], _CONFLICTS_WITHOUT_GAPS)
    if found is None:
        Gaps(routes).compile()
        found = (solver := model.solver()).solve([], stage.patience)
    if found:  # The next stage starts from these lines.
        stage.puzzle.derived[JoinedPairs] = solver.values()[: model.slots.count]
    return found is not False


def joined_pairs(line: Trait, *, everywhere: bool = False) -> Constraint:
    """Paths that do not meet join each clue to an equal one. They may have to pass `everywhere`."""
    require_answer(line, "joined_pairs")
    return JoinedPairs(everywhere)
