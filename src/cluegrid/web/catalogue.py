"""What the page can offer, worked out from the registry and the parts that each genre has."""

from .. import __version__
from ..core.puzzle import CluePuzzle
from ..core.tiling_data import TILINGS
from ..core.values import Record
from ..engine.reasoning.walk import LABELS
from ..genre import Genre
from ..genres import all_genres

_DEFAULT_GESTURES = {"cell": "paint", "edge": "lines"}
_OPERATIONS_BY_PART = {
    "model": ("hint", "explain", "audit", "blank"),
    "generator": ("generate",),
    "search": ("solve",),
}


def catalogue() -> Record:
    return {
        "genres": list(map(_entry, all_genres())),
        "levels": list(LABELS.values()),
        "release": __version__,
    }


def gesture_of(genre: Genre) -> str | None:
    """The `GESTURE` of the genre's `playing` part, else what suits its slots. None if it cannot be played."""
    default = _DEFAULT_GESTURES[genre.puzzle._slot_kind] if issubclass(genre.puzzle, CluePuzzle) else None
    return getattr(genre.optional_part("playing"), "GESTURE", default)


def _entry(genre: Genre) -> Record:
    operations = [
        name for part, names in _OPERATIONS_BY_PART.items() if genre.optional_part(part) for name in names
    ]
    return {
        "name": genre.name,
        "title": genre.title,
        "rules": genre.rule_sheet,
        "gesture": gesture_of(genre),
        "operations": operations,
        "graded": "hint" in operations,
        "pictures": bool(genre.optional_part("images")),
        "tilings": list(dict.fromkeys(["square", *TILINGS])) if "tiling" in genre.puzzle._fields else [],
    }
