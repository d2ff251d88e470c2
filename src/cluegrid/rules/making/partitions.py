"""Cutting a board into connected parts, as regions and cages do."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from ...core.board import Board
from ...core.cells import DOWN, RIGHT, Cell, neighbours_of, pieces
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance

Labels = tuple[int, ...]
Images = Sequence[Sequence[int]]
Fits = Callable[[Sequence[int]], bool]
_MOST_FRAYING = 6
"""How readily a trade of cells may lengthen the outlines. Much less, and regions stay in their boxes."""


class Partition:
    """Cells start alone, and are joined. Whatever is done to a cell is done to its images too."""

    def __init__(self, board: Board, images: Images, parts: Iterable[Sequence[int]] = ()) -> None:
        self._beside, self._images = neighbours_of(board), images
        self.part: list[Labels] = [(cell,) for cell in range(board.cell_count)]
        for part in parts:
            self._keep(tuple(part))

    def _keep(self, part: Labels) -> None:
        for cell in part:
            self.part[cell] = part

    def parts(self) -> list[Labels]:
        return [part for cell, part in enumerate(self.part) if part[0] == cell]

    def labels(self) -> Labels:
        return tuple(part[0] for part in self.part)

    def join(self, cell: int, other: int, fits: Fits) -> bool:
        """Join the parts of two cells, if they are two and the result fits."""
        if self.part[cell] is self.part[other]:
            return False
        unions: list[set[int]] = []
        for image in self._images:
            union = {*self.part[image[cell]], *self.part[image[other]]}
            union = union.union(*(each for each in unions if each & union))
            unions = [*(each for each in unions if not each & union), union]
        parts = [tuple(sorted(union)) for union in unions]
        if not all(map(fits, parts)):
            return False
        for part in parts:
            self._keep(part)
        return True

    def dissolve(self, cell: int) -> list[int]:
        """Leave every cell of its part alone, and return them."""
        cells = [each for image in self._images for each in self.part[image[cell]]]
        for each in cells:
            self.part[each] = (each,)
        return cells

    def grow(self, cells: Iterable[int], chance: Chance, usual: int, most: int, fits: Fits = bool) -> None:
        """Each of these cells whose part is below the `usual` size joins a neighbour, mostly the smallest."""
        for cell in cells:
            if len(self.part[cell]) < usual:
                for other in sorted(
                    self._beside[cell], key=lambda each: len(self.part[each]) + 1.6 * chance.random()
                ):
                    if self.join(cell, other, lambda part: len(part) <= most and fits(part)):
                        break

    def carve(self, cells: Iterable[int], chance: Chance, sizes: Sequence[int], fits: Fits = bool) -> None:
        """Share out these lone cells in parts of about these sizes. A scrap joins a part beside it."""
        free, most = set(cells := sorted(set(cells))), max(sizes)

        def is_fit(part: Sequence[int]) -> bool:
            return len(part) <= most and fits(part)

        for cell in cells:
            size, refused = chance.choice(sizes) * (cell in free), set[int]()
            free.discard(cell)
            while len(part := self.part[cell]) < size:
                near = [at for each in part for at in self._beside[each] if at in free and at not in refused]
                if not near:
                    break
                # Nooks are filled first, since they would be left as scraps.
                other = min(
                    near, key=lambda at: len(free.intersection(self._beside[at])) + 3 * chance.random()
                )
                if not self.join(cell, other, is_fit):
                    refused.add(other)
                free.difference_update(image[at] for image in self._images for at in self.part[cell])
        self.grow(cells, chance, min(sizes), most, fits)

    def carve_rectangles(self, cells: Iterable[Cell], chance: Chance, sizes: Sequence[int]) -> None:
        """Likewise, but each part is a rectangle."""
        free = set(cells)
        for cell in sorted(free):
            if cell not in free:
                continue
            top = [cell, *takewhile(free.__contains__, cell.ray(RIGHT))]
            columns = [[each, *takewhile(free.__contains__, each.ray(DOWN))] for each in top[: max(sizes)]]
            shapes = [
                (height, width)
                for width in range(1, len(columns) + 1)
                for height in range(1, min(map(len, columns[:width])) + 1)
            ]
            # Gaps make enough small ones. Thin ones are rare, as are those that would leave a thin strip.
            weights = [
                (sizes.count(height * width) + 0.02 * (height * width < max(sizes)))
                * (height * width)
                / (1 + abs(height - width))
                / (1 + 3 * (len(top) == width + 1) + 3 * (len(columns[0]) == height + 1))
                for height, width in shapes
            ]
            height, width = chance.weighted(shapes, weights)
            self._keep(tuple(sorted(each for column in columns[:width] for each in column[:height])))
            free.difference_update(self.part[cell])


def moved(board: Board, labels: Labels, cell: int, chance: Chance, images: Images) -> Labels | None:
    """The cell given to a region beside it, unless that would part or empty its own."""
    beside = neighbours_of(board)
    if not (others := [other for other in beside[cell] if labels[other] != labels[cell]]):
        return None
    other, changed = chance.choice(others), list(labels)
    for image in images:
        changed[image[cell]] = labels[image[other]]
    if any(changed[image[cell]] != changed[image[other]] for image in images):
        return None
    return tuple(changed) if _is_whole(board, changed, labels[cell], labels[other]) else None


def _is_whole(board: Board, labels: Sequence[int], *regions: int) -> bool:
    beside = neighbours_of(board)
    return all(
        len(pieces([cell for cell, label in enumerate(labels) if label == region], beside)) == 1
        for region in regions
    )


def equal_regions(blank: CluePuzzle, chance: Chance, images: Images) -> Labels:
    """As many regions as rows, all of one size. They start as a winding band, and then trade cells."""
    board, (down, across) = blank.board, blank.size
    height, beside = max(1, int(across**0.5)), neighbours_of(board)
    # Bands of rows, cut column by column, are a compact start wherever the cuts leave the regions whole.
    order = sorted(range(board.cell_count), key=lambda cell: (cell // across // height, cell % across))
    labels = [0] * board.cell_count
    for index, cell in enumerate(order):
        labels[cell] = index // across
    if not _is_whole(board, labels, *range(down)):
        labels = [cell // across for cell in range(board.cell_count)]
    members = [{cell for cell, label in enumerate(labels) if label == region} for region in range(down)]

    def kin(cell: int, region: int) -> int:
        return [labels[other] for other in beside[cell]].count(region)

    def trade(pairs: Iterable[frozenset[int]]) -> None:
        for one, two in pairs:
            for region in (labels[one], labels[two]):
                members[region] ^= {one, two}
            labels[one], labels[two] = labels[two], labels[one]

    start, turns = labels.copy(), 8 * board.cell_count // len(images) if down > 1 else 0
    for turn in range(4 * turns):
        if turn >= turns and labels != start:  # The start would pass for plain boxes.
            break
        cell = chance.below(board.cell_count)
        if (own := labels[cell]) == (theirs := labels[chance.choice(beside[cell])]):
            continue
        other = chance.choice([each for each in sorted(members[theirs]) if kin(each, own)])
        fraying = kin(cell, own) + kin(other, theirs) - kin(cell, theirs) - kin(other, own)
        pairs = {frozenset((image[cell], image[other])) for image in images}
        traded = set[int]().union(*pairs)
        if fraying <= _MOST_FRAYING * chance.random() and len(traded) == 2 * len(pairs):
            trade(pairs)
            if any(len(pieces(sorted(members[labels[each]]), beside)) > 1 for each in traded):
                trade(pairs)
    return tuple(labels)
