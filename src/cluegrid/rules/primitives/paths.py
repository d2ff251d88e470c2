"""Paths that join equal clues."""

from collections.abc import Iterator, Sequence

from ...core.cells import DIRECTIONS, LEFT, RIGHT, UP, cells_of, pieces
from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.marks import OPEN
from ...core.places import LinkPlaces
from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from ...engine.model import NO_LIMIT, Groups, Model
from ..constraint import Constraint, Fault
from .areas import MAX_CLAIMS
from .cycles import NoLoop
from .traits import Trait, require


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
        if any(len(cells) % 2 for cells in pairs_in(model.puzzle).values()) or not model.puzzle.clue_cells():
            model.refute()
        if any(len(cells) != 2 for cells in pairs_in(model.puzzle).values()):
            model.stage = None
        routes = Routes(model)
        if self.everywhere or model.stage == 0:
            routes.use_every_cell()
        if model.stage == 0:
            routes.keep_taut()
            routes.fill_corners(DIRECTIONS[::2])
            model.has_later_stage = lambda: _can_spare_a_cell(model)
        elif model.stage == 1:
            routes.require_slack()

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        links, board, clues = _links(puzzle), puzzle.board, puzzle.cell_clues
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


def _links(puzzle: CluePuzzle) -> LinkPlaces:
    assert isinstance(puzzle.slots.places, LinkPlaces)
    return puzzle.slots.places


def _can_spare_a_cell(stage: Model) -> bool:
    routes = Routes(model := Model(stage.puzzle, stage.deadline), fresh=True)
    routes.keep_taut()
    routes.fill_corners([UP])
    model.kernel.add_clauses(Groups([tuple(routes.spare)]))
    return bool(model.solver().solve([], NO_LIMIT))


class Routes:
    def __init__(self, model: Model, fresh: bool = False) -> None:
        puzzle = model.puzzle
        if fresh:
            model.variables(model.slots.count)
        self.model, self.links, self.pairs = model, _links(puzzle), pairs_in(puzzle)
        self.cells = cells = puzzle.board.cell_count
        if cells * len(self.pairs) > MAX_CLAIMS:
            raise PuzzleError(f"cells times pairs is past the limit of {MAX_CLAIMS:,}")
        self.touching = model.variables(self.links.count * (model.stage == 1))
        self.first = first = model.variables(cells * (len(self.pairs) + 1))
        self.spare = range(2 * first + 1, 2 * (first + cells), 2)
        self.own = own = range(2 * (first + cells) + 1, 2 * (first + 2 * cells), 2)
        at_cell, clues = self.links.at_cell, puzzle.cell_clues
        blanks = [cell for cell in range(cells) if clues[cell] is None]
        model.count(Groups(at_cell[cell] for cell in puzzle.clue_cells()), range(1, 2))
        model.count(Groups(at_cell[cell] for cell in blanks), range(0, 3, 2))
        model.count(
            Groups(tuple(range(first + cell, model.kernel.variables, cells)) for cell in range(cells)),
            range(1, 2),
        )
        clauses = [(self.spare[cell], *(2 * link + 1 for link in at_cell[cell])) for cell in blanks]
        clauses += [(self.spare[cell] ^ 1, 2 * link) for cell in blanks for link in at_cell[cell]]
        model.kernel.add_clauses(Groups(clauses))
        self._for_each_pair(
            [
                (2 * link, own[a] ^ 1, own[b])
                for link, ends in enumerate(self.links.ends)
                for a, b in (ends, ends[::-1])
            ]
        )
        model.kernel.add_facts(
            [own[c] + 2 * cells * k for k, ends in enumerate(self.pairs.values()) for c in ends]
        )
        NoLoop().compile(model)

    def _for_each_pair(self, clauses: Sequence[tuple[int, ...]]) -> None:
        groups = Groups(clauses)
        for pair in range(len(self.pairs)):
            self.model.deadline.check()
            self.model.kernel.add_clauses(groups.shifted(self.own.start - 1, 2 * self.cells * pair))

    def use_every_cell(self) -> None:
        self.model.never(self.spare)

    def keep_taut(self) -> None:
        own = self.own
        self._for_each_pair(
            [(2 * link + 1, own[a] ^ 1, own[b] ^ 1) for link, (a, b) in enumerate(self.links.ends)]
        )

    def fill_corners(self, ways: Sequence[tuple[int, int]]) -> None:
        link, clues, clauses = self.links.between, self.model.puzzle.cell_clues, list[tuple[int, ...]]()

        def line(a: int, b: int) -> int:
            return 2 * link[min(a, b), max(a, b)] + 1

        for cell in cells_of(self.model.puzzle.board):
            for way in ways:
                for side in (LEFT, RIGHT):
                    if (inner := cell.step((way[0], side.right))) is None:
                        continue
                    a, b = cell.step(way), cell.step(side)
                    assert a is not None and b is not None
                    bend = line(cell, a) ^ 1, line(cell, b) ^ 1
                    clauses += [(*bend, line(inner, a) ^ 1), (*bend, line(inner, b) ^ 1)]
                    if clues[inner] is None:
                        onward = inner.step(way), inner.step(side)
                        clauses += [bend if o is None else (*bend, line(inner, o)) for o in onward]
        self.model.kernel.add_clauses(Groups(clauses))

    def require_slack(self) -> None:
        own, clauses, each = self.own, list[tuple[int, ...]](), list[tuple[int, ...]]()
        for link, (a, b) in enumerate(self.links.ends):
            touches = 2 * (self.touching + link) + 1
            clauses += [(touches ^ 1, 2 * link), (touches ^ 1, self.spare[a] ^ 1)]
            each += [(touches ^ 1, own[a] ^ 1, own[b]), (touches, 2 * link + 1, own[a] ^ 1, own[b] ^ 1)]
        self._for_each_pair(each)
        some = (*self.spare, *range(2 * self.touching + 1, 2 * self.first, 2))
        self.model.kernel.add_clauses(Groups([*clauses, some]))


def joined_pairs(line: Trait, *, everywhere: bool = False) -> Constraint:
    """Paths that do not meet join each clue to an equal one. They may have to pass `everywhere`."""
    require(line, Trait, "joined_pairs", "the answer itself")
    return JoinedPairs(everywhere)
