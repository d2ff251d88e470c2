"""What the tests of books share."""

import json

from cluegrid import Shikaku

TINY = Shikaku([[2, None]])


def lines_of(*puzzles):
    return "".join(json.dumps(puzzle.to_dict()) + "\n" for puzzle in puzzles)
