"""How each role looks. Lengths are in figure units, of which a square cell has 40 a side."""

from typing import NamedTuple


class Style(NamedTuple):
    """Strokes have round caps and joins. Text takes the fill."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    dashes: tuple[float, ...] = ()
    fill_opacity: float = 1
    bold: bool = False


_PAPER, _INK, _RULE, _PENCIL = "#ffffff", "#1d2433", "#aab1bd", "#7b8494"
_BLUE, _GREEN, _AMBER, _RED, _VIOLET = "#2f80ed", "#12a065", "#d9730d", "#e5383b", "#9b5de5"
_TINTS = ("#d7e7f8", "#fde5c8", "#d9efd9", "#f9dde2", "#fbf3c4", "#e4def5", "#d2eeee")
TINT_COUNT = len(_TINTS)
_PATHS = ("#c62828", "#1f6fd0", "#2e8b3d", "#d96b00", "#7b3fc4", "#00838f", "#c2358c", "#7a5230", "#7d8500")
COLOUR_COUNT = len(_PATHS)

THEME = {
    "paper": Style(_PAPER),
    "grid": Style(stroke=_RULE, width=1),
    "guide": Style(stroke=_RULE, width=1, dashes=(2, 3)),
    "frame": Style(stroke=_INK, width=3),
    "dot": Style(_INK),
    "clue": Style(_INK),
    "clue-on-filled": Style(_PAPER),
    "margin": Style("#24589f"),
    "ruler": Style(_PENCIL),
    "note": Style(_INK),
    "dot-number": Style("#b3261e"),
    "arrow": Style(stroke=_AMBER, width=2.2),
    # What a setter gives
    "given": Style(_INK, bold=True),
    "block": Style(_INK, _PENCIL, 1),
    "clue-on-block": Style(_PAPER, bold=True),
    "split": Style(stroke=_PAPER, width=1.2),
    "sum": Style(_PAPER),
    "hole": Style("#c9ced7"),
    "ring": Style(_PAPER, _INK, 2),
    "clue-in-ring": Style(_INK),
    "white": Style(_PAPER, _INK, 2),
    "black": Style(_INK, _INK, 2),
    "outline": Style(stroke=_INK, width=3),
    "heavier": Style(stroke=_INK, width=2),
    "cage": Style(stroke=_INK, width=1, dashes=(2.5, 2.8)),
    "blank": Style(_PAPER),
    "cage-gap": Style(_PAPER),
    "small-clue": Style(_INK),
    "side-clue": Style(_INK),
    "lane": Style(stroke="#dde1e8", width=1),
    "closed": Style("#e3e6ec", _RULE, 1),
    "box": Style(stroke=_INK, width=2),
    "sign": Style(stroke=_INK, width=2.2),
    "pointer": Style(_INK, _INK, 0.8),
    "pointer-on-dark": Style(_PAPER, _PAPER, 0.8),
    "point": Style(_PAPER, _INK, 1.5),
    "point-clue": Style(_INK),
    "edge-gap": Style(_PAPER),
    "edge-clue": Style(_INK, bold=True),
    "centre": Style(_PAPER, _INK, 2),
    "tree": Style("#58a55c", "#1f5a2b", 1.5),
    "trunk": Style("#7a5230"),
    "water": Style(stroke=_INK, width=2),
    "fleet": Style(_INK),
    # Marks and solutions
    "shaded": Style("#6c7994", "#8f99ad", 1),
    "unshaded": Style(_PENCIL),
    "circled": Style(stroke=_PENCIL, width=1.5),
    "tent": Style("#f2a33c", _INK, 1.6),
    "door": Style(_INK),
    "wave": Style(stroke="#5b9bd9", width=1.5),
    "diagonal": Style(stroke="#24589f", width=3.5),
    "triangle": Style("#3a4d7a"),
    "tile": Style("#dfecfa", "#24589f", 2),
    **{f"path-{number}": Style(stroke=colour, width=6) for number, colour in enumerate(_PATHS)},
    **{f"ring-{number}": Style(_PAPER, colour, 2.5) for number, colour in enumerate(_PATHS)},
    "token": Style("#24589f", "#24589f", 1),
    "glow": Style("#fff2b3", _RULE, 1),
    "lamp": Style("#ffcf33", _INK, 1.8),
    "entry": Style("#2463b8"),
    "candidate": Style("#5a6475"),
    "bridge": Style(stroke="#24589f", width=3),
    "pencilled": Style(stroke=_PENCIL, width=2, dashes=(3, 5)),
    "filled": Style("#2b3550", _PENCIL, 1),
    "empty": Style(_PAPER, _RULE, 1),
    "flipped": Style("#fde5c8", _RULE, 1),
    "inside": Style("#dfecfa"),
    # Lines and clues show through these, since a walkthrough lays them on top.
    "inner": Style(_BLUE, fill_opacity=0.3),
    "outer": Style("#e08a4c", fill_opacity=0.16),
    "loop": Style(stroke="#24589f", width=4.5),
    "border": Style(stroke=_INK, width=3),
    "cross": Style(stroke=_PENCIL, width=1.5),
    **{f"tint-{number}": Style(colour) for number, colour in enumerate(_TINTS)},
    # Highlights, each of which also has a form of its own
    "focus": Style("#ffd23f", "#d9a800", 1, fill_opacity=0.28),
    "cited": Style(stroke=_BLUE, width=2.2),
    "clashing": Style(stroke=_RED, width=1.8),
    "ambiguous": Style(stroke=_VIOLET, width=4, dashes=(0.1, 6.6)),
    "ambiguous-fine": Style(stroke=_VIOLET, width=1.8, dashes=(0.1, 6.6)),
    "ambiguous-area": Style(_VIOLET, fill_opacity=0.16),
    "new": Style(stroke=_GREEN, width=3.2),
    "new-colour": Style(stroke=_GREEN, width=1.6),
    "new-bridge": Style(stroke=_GREEN, width=4.5),
    "new-line": Style(stroke=_GREEN, width=8),
    "supposed": Style(stroke=_AMBER, width=1.5, dashes=(2.5, 3)),
    "supposed-line": Style(stroke=_AMBER, width=4, dashes=(4, 8)),
    "supposed-mark": Style(stroke=_AMBER, width=1.5),
    "supposed-area": Style(_AMBER, _AMBER, 1.5, fill_opacity=0.45),
    "supposed-cross": Style(stroke=_AMBER, width=1.2),
    "supposed-piece": Style(_AMBER, _AMBER, 2.4, dashes=(6, 6), fill_opacity=0.14),
    "supposed-spot": Style("#a85200"),
    "supposed-digit": Style(_PAPER, bold=True),
    "strike": Style(stroke=_RED, width=1),
    "wrong": Style(stroke=_RED, width=2.2),
    "wrong-candidate": Style(_RED, bold=True),
    "wrong-area": Style(_RED, _RED, 3.4, fill_opacity=0.14),
}
