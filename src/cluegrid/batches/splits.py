"""Dividing a data set into parts that share no solution, and so no puzzle."""

import re
from bisect import bisect
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from ..core.errors import PuzzleError, quoted
from ..core.puzzle import Puzzle
from .distinct import solution_fingerprint

_USUAL_NAMES = {2: ("train", "test"), 3: ("train", "validation", "test")}


class Split(NamedTuple):
    names: tuple[str, ...]
    shares: tuple[Fraction, ...]
    """They add up to 1."""

    @staticmethod
    def read(text: str) -> "Split":
        """From "train=80,test=20", or from the numbers alone."""
        pattern = r"\s*(?:(\w[\w-]*)\s*=\s*)?(\d{1,9}\.?\d{0,9}|\.\d{1,9})%?\s*"
        parts = [re.fullmatch(pattern, part) for part in re.split("[,/:]", text)]
        found = [(part[1], Fraction(part[2])) for part in parts if part]
        names, shares = [name for name, _ in found], [share for _, share in found]
        if not any(names):
            names = list(_USUAL_NAMES.get(len(found), ()))
        if not (len(parts) == len(set(names)) > 1 and all(names) and all(shares) and all(parts)):
            raise PuzzleError(
                "--split takes two or more parts, each with its own name and a share above 0, "
                f"as in train=80,test=20; not {quoted(text)}"
            )
        return Split(tuple(names), tuple(share / sum(shares) for share in shares))

    def part_of(self, puzzle: Puzzle) -> str:
        """The solution alone decides, so any two runs with the same shares agree."""
        fingerprint = solution_fingerprint(puzzle)
        place = Fraction(int.from_bytes(fingerprint), 256 ** len(fingerprint))
        return self.names[bisect(list(accumulate(self.shares)), place)]

    def sizes(self, count: int) -> dict[str, int]:
        ends = [0, *(round(count * share) for share in accumulate(self.shares))]
        return {name: ends[at + 1] - ends[at] for at, name in enumerate(self.names)}
