"""What the page can offer, worked out from the registry and the hooks that each genre has."""

from .. import __version__
from ..core.tiling_data import TILINGS
from ..core.values import Record
from ..engine.reasoning.walk import LABELS
from ..genres import all_genres
from ..rules.base import GenreBase, Optimisation
from ..rules.genre import Genre


def catalogue() -> Record:
    return {
        "genres": [_entry(genre) for genre in all_genres() if genre.gesture],
        "levels": list(LABELS.values()),
        "release": __version__,
    }


def _entry(genre: GenreBase) -> Record:
    offered = {
        ("hint", "explain"): isinstance(genre, Genre) and genre.explains,
        ("audit",): isinstance(genre, Genre),
        ("blank",): isinstance(genre, Genre) and genre.auditor,
        ("generate",): genre.maker,
        ("solve",): isinstance(genre, Optimisation),
    }
    operations = [name for names, hook in offered.items() if hook for name in names]
    return {
        "name": genre.name,
        "title": genre.title,
        "rules": genre.rule_sheet,
        "gesture": genre.gesture,
        "operations": operations,
        "graded": "hint" in operations,
        "pictures": bool(genre.maker and genre.maker().read_picture),
        "tilings": list(dict.fromkeys(["square", *TILINGS])) if "tiling" in genre.puzzle._fields else [],
    }
