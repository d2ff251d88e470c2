"""The public names, for type checkers: `__init__.py` imports them lazily."""

from .deadline import Deadline
from .errors import OutOfTime, PuzzleError, PuzzleWarning
from .formats import dumps, parse, read, read_all
from .genres import from_dict
from .genres.fillapix.puzzle import FillAPix
from .genres.gridflip.puzzle import Gridflip
from .genres.gridflip.reach import Reach, reach
from .genres.shikaku.candidates import Candidates, candidates
from .genres.shikaku.puzzle import Shikaku
from .genres.slitherlink.puzzle import Slitherlink
from .marks import Mark
from .operations.check import check
from .operations.solve import count, solutions, solve
from .puzzle import Puzzle
from .results import Check, Count, Result

__version__: str
__all__ = [
    "Candidates",
    "Check",
    "Count",
    "Deadline",
    "FillAPix",
    "Gridflip",
    "Mark",
    "OutOfTime",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Reach",
    "Result",
    "Shikaku",
    "Slitherlink",
    "candidates",
    "check",
    "count",
    "dumps",
    "from_dict",
    "parse",
    "reach",
    "read",
    "read_all",
    "solutions",
    "solve",
]
