"""The vocabulary in which a genre states how other programs spell it, once for reading and writing.

A *token* spells one value, a *code* a sequence of values, and a *part* a layer of the puzzle. A *codec* lists
the parts of one program's text. The manual's "Links" page describes every name.
"""

from .codes import Code, Gaps, Listed, Packed, Runs, Spaced, Trailing
from .figures import Dots, Fleet, SignedCells
from .options import Called, IfAny, Refused, RefusedBits, Switch, When
from .outlines import Borders, RoomNumbers, WalledCages, Walls, WorkedCages
from .parts import Amount, Cells, FramedSums, Part, Sides, Stacks, UsualBoxes
from .programs import BoxedTatham, Codec, Puzzlink, SquareTatham, Tatham
from .source import Source, Unheld, Variant
from .tokens import Arrow, Base36, Bracketed, Decimal, Dotted, Hex, Ring, Signs, Token

__all__ = [
    "Amount",
    "Arrow",
    "Base36",
    "Borders",
    "BoxedTatham",
    "Bracketed",
    "Called",
    "Cells",
    "Code",
    "Codec",
    "Decimal",
    "Dots",
    "Dotted",
    "Fleet",
    "FramedSums",
    "Gaps",
    "Hex",
    "IfAny",
    "Listed",
    "Packed",
    "Part",
    "Puzzlink",
    "Refused",
    "RefusedBits",
    "Ring",
    "RoomNumbers",
    "Runs",
    "Sides",
    "SignedCells",
    "Signs",
    "Source",
    "Spaced",
    "SquareTatham",
    "Stacks",
    "Switch",
    "Tatham",
    "Token",
    "Trailing",
    "Unheld",
    "UsualBoxes",
    "Variant",
    "WalledCages",
    "Walls",
    "When",
    "WorkedCages",
]
