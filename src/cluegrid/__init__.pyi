"""The public names, for type checkers: `__init__.py` imports them lazily."""

from .batches.ordered import batch
from .book import write_book
from .core.deadline import Deadline
from .core.errors import OutOfTime, PuzzleError, PuzzleWarning
from .core.marks import Mark
from .core.puzzle import Puzzle
from .core.results import Broken, Check, Count, Result
from .draw.pictures import save_picture, to_svg
from .draw.walkthrough import to_html
from .engine.reasoning.steps import Step
from .formats import dumps, parse, read, read_all
from .genres import from_dict, register
from .genres.fillapix import FillAPix
from .genres.gridflip.puzzle import Gridflip
from .genres.gridflip.reach import Reach, reach
from .genres.minesweeper.odds import Odds, odds
from .genres.shikaku import Shikaku
from .genres.shikaku.candidates import Candidates, candidates
from .genres.slitherlink import Slitherlink
from .operations.audit import Audit, Change, LayerChange, audit
from .operations.check import check
from .operations.explain import Explanation, Hint, explain, hint
from .operations.generate import generate
from .operations.grade import Grade, grade
from .operations.solve import count, solutions, solve
from .scoring.prompts import prompt
from .scoring.scores import Score, score

__version__: str
__all__ = [
    "Audit",
    "Broken",
    "Candidates",
    "Change",
    "Check",
    "Count",
    "Deadline",
    "Explanation",
    "FillAPix",
    "Grade",
    "Gridflip",
    "Hint",
    "LayerChange",
    "Mark",
    "Odds",
    "OutOfTime",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Reach",
    "Result",
    "Score",
    "Shikaku",
    "Slitherlink",
    "Step",
    "audit",
    "batch",
    "candidates",
    "check",
    "count",
    "dumps",
    "explain",
    "from_dict",
    "generate",
    "grade",
    "hint",
    "odds",
    "parse",
    "prompt",
    "reach",
    "read",
    "read_all",
    "register",
    "save_picture",
    "score",
    "solutions",
    "solve",
    "to_html",
    "to_svg",
    "write_book",
]
