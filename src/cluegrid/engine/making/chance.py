"""Random choices that are the same on every machine and Python version."""

import json
from bisect import bisect
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import accumulate
from random import Random
from typing import TypeVar

from ...core.deadline import Deadline
from ...core.pacing import paced

T = TypeVar("T")


class Chance:
    """Built on `Random.random` alone: the only method whose stream Python promises to keep."""

    def __init__(self, seed: int, deadline: Deadline) -> None:
        self.random = paced(iter(Random(seed).random, None), deadline).__next__
        """Now and then it checks the deadline, which so covers every loop that makes random choices."""

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Iterable[float]) -> T:
        totals = list(accumulate(weights))
        return items[bisect(totals, self.random() * totals[-1], hi=len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())


def seed_of(run_seed: int, index: int) -> int:
    """The seed of one puzzle of a run. A run that starts from it makes that puzzle first.

    Runs with neighbouring seeds share no puzzles, and 52 bits survive any JSON reader.
    """
    return int(sha256(f"{run_seed}/{index}".encode()).hexdigest()[:13], 16) if index else run_seed


def digest(*ingredients: object) -> str:
    """Hex digits that are unrelated for any two lists of JSON values."""
    return sha256(json.dumps(ingredients).encode()).hexdigest()
