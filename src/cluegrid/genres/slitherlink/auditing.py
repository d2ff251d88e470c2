"""In a closeup of a Slitherlink, each stretch of the loop that cannot change shrinks to a short link."""

from collections import defaultdict

from ...core.pacing import paced
from ...engine.auditing import auditor
from ...engine.auditing.closeups import Closeups
from ...engine.model import Groups, Model
from ...kernel._search import Graph
from ...kernel._search import Model as Kernel


class LoopCloseups(Closeups):
    MARGIN = 4

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._ends = ends = model.puzzle.board.edge_points
        lines_at = defaultdict[int, list[int]](list)
        for edge, line in paced(enumerate(self.solution), model.deadline):
            for point in ends[edge] if line else ():
                lines_at[point].append(edge)
        self._steps: dict[int, tuple[int, int, int]] = {}
        """For each line: its place along the loop, the point before it, and the point after it."""
        point = ends[edge := self.solution.index(1)][0]
        while edge not in self._steps:
            model.deadline.check()
            self._steps[edge] = len(self._steps), point, (point := sum(ends[edge]) - point)
            edge = sum(lines_at[point]) - edge

    def add_other_rules(self, kernel: Kernel, variable: dict[int, int]) -> None:
        steps = sorted(self._steps[edge] for edge in variable if edge in self._steps)
        if not steps:  # The whole loop is fixed, which leaves no room for another line.
            kernel.add_facts([2 * index for index in variable.values()])
            return
        edges = [self._ends[edge] for edge in variable]
        for (place, _, start), (_, end, _) in zip(steps, steps[1:] + steps[:1], strict=True):
            if start != end:
                # A free edge may join the same two points, so the link has a point of its own.
                edges += [(start, ~place), (~place, end)]
        points: dict[int, int] = {}
        numbered = Groups(
            (points.setdefault(p, len(points)), points.setdefault(q, len(points))) for p, q in edges
        )
        kernel.variables = len(edges)
        kernel.add_facts([2 * link + 1 for link in range(len(variable), len(edges))])
        kernel.set_loop(Graph(len(points), numbered, Groups(())))
        self._add_sides(kernel, variable)

    def _add_sides(self, kernel: Kernel, variable: dict[int, int]) -> None:
        """An edge changes where just one of its cells changes sides. Saying so makes search much shorter."""
        board = self.model.puzzle.board
        beside, edges_at, joined = board.edge_cells, board.point_edges, dict[int, int]()

        def head(cell: int) -> int:
            while (above := joined.get(cell)) is not None:
                joined[cell] = cell = joined.get(above, above)
            return cell

        # Cells with a fixed edge between them change sides together, and so share a variable.
        near = {edge for free in variable for point in self._ends[free] for edge in edges_at[point]}
        for edge in paced(near.difference(variable), self.model.deadline):
            if (one := head(beside[edge][0])) != (other := head(beside[edge][1])):
                joined[one] = other
        first, sides = kernel.variables, dict[int, int]()
        crossings: tuple[list[tuple[int, ...]], ...] = ([], [])
        for edge, index in paced(variable.items(), self.model.deadline):
            one = sides.setdefault(head(beside[edge][0]), first + len(sides))
            other = sides.setdefault(head(beside[edge][1]), first + len(sides))
            crossings[self.solution[edge]].append((index,) if one == other else (index, one, other))
        kernel.variables += len(sides)
        kernel.add_facts([2 * first])
        for line, groups in enumerate(crossings):
            kernel.count_all(Groups(groups), line, line + 2, True)


class Auditor(auditor.Auditor):
    CLOSEUPS = LoopCloseups
