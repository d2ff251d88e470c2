"""A solver on python-sat that works from records alone, and shares no code with the product."""

from collections import defaultdict
from itertools import combinations, product

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver


def _frozen(value):
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _ring(corners):
    return [frozenset(ends) for ends in zip(corners, [*corners[1:], corners[0]], strict=True)]


def _box_sides(top, left, bottom, right):
    """The unit edges round a box, given by its lattice lines."""
    corners = [(top, col) for col in range(left, right)] + [(row, right) for row in range(top, bottom)]
    corners += [(bottom, col) for col in range(right, left, -1)]
    return _ring(corners + [(row, left) for row in range(bottom, top, -1)])


class Referee:
    """The rules always bind; a clue's number binds only when its cell is cited."""

    def __init__(self, record):
        self._pool, self._solver, self._edges = IDPool(), Solver(name="glucose4"), []
        if "faces" in record:
            self.clues = dict(enumerate(record["clues"]))
            self._sides = dict(enumerate(map(_ring, record["faces"])))
        else:
            self.clues = {(r, c): n for r, row in enumerate(record["clues"]) for c, n in enumerate(row)}
            self._sides = {(r, c): _box_sides(r, c, r + 1, c + 1) for r, c in self.clues}
        self._numbers = {cell: clue for cell, clue in self.clues.items() if isinstance(clue, int)}
        getattr(self, f"_{record['genre']}")(record)

    def literal(self, mark):
        place = ("cell", _frozen(mark["cell"])) if "cell" in mark else frozenset(_frozen(mark["edge"]))
        return self._pool.obj2id[place] * (1 if mark["value"] else -1)

    def allows(self, cells, literals):
        """Is there a solution with just these cells' clues, and these marks?"""
        assumed = [self._cited(_frozen(cell)) for cell in cells] + literals
        while self._solver.solve(assumed):
            cycles = self._cycles()
            if len(cycles) < 2:
                return True
            for cycle in cycles:
                closed = self._pool.id(cycle)
                self._solver.add_clause([closed, *(-self._pool.id(edge) for edge in cycle)])
                self._solver.append_formula(
                    [-closed, -self._pool.id(edge)] for edge in self._edges if edge not in cycle
                )
        return False

    def _cited(self, cell):
        return self._pool.id(("cited", cell))

    def _count(self, cell, variables):
        if self._numbers[cell] > len(variables):
            clauses = [[]]
        else:
            clauses = CardEnc.equals(variables, self._numbers[cell], vpool=self._pool).clauses
        self._solver.append_formula([-self._cited(cell), *clause] for clause in clauses)

    def _fillapix(self, record):
        filled = {cell: self._pool.id(("cell", cell)) for cell in self.clues}
        for row, col in self._numbers:
            block = product(range(row - 1, row + 2), range(col - 1, col + 2))
            self._count((row, col), [filled[cell] for cell in block if cell in filled])

    def _shikaku(self, record):
        """Two rectangles that overlap disagree about some edge, so it is enough to cover every cell."""
        add, variable, covering = self._solver.add_clause, self._pool.id, defaultdict(list)
        rows, cols = (combinations(range(size + 2), 2) for size in max(self.clues))
        for (top, bottom), (left, right) in product(rows, cols):
            cells = list(product(range(top, bottom), range(left, right)))
            held = [cell for cell in cells if self.clues[cell] is not None]
            if len(held) != 1:
                continue
            box, rim = variable((top, left, bottom, right)), set(_box_sides(top, left, bottom, right))
            if self.clues[held[0]] not in ("?", len(cells)):
                add([-box, -self._cited(held[0])])
            for edge in dict.fromkeys(edge for cell in cells for edge in self._sides[cell]):
                add([-box, variable(edge) if edge in rim else -variable(edge)])
            for cell in cells:
                covering[cell].append(box)
        self._solver.append_formula(covering[cell] for cell in self.clues)

    def _slitherlink(self, record):
        add, variable = self._solver.add_clause, self._pool.id
        beside, meeting = defaultdict(list), defaultdict(list)
        for cell, sides in self._sides.items():
            for edge in sides:
                beside[edge].append(variable(("inside", cell)))
        self._edges = list(beside)
        add([variable(edge) for edge in self._edges])
        add([-variable("beyond")])
        for edge, cells in beside.items():
            line, first, second = variable(edge), *[*cells, variable("beyond")][:2]
            for a, b in product((1, -1), repeat=2):
                add([a * first, b * second, -a * b * line])
            for point in edge:
                meeting[point].append(line)
        for lines in meeting.values():
            self._solver.append_formula([-a, -b, -c] for a, b, c in combinations(lines, 3))
            if record.get("full"):
                add(lines)
        for cell in self._numbers:
            self._count(cell, [variable(edge) for edge in self._sides[cell]])

    def _cycles(self):
        if not self._edges:
            return []
        values, meeting, cycles = self._solver.get_model(), defaultdict(list), []
        for edge in self._edges:
            if values[self._pool.id(edge) - 1] > 0:
                for point in edge:
                    meeting[point].append(edge)
        while meeting:
            found = meeting.popitem()[1]
            for edge in found:
                for point in edge:
                    found += meeting.pop(point, [])
            cycles.append(frozenset(found))
        return cycles


def faults(record, steps):
    """The texts of the steps and sub-steps that do not follow from what they cite, or are too long.

    Each run of sub-steps must go from a supposition to a contradiction. All are records.
    """
    referee = Referee(record)
    made = [referee.literal(mark) for mark in record.get("marks", ())]

    def follows(step, known):
        marks = [referee.literal(mark) for mark in step["marks"]]
        if step["technique"] == "contradiction":
            return not referee.allows(step["clues"], known)
        fresh = marks and {*marks, *(-mark for mark in marks)}.isdisjoint(known)
        return fresh and not any(referee.allows(step["clues"], [*known, -mark]) for mark in marks)

    def faults_in(step, known):
        holds = step["technique"] == "suppose" or follows(step, known)
        is_wordy = "substeps" in step and len(step["text"].split()) > 80
        found, known, run = [step["text"]] * (not holds or is_wordy), list(known), []
        for link in step.get("substeps", ()):
            found += [link["text"]] * ((link["technique"] == "suppose") == bool(run))
            found += faults_in(link, known + run)
            run += map(referee.literal, link["marks"])
            if link["technique"] == "suppose":
                supposed = len(run)
            if link["technique"] == "contradiction":
                known, run = known + [-run[0]] * (supposed == 1), []  # Several marks only fail together.
        return found + [step["text"]] * bool(run)

    found = []
    for step in steps:
        found += faults_in(step, made)
        made += map(referee.literal, step["marks"])
    return found
