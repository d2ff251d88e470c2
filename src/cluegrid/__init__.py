"""Solve, prove, explain and make grid logic puzzles. `cluegrid.rules` declares new genres."""

from .core.lazy import lazily as _lazily
from .core.notebook import Pictured as _Pictured

__version__ = "0.2.0"

__all__, __getattr__, __dir__ = _lazily(
    __name__,
    {
        ".batches.ordered": "batch",
        ".book": "write_book",
        ".core.deadline": "Deadline",
        ".core.errors": "OutOfTime PuzzleError PuzzleWarning",
        ".core.marks": "Mark",
        ".core.puzzle": "Puzzle",
        ".core.results": "Broken Check Count Result",
        ".draw.pictures": "save_picture to_svg",
        ".draw.walkthrough": "to_html",
        ".engine.reasoning.steps": "Step",
        ".formats": "dumps parse read read_all",
        ".genres": "from_dict register",
        ".genres.fillapix": "FillAPix",
        ".genres.gridflip.puzzle": "Gridflip",
        ".genres.gridflip.reach": "Reach reach",
        ".genres.minesweeper.odds": "Odds odds",
        ".genres.shikaku": "Shikaku",
        ".genres.shikaku.candidates": "Candidates candidates",
        ".genres.slitherlink": "Slitherlink",
        ".operations.audit": "Audit Change LayerChange audit",
        ".operations.check": "check",
        ".operations.explain": "Explanation Hint explain hint",
        ".operations.generate": "generate",
        ".operations.grade": "Grade grade",
        ".scoring.prompts": "prompt",
        ".scoring.scores": "Score score",
        ".operations.solve": "count solutions solve",
    },
)


def _paint(thing: object) -> str | None:
    from .draw.pictures import notebook_svg

    return notebook_svg(thing)


_Pictured.painter = _paint
