"""The vocabulary, for type checkers: `__init__.py` imports it lazily."""

from ..core.cells import DIRECTIONS, DOWN, LEFT, RIGHT, TOUCHING, UP, Cell, Point
from ..core.errors import DeclarationError
from ..core.puzzle import CluePuzzle
from ..core.spelling import Spelling
from .answers.digits import Digits
from .answers.fences import Fences
from .answers.figures import Diagonals, Triangles
from .answers.links import Bridges, Lines, ShadedLines
from .answers.partition import Partition
from .answers.rectangles import Rectangles
from .answers.shading import Shading
from .answers.sizes import Sizes, own_sizes
from .bands import leftovers, unaccounted
from .base import Codecs
from .constraint import Constraint
from .genre import Genre
from .kinds import BLOCK, Arrows, Lengths, Lists, Number, Numbers, Sums, Symbols, typed
from .layers.cell_clues import CellClues
from .layers.centres import Centres
from .layers.edge_clues import EdgeClues
from .layers.point_clues import PointClues
from .layers.regions import Cage, Cages, Regions
from .layers.settings import Flag, Quantities, Quantity
from .layers.side_clues import SideClues
from .layers.signs import LessSigns
from .making.recipe import Asked, Recipe
from .naming import Situation
from .primitives.angles import right_angles
from .primitives.areas import areas
from .primitives.arithmetic import makes
from .primitives.conditions import Condition, all_of, any_of, exactly, none_of, same
from .primitives.connectivity import connected, joins
from .primitives.counts import at_least, at_most, clues_count, clues_lack, count, count_each
from .primitives.crowding import packed
from .primitives.cycles import no_loop
from .primitives.deductions import because, ways_of
from .primitives.dominoes import one_join
from .primitives.fleets import fleet
from .primitives.loop import one_loop
from .primitives.numbers import distinct, not_latin, numbered, total
from .primitives.pairing import paired_off
from .primitives.passing import shaded_or_passed
from .primitives.paths import joined_pairs
from .primitives.patterns import apart, no_checkers, no_shape, no_square
from .primitives.rectangles import clue_rectangles
from .primitives.repeats import clues_differ, unlike
from .primitives.runs import runs
from .primitives.scans import counts_differ, counts_equal, increasing, satisfy, scan
from .primitives.shapes import Shapes, unlike_neighbours
from .primitives.sight import sees
from .primitives.sizes import area_sizes
from .primitives.skyline import in_view
from .primitives.symmetry import symmetric_areas
from .primitives.tallies import in_all
from .primitives.visibility import all_seen
from .primitives.ways import one_way
from .rule import Says
from .scopes import Group, boxes, cell_at, cells, chains, columns, lines, points, rim, rows, stretches

__all__ = [
    "BLOCK",
    "DIRECTIONS",
    "DOWN",
    "LEFT",
    "RIGHT",
    "TOUCHING",
    "UP",
    "Arrows",
    "Asked",
    "Bridges",
    "Cage",
    "Cages",
    "Cell",
    "CellClues",
    "Centres",
    "CluePuzzle",
    "Codecs",
    "Condition",
    "Constraint",
    "DeclarationError",
    "Diagonals",
    "Digits",
    "EdgeClues",
    "Fences",
    "Flag",
    "Genre",
    "Group",
    "Lengths",
    "LessSigns",
    "Lines",
    "Lists",
    "Number",
    "Numbers",
    "Partition",
    "Point",
    "PointClues",
    "Quantities",
    "Quantity",
    "Recipe",
    "Rectangles",
    "Regions",
    "Says",
    "ShadedLines",
    "Shading",
    "Shapes",
    "SideClues",
    "Situation",
    "Sizes",
    "Spelling",
    "Sums",
    "Symbols",
    "Triangles",
    "all_of",
    "all_seen",
    "any_of",
    "apart",
    "area_sizes",
    "areas",
    "at_least",
    "at_most",
    "because",
    "boxes",
    "cell_at",
    "cells",
    "chains",
    "clue_rectangles",
    "clues_count",
    "clues_differ",
    "clues_lack",
    "columns",
    "connected",
    "count",
    "count_each",
    "counts_differ",
    "counts_equal",
    "distinct",
    "exactly",
    "fleet",
    "in_all",
    "in_view",
    "increasing",
    "joined_pairs",
    "joins",
    "leftovers",
    "lines",
    "makes",
    "no_checkers",
    "no_loop",
    "no_shape",
    "no_square",
    "none_of",
    "not_latin",
    "numbered",
    "one_join",
    "one_loop",
    "one_way",
    "own_sizes",
    "packed",
    "paired_off",
    "points",
    "right_angles",
    "rim",
    "rows",
    "runs",
    "same",
    "satisfy",
    "scan",
    "sees",
    "shaded_or_passed",
    "stretches",
    "symmetric_areas",
    "total",
    "typed",
    "unaccounted",
    "unlike",
    "unlike_neighbours",
    "ways_of",
]
