"""The periodic tilings, as data. Their coordinates and order of faces are those that Loopy's IDs assume."""

from typing import NamedTuple


class Face(NamedTuple):
    corners: str
    """x,y offsets from the unit's origin."""
    when: str = ""
    """Conditions on the unit that must all hold; `|` joins alternatives. `tilings.py` defines them."""


class Tiling(NamedTuple):
    loopy_type: int
    step: tuple[int, int]
    """From one unit's origin to the next, across and down."""
    faces: tuple[Face, ...]
    stagger: tuple[int, int] = (0, 0)
    """How far odd rows are pushed across, and odd columns down."""
    leading: tuple[Face, ...] = ()
    """Faces laid along each row, and one unit past its end, before the row's other faces."""


_HEXAGON = "-15,-26 15,-26 30,0 15,26 -15,26 -30,0"
_DODECAGON = "15,-56 41,-41 56,-15 56,15 41,41 15,56 -15,56 -41,41 -56,15 -56,-15 -41,-41 -15,-56"
# In staggered rows: the next row has a unit to the left of this one, to the right, or both.
_LEFT, _RIGHT = "left|odd_y", "right|even_y"
_BOTH = f"{_LEFT} {_RIGHT}"
_FLORET = "odd_x|top|down|narrow"

TILINGS = {
    "square": Tiling(
        0,
        (20, 20),
        (Face("0,0 20,0 20,20 0,20"),),
    ),
    "triangular": Tiling(
        1,
        (30, 26),
        (
            Face("15,0 45,0 30,26", "even_y"),
            Face("15,26 30,0 45,26", "odd_y"),
        ),
        leading=(
            Face("0,26 15,0 30,26", "even_y down|left down|inner"),
            Face("0,0 30,0 15,26", "odd_y"),
        ),
    ),
    "honeycomb": Tiling(
        2,
        (45, 52),
        (Face(_HEXAGON),),
        stagger=(0, 26),
    ),
    "snub-square": Tiling(
        3,
        (41, 41),
        (
            Face("26,0 41,26 15,41 0,15", "even"),
            Face("15,0 41,15 26,41 0,26", "odd"),
            Face("0,15 15,41 -15,41", "even left"),
            Face("15,0 0,26 -15,0", "odd left"),
            Face("0,-15 26,0 0,15", "even up"),
            Face("15,0 41,-15 41,15", "odd up"),
        ),
    ),
    "cairo": Tiling(
        4,
        (62, 62),
        (
            Face("0,0 31,-14 62,0 48,31 14,31", "even up"),
            Face("14,-31 48,-31 62,0 31,14 0,0", "odd up"),
            Face("0,0 14,31 0,62 -31,48 -31,14", "even left"),
            Face("0,0 31,14 31,48 0,62 -14,31", "odd left"),
        ),
    ),
    "great-hexagonal": Tiling(
        5,
        (71, 82),
        (
            Face(_HEXAGON),
            Face("-15,26 15,26 15,56 -15,56", "down"),
            Face("30,0 56,15 41,41 15,26", "right even_x|down"),
            Face("-30,0 -15,26 -41,41 -56,15", "left even_x|down"),
            Face("15,26 41,41 15,56", "right down"),
            Face("-15,26 -15,56 -41,41", "left down"),
        ),
        stagger=(0, 41),
    ),
    "octagonal": Tiling(
        6,
        (99, 99),
        (
            Face("29,0 70,0 99,29 99,70 70,99 29,99 0,70 0,29"),
            Face("0,-29 29,0 0,29 -29,0", "left up"),
        ),
    ),
    "kites": Tiling(
        7,
        (104, 90),
        (
            Face("0,0 52,0 52,30 26,45"),
            Face("0,0 26,45 0,60 -26,45"),
            Face("0,0 -26,45 -52,30 -52,0"),
            Face("0,0 -52,0 -52,-30 -26,-45"),
            Face("0,0 -26,-45 0,-60 26,-45"),
            Face("0,0 26,-45 52,-30 52,0"),
        ),
        stagger=(52, 0),
    ),
    "floret": Tiling(
        8,
        (315, -364),
        (
            Face("0,0 -30,156 30,208 105,182 120,104", _FLORET),
            Face("0,0 120,104 195,78 210,0 150,-52", _FLORET),
            Face("0,0 150,-52 165,-130 105,-182 30,-156", _FLORET),
            Face("0,0 30,-156 -30,-208 -105,-182 -120,-104", _FLORET),
            Face("0,0 -120,-104 -195,-78 -210,0 -150,52", _FLORET),
            Face("0,0 -150,52 -165,130 -105,182 -30,156", _FLORET),
        ),
        stagger=(0, 182),
    ),
    "dodecagonal": Tiling(
        9,
        (112, 97),
        (
            Face(_DODECAGON),
            Face("15,56 0,82 -15,56", f"down {_BOTH}"),
            Face("-15,-56 0,-82 15,-56", f"up {_BOTH}"),
        ),
        stagger=(56, 0),
    ),
    "great-dodecagonal": Tiling(
        10,
        (142, 123),
        (
            Face(_DODECAGON),
            Face("15,56 30,82 15,108 -15,108 -30,82 -15,56", f"down {_BOTH}"),
            Face("-15,-56 -30,-82 -15,-108 15,-108 30,-82 15,-56", f"up {_BOTH}"),
            Face("56,-15 86,-15 86,15 56,15", "right"),
            Face("15,-56 30,-82 56,-67 41,-41", f"up {_RIGHT}"),
            Face("-41,-41 -56,-67 -30,-82 -15,-56", f"up {_LEFT}"),
        ),
        stagger=(71, 0),
    ),
    "great-great-dodecagonal": Tiling(
        13,
        (164, 142),
        (
            Face(_DODECAGON),
            Face("67,-86 67,-56 41,-41 15,-56 15,-86 41,-101", f"up {_RIGHT}"),
            Face("108,-15 108,15 82,30 56,15 56,-15 82,-30", "right"),
            Face("67,56 67,86 41,101 15,86 15,56 41,41", f"down {_RIGHT}"),
            Face("67,-56 82,-30 56,-15 41,-41", "up right"),
            Face("82,30 67,56 41,41 56,15", "down right"),
            Face("15,56 15,86 -15,86 -15,56", f"down {_BOTH}"),
            Face("-56,15 -41,41 -67,56 -82,30", "left down"),
            Face("-41,-41 -56,-15 -82,-30 -67,-56", "left up"),
            Face("15,-86 15,-56 -15,-56 -15,-86", f"up {_BOTH}"),
            Face("97,-56 82,-30 67,-56", "up right"),
            Face("97,56 67,56 82,30", "down right"),
        ),
        stagger=(82, 0),
    ),
    "kagome": Tiling(
        14,
        (60, 52),
        (
            Face("15,-26 30,0 15,26 -15,26 -30,0 -15,-26"),
            Face("45,-26 30,0 15,-26", "right|even_y right|up"),
            Face("45,26 15,26 30,0", "right|even_y right|down"),
            Face("-15,-26 -30,0 -45,-26", "first odd_y"),
            Face("-15,26 -45,26 -30,0", "first odd_y down"),
        ),
        stagger=(30, 0),
    ),
    "compass-dodecagonal": Tiling(
        15,
        (112, 112),
        (
            Face(_DODECAGON),
            Face("56,15 71,41 41,41", "right down"),
            Face("97,56 71,71 71,41", "right down"),
            Face("71,71 56,97 41,71", "right down"),
            Face("41,41 41,71 15,56", "right down"),
            Face("71,41 71,71 41,71 41,41", "right down"),
        ),
    ),
    "triangular-old": Tiling(
        1,
        (30, 26),
        (
            Face("0,0 30,0 15,26", "even_y"),
            Face("15,0 30,26 0,26", "odd_y"),
            Face("30,0 45,26 15,26", "even_y"),
            Face("15,0 45,0 30,26", "odd_y"),
        ),
    ),
}
