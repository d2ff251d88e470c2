"""What the page can offer, worked out from the registry and the hooks that each genre has."""

from .. import __version__
from ..core.deadline import Deadline
from ..core.tiling_data import TILINGS
from ..core.values import Record
from ..draw.lowering import lower
from ..engine.reasoning.walk import LABELS
from ..genres import all_genres
from ..operations.solve import solve
from ..rules.base import GenreBase, Optimisation
from ..rules.genre import Genre
from .canvas import markup
from .odds import has_odds

_FAMILIES = {
    "paint": "Shade cells",
    "figures": "Place things",
    **dict.fromkeys(("digits", "headers"), "Work with numbers"),
    **dict.fromkeys(("lines", "links", "bridges"), "Draw lines"),
    **dict.fromkeys(("rectangles", "pieces"), "Divide the board"),
}


def catalogue() -> Record:
    return {
        "genres": [_entry(genre) for genre in all_genres() if genre.gesture],
        "families": list(dict.fromkeys(_FAMILIES.values())),
        "levels": list(LABELS.values()),
        "release": __version__,
    }


def gallery(body: Record, deadline: Deadline) -> Record:
    """Each genre's example, solved."""
    pictures = {}
    for genre in all_genres():
        if genre.gesture and (example := genre.example) is not None:
            figure = lower(genre.scene(example, solve(example, deadline).solution))
            pictures[genre.name] = {"width": figure.width, "height": figure.height, "board": markup(figure)}
    return {"pictures": pictures}


def _family(genre: GenreBase) -> str:
    """The heading that it stands under, which says what a player does."""
    if genre.gesture == "paint" and isinstance(genre, Genre):
        is_shading = getattr(genre.answer, "look", "") in ("filled", "dotted", "ringed")
        return "Shade cells" if is_shading and not genre.answer.words[1].startswith("a ") else "Place things"
    return _FAMILIES[genre.gesture or "digits"]


def _entry(genre: GenreBase) -> Record:
    offered = {
        ("hint", "explain"): isinstance(genre, Genre) and genre.explains,
        ("audit", "blank", "draft"): isinstance(genre, Genre),
        ("generate",): genre.maker,
        ("odds",): has_odds(genre),
        ("solve",): isinstance(genre, Optimisation),
    }
    operations = [name for names, hook in offered.items() if hook for name in names]
    return {
        "name": genre.name,
        "title": genre.title,
        "rules": genre.rule_sheet,
        "gesture": genre.gesture,
        "family": _family(genre),
        "aliases": list(genre.aliases),
        "forms": [*genre.presets, *genre.spelling.forms],
        "operations": operations,
        "graded": "hint" in operations,
        "pictures": genre.takes_pictures,
        "tilings": list(dict.fromkeys(["square", *TILINGS])) if "tiling" in genre.puzzle._fields else [],
    }
