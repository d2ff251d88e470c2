"""Ranges of sizes and levels, such as 5x5-10x10 and easy-hard."""

import re
from collections.abc import Sequence

from ..core.errors import PuzzleError, quoted
from ..engine.making.chance import digest
from ..engine.making.request import Request

_MOST_SIZES = 500


def ends_of(given: object) -> tuple[object, object]:
    """The first and the last. What is no range is both."""
    if isinstance(given, range) and given.step == 1 and given:
        return given[0], given[-1]
    if isinstance(given, str) and (
        found := re.fullmatch(r"\s*(\w[^-–.]*?)\s*(?:[-–]|\.\.)\s*(\w[^-–.]*)", given)
    ):
        return found[1], found[2].strip()
    return given, given


def sizes_between(first: tuple[int, int], last: tuple[int, int]) -> list[tuple[int, int]]:
    """The sides grow together, so that squares stay square."""
    (rows, cols), (down, across) = first, (last[0] - first[0], last[1] - first[1])
    named = quoted("{}x{}-{}x{}".format(*first, *last))
    if min(down, across) < 0:
        raise PuzzleError(f"a range of sizes goes from the smaller to the larger, unlike {named}")
    if (steps := max(down, across, 1)) >= _MOST_SIZES:
        raise PuzzleError(f"{named} is past the limit of {_MOST_SIZES} sizes in a range")
    return list(
        dict.fromkeys((rows + down * k // steps, cols + across * k // steps) for k in range(steps + 1))
    )


def chosen_by(seed: int, requests: Sequence[Request]) -> Request:
    """Each level is as likely as any other, and so is each size within a level."""
    if len(requests) == 1:
        return requests[0]
    levels = list(dict.fromkeys(request.level for request in requests))
    rest, level = divmod(int(digest("range", seed), 16), len(levels))
    sizes = [request for request in requests if request.level == levels[level]]
    return sizes[rest % len(sizes)]
