"""What a book says of the signs in its pictures of steps."""

from collections.abc import Iterator, Sequence

from ..core.board import SquareBoard
from ..core.scene import COLOURS, FIGURES
from ..draw.highlights import parts_areas
from ..operations.useful.writing import Writing
from ..rules.base import genre_of
from .art import Art
from .moments import Moment

NOTATION = (
    "r2c3 is the cell in row 2, column 3. A step's clues are ringed, and its new marks are framed or "
    "heavier. A small cross or dot marks what is ruled out."
)
_ABOUT_HINTS = (
    "Each hint gives the step that easier reasoning cannot find, on the board as it stands by then. "
    f"In the words, {NOTATION}"
)


def legend(hints: Sequence[tuple[Moment, Art]], press: bool) -> str:
    """It explains only what these pictures hold."""
    sentences = {each for moment, art in hints for each in _explained(moment, art, press)}
    return " ".join([_ABOUT_HINTS, *(sentence for _, sentence in sorted(sentences))])


def _explained(moment: Moment, art: Art, press: bool) -> Iterator[tuple[int, str]]:
    """Each sentence comes with its place in the legend."""
    scene, roles, name = moment.scene(), art.roles, f"In {genre_of(moment.position).title},"
    pencilled, values = "candidate" in roles and scene.slot_kind, moment.position.slots.values
    small = "triangles" if FIGURES.keys() & values else "digits"
    tie = "short stroke" if scene.empty_token == "tie" else "cross"
    piece = "rectangle" if parts_areas(scene) and Writing(moment.position).is_by_rectangle else "piece"
    inside, outside = ("darker", "paler") if press else ("blue", "sand-coloured")
    sentences = (
        ("focus" in roles, "A pale tint shows where to look."),
        (roles & {"supposed", "supposed-line", "supposed-mark"}, "Supposed marks are dashed or hatched."),
        ("supposed-cross" in roles, "A ringed cross is only supposed."),
        (pencilled == "cell", f"Small {small} are those not yet ruled out."),
        ("supposed-digit" in roles, "A white digit on a dark spot is only supposed."),
        ("supposed-piece" in roles, f"{name} a dashed outline shows a supposed {piece}, or part of one."),
        (parts_areas(scene), f"{name} a {tie} between two cells puts them in the same {piece}."),
        (
            pencilled == "link",
            f"{name} 1/2 means one bridge or two, and 0/1 at most one.",
        ),
        ("circled" in roles, f"{name} a thin, pale ring marks an unshaded cell."),
        ("glow" in roles, f"{name} the palest tint is a lamp's light."),
        (roles & {*COLOURS}, f"The {inside} cells are inside the loop, and the {outside} ones outside."),
        (
            not isinstance(scene.board, SquareBoard),
            "On a board of polygons, a dot's number is in a circle, and a face's is at its foot.",
        ),
    )
    return ((place, sentence) for place, (is_met, sentence) in enumerate(sentences) if is_met)
