"""Shikaku as the CodinGame contest prints it."""

from itertools import cycle
from string import ascii_lowercase, ascii_uppercase

from ...core.puzzle import CluePuzzle, Solution

LETTERS = ascii_uppercase + ascii_lowercase


def lettered(puzzle: CluePuzzle, solution: Solution) -> list[str]:
    """The board's rows, with the rectangles lettered A-Z, a-z in the reading order of their first cells.

    Past 52 the letters start again from A, passing over any that a touching rectangle has, so the
    picture still shows every border. (A rectangle that touches all 52 letters gets `#`.)
    """
    rows = [[""] * puzzle.size[1] for _ in range(puzzle.size[0])]
    letters = cycle(LETTERS)
    for top, left, height, width in sorted(map(tuple, solution)):
        own_rows = rows[top : top + height]
        # Whatever lies below comes later in reading order.
        touching = set(rows[top - 1][left : left + width] if top else ())
        touching.update(*(row[max(left - 1, 0) : left + width + 1] for row in own_rows))
        letter = "#" if touching.issuperset(LETTERS) else next(x for x in letters if x not in touching)
        for row in own_rows:
            row[left : left + width] = letter * width
    return list(map("".join, rows))
