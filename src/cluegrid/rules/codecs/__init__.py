"""The vocabulary in which a genre states how other programs spell it, once for reading and writing.

A *token* spells one value, a *code* a sequence of values, and a *part* a layer of the puzzle. A *codec* lists
the parts of one program's text. The manual's "Links" page describes every name.
"""

from .codes import Code, Listed, Packed, Runs, Spaced
from .outlines import Borders, WalledCages, Walls
from .parts import Amount, Cells, FramedSums, Part, Refused, Sides, Stacks, Switch, UsualBoxes, When
from .programs import BoxedTatham, Codec, Puzzlink, Tatham
from .source import Source, Unheld
from .tokens import Decimal, Dotted, Hex, Signs, Token

__all__ = [
    "Amount",
    "Borders",
    "BoxedTatham",
    "Cells",
    "Code",
    "Codec",
    "Decimal",
    "Dotted",
    "FramedSums",
    "Hex",
    "Listed",
    "Packed",
    "Part",
    "Puzzlink",
    "Refused",
    "Runs",
    "Sides",
    "Signs",
    "Source",
    "Spaced",
    "Stacks",
    "Switch",
    "Tatham",
    "Token",
    "Unheld",
    "UsualBoxes",
    "WalledCages",
    "Walls",
    "When",
]
