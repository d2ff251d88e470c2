"""Outlined regions, and cages with a total."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count, repeat
from typing import Literal, NamedTuple

from ...core.board import OUTSIDE, Board
from ...core.cells import Cell, cells_of, squares
from ...core.errors import CellError, PuzzleError, quoted
from ...core.puzzle import CluePuzzle
from ...core.scene import Scene
from ...core.values import FrozenMap, grid_rows, in_words, listed, plain
from ...kernel import _search
from ..kinds import Number, Numbers
from ..scopes import Citation, Group, Scope, lines
from .layer import Layer, check_look

Labels = tuple[int | None, ...]
CageLook = Literal["dashed", "outlined"]
UNRULED = -1
"""The label that an audit gives to the cells of a region whose rules it leaves out."""
_PRINTED_OPS = {None: "", "-": "−", "*": "×", "/": "÷"}


class Regions(Layer[Labels | None], Scope[Group, None]):
    """The record's "regions": the cells that have one label are one region."""

    shows_size = True

    def __init__(
        self, *, holes: bool = False, otherwise: Callable[[CluePuzzle], Sequence[Group]] | None = None
    ) -> None:
        """With `holes`, a cell may be in no region. `otherwise` gives those of a record without any."""
        super().__init__("regions", optional=otherwise is not None)
        self._holes, self._otherwise = holes, otherwise

    def size_in(self, given: object) -> tuple[int, int]:
        rows = grid_rows(given, "regions")
        return len(rows), len(rows[0])

    def read(self, given: object, board: Board) -> Labels | None:
        if given is None and self.optional:
            return None
        if read := _search.plain_labels(rows := grid_rows(given, "regions"), self._holes):
            return read
        labels = list(chain.from_iterable(rows))
        for cell, label in enumerate(labels):
            if not isinstance(label, int | str | float) and not (label is None and self._holes):
                cause = (
                    "the cell is in no region"
                    if label is None
                    else f"{quoted(label)} is not a region's label"
                )
                raise CellError(*divmod(cell, len(rows[0])), cause)
        used = dict.fromkeys(labels)
        used.pop(None, None)
        return tuple(map(dict(zip(used, count())).get, labels))

    def written(self, puzzle: CluePuzzle) -> object:
        return (labels := self.data(puzzle)) and puzzle.board.shaped(labels)

    def of(self, puzzle: CluePuzzle) -> Sequence[Group]:
        """The cells of each region."""
        if self.data(puzzle) is None:
            assert self._otherwise
            return self._otherwise(puzzle)
        return list(self._by_label(puzzle).values())

    def _by_label(self, puzzle: CluePuzzle) -> dict[int | None, Group]:
        found: dict[int | None, Group] | None = puzzle.derived.get(self)
        if found is None:
            found = puzzle.derived[self] = _search.by_label(cells_of(puzzle.board), self.data(puzzle) or ())
        return found

    def around(self, cell: Cell | None, puzzle: CluePuzzle) -> Group:
        """The cells of the region that this one is in."""
        if (labels := self.data(puzzle)) is not None:
            return self._by_label(puzzle).get(labels[cell], ()) if cell is not None else ()
        if self not in puzzle.derived:
            puzzle.derived[self] = {cell: cells for cells in self.of(puzzle) for cell in cells}
        return tuple(puzzle.derived[self].get(cell, ()))

    def borders(self, puzzle: CluePuzzle) -> dict[tuple[Group, Group], list[Group]]:
        """For each two regions that meet, the pairs of cells that face each other across their border."""
        regions, found = self.of(puzzle), dict[tuple[Group, Group], list[Group]]()
        owner = {cell: number for number, cells in enumerate(regions) for cell in cells}
        for cell, own in owner.items():
            for other in cell.neighbours:
                if owner.get(other, own) > own:
                    found.setdefault((regions[own], regions[owner[other]]), []).append((cell, other))
        return found

    def spans(self, puzzle: CluePuzzle, borders: int) -> list[Group]:
        """The shortest straight runs of cells that cross this many of the regions' borders."""
        regions = _search.Groups(map(tuple, self.of(puzzle)))
        return _search.spans(lines.of(puzzle), regions, puzzle.board.cell_count, borders)

    def holes(self, puzzle: CluePuzzle) -> Group:
        """The cells that are in no region."""
        labels = self.data(puzzle) or ()
        return (
            tuple(cell for cell in cells_of(puzzle.board) if labels[cell] is None) if None in labels else ()
        )

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[Group, None]]:
        return zip(self.of(puzzle), repeat(None))

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        return scene._replace(
            outlines=_outlines(puzzle.board, self.of(puzzle)), holes=set(self.holes(puzzle))
        )


