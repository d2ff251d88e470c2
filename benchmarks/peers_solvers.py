"""The solvers that run inside Python, each behind the same two calls.

`solve(record, seconds)` is timed. `read(record, what_it_returned)` is not: it gives the answer in the shape
of a record's `expected`, holding only what the solver claims, or None if it has none.
"""

import contextlib
import io
import multiprocessing
from collections import defaultdict
from functools import cache
from importlib.util import find_spec
from itertools import accumulate
from operator import xor
from types import MappingProxyType

from harness import cpu_ms, load_yardstick

import cluegrid

PATIENCE = 1.5
"""The limit is on CPU time. A solver is stopped after this many times as long on the wall clock."""


class Library:
    module: str

    @classmethod
    def is_installed(cls):
        return find_spec(cls.module) is not None

    def warm_up(self, record, seconds):
        """Imports are start-up, not solving."""
        self.solve(
            {"genre": record["genre"], "clues": [[4, None], [None, None]], "values": [[1, -2], [3, 4]]},
            seconds,
        )

    def attempt(self, record, seconds):
        milliseconds, result = cpu_ms(self.solve, record, seconds)
        return milliseconds, self.read(record, result)


class Cluegrid(Library):
    name, module, proves = "cluegrid", "cluegrid", True

    def solve(self, record, seconds):
        return cluegrid.solve(cluegrid.from_dict(record))

    def read(self, record, result):
        if record["genre"] == "gridflip":
            return {"min-total": result.total} if result.status == "optimal" else None
        return {"status": result.status, "solution": result.to_dict()["solution"]}


class Yardstick(Library):
    name, module, proves = "yardstick", "pysat", True

    def __init__(self):
        self._answer = load_yardstick().answer

    def solve(self, record, seconds):
        return self._answer(record)

    def read(self, record, answer):
        if record["genre"] == "gridflip":
            return {"min-total": answer}
        return {"status": ("none", "unique", "multiple")[len(answer)], "solution": next(iter(answer), None)}


class Puzzlekit(Library):
    name, module, proves = "puzzlekit", "puzzlekit", False

    def solve(self, record, seconds):
        import puzzlekit

        grid = [["-" if clue is None else str(clue) for clue in row] for row in record["clues"]]
        return puzzlekit.solve(
            {"num_rows": len(grid), "num_cols": len(grid[0]), "grid": grid},
            "mosaic" if record["genre"] == "fillapix" else record["genre"],
            self.options(seconds),
        )

    @staticmethod
    def options(seconds):
        # Without the linear relaxation it solves Slitherlink up to many times faster than by default.
        return {"time_limit_sec": seconds, "num_workers": 1, "linearization_level": 0}

    def read(self, record, result):
        if not result.is_solved:
            return None
        return {"solution": getattr(self, record["genre"])(result.sol_grid.matrix)}

    @staticmethod
    def fillapix(grid):
        return [[int(cell == "x") for cell in row] for row in grid]

    @staticmethod
    def slitherlink(grid):
        """A cell's number has 4 in it if the loop runs down its left side."""
        return [
            list(accumulate((0 if cell == "-" else int(cell) >> 2 & 1 for cell in row), xor)) for row in grid
        ]

    @staticmethod
    def shikaku(grid):
        cells = defaultdict(list)
        for r, row in enumerate(grid):
            for c, label in enumerate(row):
                cells[label].append((r, c))
        corners = ((*min(region), *max(region)) for region in cells.values())
        return sorted([top, left, bottom - top + 1, right - left + 1] for top, left, bottom, right in corners)


class PuzzlekitByText(Puzzlekit):
    """The newer genres' records keep the published text, which puzzlekit reads. Its answer is not judged."""

    NAMES = MappingProxyType(
        {
            "battleships": "battleship",
            "dominosa": "dominos",
            "kenken": "ken_ken",
            "kurodoko": "kuromasu",
            "skyscrapers": "skyscraper",
            "tents": "tent",
            "yinyang": "yin_yang",
        }
    )

    def warm_up(self, record, seconds):
        self.solve(record, seconds / 100)

    def solve(self, record, seconds):
        import puzzlekit

        forms = {"cages": "killer_sudoku", "regions": "jigsaw_sudoku"} if record["genre"] == "sudoku" else {}
        genre = next((name for key, name in forms.items() if key in record), record["genre"])
        genre = self.NAMES.get(genre, genre)
        with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(ValueError):  # It knows no "?".
            return puzzlekit.solve(record["text"], genre, self.options(seconds))

    def read(self, record, result):
        return {} if result and result.is_solved else None


class CpSat(Library):
    """Gridflip with a Boolean for each line, and one for each cell that is their exclusive or."""

    name, module, proves = "CP-SAT", "ortools", True

    def solve(self, record, seconds):
        from ortools.sat.python import cp_model

        values, model = record["values"], cp_model.CpModel()
        rows = [model.new_bool_var("") for _ in values]
        cols = [model.new_bool_var("") for _ in values[0]]
        model.add(cols[0] == 0)  # flipping every line changes nothing

        def flipped(value, row, col):
            negated = model.new_bool_var("")
            model.add_bool_or(~row, ~col, ~negated)
            model.add_bool_or(~row, col, negated)
            model.add_bool_or(row, ~col, negated)
            model.add_bool_or(row, col, ~negated)
            return value - 2 * value * negated

        grid = [
            [flipped(value, row, col) for value, col in zip(line, cols, strict=True)]
            for line, row in zip(values, rows, strict=True)
        ]
        for line in (*grid, *zip(*grid, strict=True)):
            model.add(sum(line) >= 0)
        model.minimize(total := sum(map(sum, grid)))
        solver = cp_model.CpSolver()
        solver.parameters.max_time_in_seconds, solver.parameters.num_workers = seconds, 1
        return solver.value(total) if solver.solve(model) == cp_model.OPTIMAL else None

    def read(self, record, total):
        return None if total is None else {"min-total": total}


@cache
def _solver(kind):
    return kind()


def _start(kind, record, seconds):
    _solver(kind).warm_up(record, seconds)


def _attempt(job):
    kind, record, seconds = job
    return _solver(kind).attempt(record, seconds)


def attempts(kind, puzzles, limit):
    """(CPU ms, answer or None) for each puzzle, from a process that is replaced when it overruns."""
    done, seconds = [], PATIENCE * limit
    while len(done) < len(puzzles):
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            pool.apply(_start, [kind, puzzles[0], seconds])
            results = pool.imap(_attempt, [(kind, record, seconds) for record in puzzles[len(done) :]])
            try:
                while len(done) < len(puzzles):
                    done.append(results.next(seconds + 0.5))
            except multiprocessing.TimeoutError:
                done.append((1000 * seconds, None))
    return done
