"""Solve, prove, explain and make grid logic puzzles. `cluegrid.rules` declares new genres."""

from importlib import import_module

from .core.notebook import Pictured as _Pictured

__version__ = "0.2.0"

# Each name is imported when first used, so that a command starts quickly.
_HOMES = {
    "batches.ordered": ("batch",),
    "book": ("write_book",),
    "core.deadline": ("Deadline",),
    "draw.pictures": ("save_picture", "to_svg"),
    "draw.walkthrough": ("to_html",),
    "core.errors": ("OutOfTime", "PuzzleError", "PuzzleWarning"),
    "formats": ("dumps", "parse", "read", "read_all"),
    "genres": ("from_dict", "register"),
    "genres.fillapix": ("FillAPix",),
    "genres.gridflip.puzzle": ("Gridflip",),
    "genres.gridflip.reach": ("Reach", "reach"),
    "genres.shikaku.candidates": ("Candidates", "candidates"),
    "genres.shikaku": ("Shikaku",),
    "genres.slitherlink": ("Slitherlink",),
    "core.marks": ("Mark",),
    "operations.audit": ("Audit", "Change", "audit"),
    "operations.check": ("check",),
    "operations.explain": ("Explanation", "Hint", "explain", "hint"),
    "operations.generate": ("generate",),
    "operations.grade": ("Grade", "grade"),
    "engine.reasoning.steps": ("Step",),
    "operations.solve": ("count", "solutions", "solve"),
    "core.puzzle": ("Puzzle",),
    "core.results": ("Broken", "Check", "Count", "Result"),
}
__all__ = sorted(name for names in _HOMES.values() for name in names)


def _paint(thing: object) -> str | None:
    from .draw.pictures import notebook_svg

    return notebook_svg(thing)


_Pictured.painter = _paint


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            value = globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
            return value
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
