"""Each operation, by the name that the page calls it."""

from . import exporting, judging, opening
from .inputs import Operation

OPERATIONS: dict[str, Operation] = {
    "open": opening.open_puzzle,
    "generate": opening.generate_puzzle,
    "levels": opening.levels_to_offer,
    "preview": opening.preview_picture,
    "blank": opening.blank_puzzle,
    "check": judging.check_play,
    "solve": judging.solve_puzzle,
    "hint": judging.give_hint,
    "explain": judging.walk_through,
    "audit": judging.audit_draft,
    "texts": exporting.texts,
    "picture": exporting.picture,
}
