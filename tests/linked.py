"""The genres that have links and IDs, and seeded mutations of their examples' texts."""

import random
import warnings
from contextlib import suppress

from cluegrid import PuzzleError, PuzzleWarning, dumps, parse
from cluegrid.genres import BUILT_IN, genre_named
from cluegrid.rules.codecs import Puzzlink, Tatham

LINKED = [name for name in BUILT_IN if genre_named(name).codec(Puzzlink)]
# An ID that hides its solution holds another puzzle than the one that was written, and has its own tests.
PLAYED = [name for name in BUILT_IN if (codec := genre_named(name).codec(Tatham)) and not codec.game]
WRITTEN = [(name, "puzzlink") for name in LINKED] + [(name, "tatham-link") for name in PLAYED]


def quietly(function, *arguments):
    with warnings.catch_warnings(action="ignore", category=PuzzleWarning):
        return function(*arguments)


def example(name, format):
    """The genre's example, without what the format warns that it leaves out."""
    return parse(quietly(dumps, genre_named(name).example, format), name)


def mutations(link, count=150):
    """The link with a few characters changed, added, swapped or cut off."""
    chance, start = random.Random(link), link.index("#" if "#" in link else "?") + 1
    for _ in range(count):
        at, other = sorted(chance.sample(range(start, len(link)), 2))
        scrap = chance.choice(["", link[other], *"0123579abfgiyzAZR_,./-+jkx:[]"])
        yield link[:at] + scrap + link[at + chance.choice([0, 1, 1, 99]) :]
        yield link[:at] + link[other] + link[at + 1 : other] + link[at] + link[other + 1 :]


def mutants(name, format):
    """The example and each mutation that is still a whole puzzle of its genre, under their texts."""
    link, found = dumps(example(name, format), format), {}
    for text in (link, *mutations(link)):
        with suppress(PuzzleError, PuzzleWarning), warnings.catch_warnings(action="error"):
            if (puzzle := parse(text)).genre == name:
                found[text] = puzzle
    return found


def rewritten(name, format):
    """Those mutants that the format can hold, under the texts that are written for them."""
    found = {}
    for puzzle in mutants(name, format).values():
        with suppress(PuzzleError):
            found[dumps(puzzle, format)] = puzzle
    return found