def _outlines(board: Board, groups: Iterable[Group]) -> set[int]:
    owner: dict[int, int] = {cell: n for n, cells in enumerate(groups) for cell in cells}
    return {
        edge
        for edge, (first, second) in enumerate(board.edge_cells)
        if second == OUTSIDE or owner.get(first) != owner.get(second)
    }


class Cage(NamedTuple):
    total: Number | None
    op: str | None = None


class Cages(Layer[tuple[tuple[Group, Cage], ...]], Scope[Group, Cage]):
    """The record's "cages": separate groups of cells, each with a total and perhaps an operation."""

    def __init__(
        self, totals: Numbers, ops: Sequence[str] = "+", *, look: CageLook = "dashed", optional: bool = False
    ) -> None:
        check_look("Cages", look, CageLook)
        super().__init__("cages", optional)
        self.totals, self.ops, self.look = totals, tuple(ops), look

    def read(self, given: object, board: Board) -> tuple[tuple[Group, Cage], ...]:
        if not (given := listed(() if given is None and self.optional else given, '"cages"')):
            return ()
        with suppress(PuzzleError):  # It is raised again below, with the cage's number.
            if read := _search.plain_cages(given, cells_of(board), squares(board).cols, self._known_clue):
                return read
        cages, caged = [], set[int]()
        for number, cage in enumerate(given, 1):
            try:
                cages.append(self._read_cage(plain(cage), board, caged))
            except PuzzleError as error:
                raise PuzzleError(f"cage {number}: {error}") from None
        return tuple(sorted(cages, key=lambda cage: cage[0]))

    def _read_cage(self, cage: object, board: Board, caged: set[int]) -> tuple[Group, Cage]:
        if not isinstance(cage, Mapping) or not listed(cage.get("cells", ()), '"cells"'):
            raise PuzzleError(
                f'a cage looks like {{"cells": [[0, 0], [0, 1]], "total": 3}}, not {quoted(cage)}'
            )
        if unknown := cage.keys() - {"cells", "total", "op"}:
            raise PuzzleError(
                f'a cage has "cells", "total" and "op", but no {quoted(min(map(str, unknown)))}'
            )
        cells = sorted(map(board.cell_index, cage["cells"]))
        for cell in cells:
            if cell in caged:
                raise PuzzleError(f"{board.cell_name(cell)} is already in a cage")
            caged.add(cell)
        return tuple(map(cells_of(board).__getitem__, cells)), self._clue(cage.get("total"), cage.get("op"))

    def _clue(self, total: object, op: str | None) -> Cage:
        if op is not None and op not in self.ops:
            raise PuzzleError(
                f"the operation here is {in_words(self.ops).replace(' and ', ' or ')}, not {quoted(op)}"
            )
        if total == 0 and self.totals.match(0) is None:
            raise PuzzleError("its total cannot be 0: for a cage without a total, write null")
        return Cage(self.totals.read(total), op if len(self.ops) > 1 else None)

    _known_clue = lru_cache(4096)(_clue)

    def written(self, puzzle: CluePuzzle) -> object:
        key = puzzle.board.cell_key
        cages = tuple(
            FrozenMap({"cells": tuple(map(key, cells)), "total": total} | ({"op": op} if op else {}))
            for cells, (total, op) in self.data(puzzle)
        )
        return cages if cages or not self.optional else None

    def of(self, puzzle: CluePuzzle) -> Sequence[tuple[Group, Cage]]:
        """Each cage's cells, with its total and operation."""
        return self.data(puzzle)

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[Group, Cage]]:
        return self.data(puzzle)

    def cites(self, puzzle: CluePuzzle) -> Iterable[Citation]:
        return ((self.key, tuple(map(puzzle.board.cell_key, cells))) for cells, _ in self.data(puzzle))

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        cages = [
            (cells, "" if total is None else f"{total}{_PRINTED_OPS.get(op, op)}")
            for cells, (total, op) in self.data(puzzle)
        ]
        if self.look == "outlined":
            outlines = {*scene.outlines, *_outlines(puzzle.board, (cells for cells, _ in cages))}
            scene = scene._replace(outlines=outlines, dashed_cages=False)
        return scene._replace(cages=cages)
