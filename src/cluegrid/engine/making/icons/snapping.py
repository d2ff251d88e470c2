"""From a fine bitmap to a few cells, in whole numbers alone, so that every machine gets the same cells."""

from collections.abc import Sequence
from itertools import pairwise, starmap

Rows = list[list[int]]
_FINEST = 4
"""A bitmap is enlarged until a cell spans this many pixels."""


def snapped(bitmap: Sequence[str], height: int, width: int) -> tuple[Rows, int]:
    """The cells of rows of "0" and "1", and how many pixels in a thousand they get wrong.

    The lines between cells move a little towards the drawing's edges, as when a font is hinted.
    """
    times = max(-(-_FINEST * height // len(bitmap)), -(-_FINEST * width // len(bitmap[0])))
    if (len(bitmap) | len(bitmap[0])) * times % 2:  # A symmetric drawing must have two equal halves.
        times += 1
    rows = ["".join(pixel * times for pixel in row) for row in bitmap for _ in range(times)]
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    across, cells, wrong = _strips(columns, width), Rows(), 0
    for top, bottom in _strips(rows, height):
        cells.append([])
        for left, right in across:
            ink = sum(row.count("1", left, right) for row in rows[top:bottom])
            paper = (bottom - top) * (right - left) - ink
            cells[-1].append(int(ink >= paper))
            wrong += min(ink, paper)
    return cells, 1000 * wrong // (len(rows) * len(columns))


def _strips(lines: Sequence[str], count: int) -> list[tuple[int, int]]:
    """Divides the lines into strips of nearly equal width, within which they differ least."""
    bits, total = [int(line, 2) for line in lines], len(lines)

    def cost(start: int, end: int) -> int:
        middles = bits[(start + end - 1) // 2], bits[(start + end) // 2]
        blur = sum((line ^ middle).bit_count() for line in bits[start:end] for middle in middles)
        stretch = (end - start) * count - total
        return blur * count * total + stretch * stretch * len(lines[0])

    is_mirrored, best = bits == bits[::-1], {0: (0, [0])}
    for cut in range(1, (count + 1) // 2 if is_mirrored else count):
        # No cut strays by half a cell from its even place.
        first, last = (2 * cut - 1) * total // (2 * count) + 1, (2 * cut + 1) * total // (2 * count)
        best = {
            end: min((sofar + cost(start, end), [*cuts, end]) for start, (sofar, cuts) in best.items())
            for end in range(first, min(last, (total - 1) // 2 if is_mirrored else total) + 1)
        }

    def finished(sofar: int, cuts: list[int]) -> tuple[int, list[int]]:
        if not is_mirrored:
            return sofar + cost(cuts[-1], total), [*cuts, total]
        middle = [cuts[-1], *[total // 2] * (1 - count % 2), total - cuts[-1]]
        rest = [total - cut for cut in reversed(cuts[:-1])]
        return 2 * sofar + sum(starmap(cost, pairwise(middle))), [*cuts[:-1], *middle, *rest]

    return list(pairwise(min(starmap(finished, best.values()))[1]))
