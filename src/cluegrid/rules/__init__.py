"""The vocabulary in which genres are declared. The manual's "Rules" page describes every name."""

from ..core.lazy import lazily

__all__, __getattr__, __dir__ = lazily(
    __name__,
    {
        "..core.cells": "DIRECTIONS DOWN LEFT RIGHT TOUCHING UP Cell",
        "..core.errors": "DeclarationError",
        "..core.puzzle": "CluePuzzle",
        "..core.spelling": "Spelling",
        ".answers.digits": "Digits",
        ".answers.fences": "Fences",
        ".answers.links": "Bridges Lines",
        ".answers.rectangles": "Rectangles",
        ".answers.shading": "Shading",
        ".bands": "leftovers",
        ".base": "Codecs",
        ".constraint": "Constraint",
        ".genre": "Genre",
        ".kinds": "BLOCK Lists Number Numbers Sums Symbols typed",
        ".layers.cell_clues": "CellClues",
        ".layers.regions": "Cage Cages Regions",
        ".layers.settings": "Flag Quantities Quantity",
        ".layers.side_clues": "SideClues",
        ".primitives.areas": "areas",
        ".primitives.conditions": "Condition all_of any_of none_of same",
        ".primitives.connectivity": "connected joins",
        ".primitives.counts": "at_least at_most clues_count clues_lack count count_each",
        ".primitives.loop": "one_loop",
        ".primitives.numbers": "distinct increasing satisfy scan total",
        ".primitives.patterns": "apart no_shape no_square",
        ".primitives.rectangles": "clue_rectangles",
        ".primitives.runs": "runs",
        ".primitives.visibility": "all_seen",
        ".rule": "Says",
        ".scopes": "Group boxes cell_at cells columns lines rows stretches",
    },
)
