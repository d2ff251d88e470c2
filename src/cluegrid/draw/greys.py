"""How each role looks in black ink alone, with no transparency. Shade and weight do the work of colour."""

from .figure import Figure
from .theme import COLOUR_COUNT, THEME, TINT_COUNT, Style

THINNEST_LINE = 0.75
"""In points."""
_PALEST, _NEARLY_BLACK = 12, 75  # Per cent of ink.
_WASHES = ("paper", "supposed-piece", "focus", "ambiguous-area", "outer", "inner")
_UNDERMOST = {role: n for n, role in enumerate(_WASHES)}


def _ink(per_cent: float) -> str:
    return "#" + f"{round(2.55 * (100 - per_cent)):02x}" * 3


def _grey(colour: str | None, opacity: float = 1) -> str | None:
    """As dark as the colour looks on white, but never too pale to print."""
    if colour is None:
        return None
    red, green, blue = bytes.fromhex(colour[1:])
    ink = opacity * (100 - (0.299 * red + 0.587 * green + 0.114 * blue) / 2.55)
    return _ink(0 if ink < 1 else 100 if ink > _NEARLY_BLACK else max(ink, _PALEST))


_WHITE, _PALE, _MID, _DARK, _BLACK = map(_ink, (0, _PALEST, 50, 65, 100))

GREYS = {
    role: style._replace(
        fill=_grey(style.fill, style.fill_opacity), stroke=_grey(style.stroke), fill_opacity=1
    )
    for role, style in THEME.items()
} | {
    "grid": Style(stroke=_ink(45), width=1),
    "guide": Style(stroke=_ink(45), width=1, dashes=(2, 3)),
    "lane": Style(stroke=_ink(22), width=1),
    "ruler": Style(_ink(58)),
    "dot-number": Style(_BLACK, bold=True),
    "margin": Style(_BLACK),
    "arrow": Style(stroke=_BLACK, width=2.2),
    "tree": Style(_ink(40), _BLACK, 1.5),
    # What a player adds is paler than what the setter gave.
    "entry": Style(_DARK),
    "candidate": Style(_BLACK),
    "token": Style(_DARK, _DARK, 1),
    "triangle": Style(_MID),
    "filled": Style(_ink(80), _ink(45), 1),
    "shaded": Style(_ink(45), _ink(25), 1),
    "flipped": Style(_ink(22), _ink(45), 1),
    "empty": Style(stroke=_ink(45), width=1),
    "cross": Style(stroke=_DARK, width=1.5),
    "circled": Style(stroke=_ink(30), width=1),  # Paler than the ring of a cited clue.
    "tent": Style(_WHITE, _BLACK, 1.6),
    "lamp": Style(_WHITE, _BLACK, 1.8),
    "loop": Style(stroke=_BLACK, width=4),
    "bridge": Style(stroke=_BLACK, width=2.6),
    "diagonal": Style(stroke=_BLACK, width=3.5),
    "inner": Style(_ink(36)),
    "outer": Style(_PALE),
    # Borders part the regions, and numbers name the paths.
    **{f"tint-{number}": Style() for number in range(TINT_COUNT)},
    **{f"path-{number}": Style(stroke=_BLACK, width=4) for number in range(COLOUR_COUNT)},
    **{f"ring-{number}": Style(_WHITE, _BLACK, 2) for number in range(COLOUR_COUNT)},
    # A middle grey shows on white cells and on shaded ones.
    "focus": Style(_ink(22)),
    "cited": Style(stroke=_MID, width=2.2),
    "new": Style(stroke=_ink(58), width=3.2),
    "new-line": Style(stroke=_MID, width=9),
    "new-bridge": Style(stroke=_MID, width=4.8),
    "supposed-area": Style(_ink(30), _MID, 1.5, dashes=(2.5, 3)),
    "supposed-piece": Style(_PALE, _BLACK, 2.4, dashes=(6, 6)),
    "supposed-spot": Style(_ink(75)),
    "wrong-candidate": Style(_BLACK),
    "strike": Style(stroke=_BLACK, width=1),
}


def washes_first(figure: Figure) -> Figure:
    """What would show the board through it goes under the board."""
    shapes = sorted(figure.shapes, key=lambda shape: _UNDERMOST.get(shape.role, len(_UNDERMOST)))
    return figure._replace(shapes=shapes)


def thick_enough(style: Style, scale: float) -> Style:
    """Heavier lines stay heavier than the thinnest, and dashes stay apart."""
    if not style.stroke:
        return style
    growth = max(1, 1.001 * THINNEST_LINE * max(1, style.width) ** 0.6 / (style.width * scale))
    return style._replace(width=style.width * growth, dashes=tuple(dash * growth for dash in style.dashes))
