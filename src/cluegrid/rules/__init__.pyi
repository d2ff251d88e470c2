"""The vocabulary, for type checkers: `__init__.py` imports it lazily."""

from ..core.cells import DIRECTIONS, DOWN, LEFT, RIGHT, TOUCHING, UP, Cell
from ..core.errors import DeclarationError
from ..core.puzzle import CluePuzzle
from ..core.spelling import Spelling
from .answers.digits import Digits
from .answers.fences import Fences
from .answers.links import Bridges, Lines
from .answers.rectangles import Rectangles
from .answers.shading import Shading
from .bands import leftovers, unaccounted
from .base import Codecs
from .constraint import Constraint
from .genre import Genre
from .kinds import BLOCK, Lists, Number, Numbers, Sums, Symbols, typed
from .layers.cell_clues import CellClues
from .layers.regions import Cage, Cages, Regions
from .layers.settings import Flag, Quantities, Quantity
from .layers.side_clues import SideClues
from .making.recipe import Asked, Recipe
from .naming import Situation
from .primitives.areas import areas
from .primitives.conditions import Condition, all_of, any_of, none_of, same
from .primitives.connectivity import connected, joins
from .primitives.counts import at_least, at_most, clues_count, clues_lack, count, count_each
from .primitives.deductions import because
from .primitives.loop import one_loop
from .primitives.numbers import distinct, increasing, satisfy, scan, total
from .primitives.patterns import apart, no_shape, no_square
from .primitives.rectangles import clue_rectangles
from .primitives.runs import runs
from .primitives.visibility import all_seen
from .rule import Says
from .scopes import Group, boxes, cell_at, cells, columns, lines, rows, stretches

__all__ = [
    "BLOCK",
    "DIRECTIONS",
    "DOWN",
    "LEFT",
    "RIGHT",
    "TOUCHING",
    "UP",
    "Asked",
    "Bridges",
    "Cage",
    "Cages",
    "Cell",
    "CellClues",
    "CluePuzzle",
    "Codecs",
    "Condition",
    "Constraint",
    "DeclarationError",
    "Digits",
    "Fences",
    "Flag",
    "Genre",
    "Group",
    "Lines",
    "Lists",
    "Number",
    "Numbers",
    "Quantities",
    "Quantity",
    "Recipe",
    "Rectangles",
    "Regions",
    "Says",
    "Shading",
    "SideClues",
    "Situation",
    "Spelling",
    "Sums",
    "Symbols",
    "all_of",
    "all_seen",
    "any_of",
    "apart",
    "areas",
    "at_least",
    "at_most",
    "because",
    "boxes",
    "cell_at",
    "cells",
    "clue_rectangles",
    "clues_count",
    "clues_lack",
    "columns",
    "connected",
    "count",
    "count_each",
    "distinct",
    "increasing",
    "joins",
    "leftovers",
    "lines",
    "no_shape",
    "no_square",
    "none_of",
    "one_loop",
    "rows",
    "runs",
    "same",
    "satisfy",
    "scan",
    "stretches",
    "total",
    "typed",
    "unaccounted",
]
