"""Each operation, by the name that the page calls it."""

from . import catalogue, drafts, exporting, judging, odds, opening, stepping
from .inputs import Operation

OPERATIONS: dict[str, Operation] = {
    "genres": lambda body, deadline: catalogue.catalogue(),
    "open": opening.open_puzzle,
    "generate": opening.generate_puzzle,
    "first": opening.first_puzzle,
    "sizes": opening.size_to_offer,
    "levels": opening.levels_to_offer,
    "preview": opening.preview_picture,
    "blank": opening.blank_puzzle,
    "draft": drafts.show_draft,
    "gallery": catalogue.gallery,
    "check": judging.check_play,
    "solve": judging.solve_puzzle,
    "hint": stepping.give_hint,
    "explain": stepping.walk_through,
    "odds": odds.heat_map,
    "audit": judging.audit_draft,
    "texts": exporting.texts,
    "picture": exporting.picture,
}
