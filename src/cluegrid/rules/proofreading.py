"""Slips in a user's rule that would otherwise give a wrong answer in silence.

Built-in genres have tests instead, so this is never imported for them.
"""

import ast
import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from textwrap import dedent
from types import FunctionType

from ..core.cells import Cell
from ..core.puzzle import CluePuzzle
from ..engine.model import COVER, DOTS, Model
from .answers.answer import Answer
from .answers.fences import Fences
from .answers.links import ShadedLines
from .answers.rectangles import Rectangles
from .constraint import Constraint
from .layers.layer import AnyLayer
from .origins import Line
from .primitives.numbers import Distinct, Total
from .primitives.passing import ShadedOrPassed
from .primitives.scans import Accepted
from .primitives.traits import Selection, Trait
from .scopes import Scope


def misfits(said: object, puzzle: CluePuzzle) -> Iterator[str]:
    """Why something that a rule gave does not suit the puzzle's board or its kind of answer."""
    slots, kind = puzzle.slots, puzzle.slots.kind
    if isinstance(said, Constraint) and said.needs() not in (None, *slots.places.kinds):
        yield f"this constraint is for an answer on {said.needs()}s, but the genre's answer is on {kind}s"
    groups = said.groups() if isinstance(said, Constraint) else ()
    for places in [said.places] if isinstance(said, Selection) else groups:
        if kind == "cell" and list(map(type, places)) == [int, int]:
            yield "a cell is not a pair of numbers: for a row and a column, write cell_at(puzzle, row, col)"
        for place in places:
            if not isinstance(place, int):
                yield f"a group must hold {kind}s, not {place!r}"
            elif isinstance(place, Cell) and kind != "cell":
                yield f"the answer is on {kind}s, so it cannot be indexed by a cell"
            elif not 0 <= place < slots.places.count:
                yield f"{kind} number {place} is off the {slots.places.board} board"
            elif place in puzzle.valueless and isinstance(said, Distinct | Total | Accepted):
                yield f"{slots.places.name(place)} takes no value: leave it out, as stretches does"


def missing_rule(answer: Answer, model: Model, said: Iterable[Constraint]) -> str | None:
    for kind, family, primitive in ((Fences, DOTS, "one_loop"), (Rectangles, COVER, "clue_rectangles")):
        if isinstance(answer, kind) and family not in model.families:
            return f"an answer of {kind.__name__} needs a rule that returns {primitive}"
    if (
        isinstance(answer, ShadedLines)
        and None in model.puzzle.cell_clues
        and not any(isinstance(each, ShadedOrPassed) for each in said)
    ):
        return "an answer of ShadedLines needs a rule that returns shaded_or_passed"
    return None


def slips(function: Callable[..., object], each: object, own: Sequence[object]) -> Iterator[tuple[Line, str]]:
    """`own` is the genre's answer and layers."""
    if foreign := _foreign(each, own):
        yield Line.of(function), f"each= is {foreign}"
    yield from _slips_in(function, own, [function])
    if (tree := _tree_of(function)) and not any(
        isinstance(node, ast.Return | ast.Yield | ast.YieldFrom) and node.value for node in ast.walk(tree)
    ):
        yield Line.of(function), "it gives nothing: return or yield its constraints"


def _slips_in(
    function: Callable[..., object], own: Sequence[object], seen: list[object]
) -> Iterator[tuple[Line, str]]:
    """It follows calls to the other functions of the same file."""
    if not (isinstance(function, FunctionType) and (tree := _tree_of(function))):
        return
    known, nodes = _outer_names(function, tree), [node for part in tree.body for node in ast.walk(part)]
    for node in nodes:
        line = Line(function.__code__.co_filename, getattr(node, "lineno", 0))
        if isinstance(node, ast.Expr) and _makes_constraints(known.get(_first_name(node.value))):
            yield line, "this constraint is made but not used: put return or yield before it"
        elif isinstance(node, ast.Name) and (value := known.get(node.id)) is not None:
            if foreign := _foreign(value, own):
                yield line, f'"{node.id}" is {foreign}'
            elif getattr(value, "__globals__", None) is function.__globals__ and value not in seen:
                seen.append(value)
                yield from _slips_in(value, own, seen)  # type: ignore[arg-type]


def _tree_of(function: Callable[..., object]) -> ast.FunctionDef | None:
    """None where there is no text to read, as at Python's own prompt."""
    with suppress(OSError, TypeError, SyntaxError):
        lines, first = inspect.getsourcelines(function)
        tree = ast.parse("\n" * (first - 1) + dedent("".join(lines))).body[0]
        if isinstance(tree, ast.FunctionDef) and tree.name == function.__name__:
            return tree
    return None


def _outer_names(function: FunctionType, tree: ast.FunctionDef) -> dict[str, object]:
    known = dict(function.__globals__)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # It has no value yet.
            known[name] = cell.cell_contents
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)):
            known.pop(node.arg if isinstance(node, ast.arg) else node.id, None)
    return known


def _first_name(node: ast.AST) -> str:
    """The name that an expression such as `~shaded[cell]` or `count(...)` starts from."""
    while isinstance(node, ast.Call | ast.Subscript | ast.Attribute | ast.UnaryOp | ast.BinOp):
        node = next(child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
    return node.id if isinstance(node, ast.Name) else ""


def _makes_constraints(value: object) -> bool:
    is_primitive = isinstance(value, FunctionType) and value.__module__.startswith(
        f"{__package__}.primitives"
    )
    return is_primitive or isinstance(value, Answer | Trait)


def _foreign(value: object, own: Sequence[object]) -> str | None:
    if any(value is part for part in own):
        return None
    if isinstance(value, Answer):
        return "an answer, but not the one that this genre was given as answer="
    if isinstance(value, AnyLayer):
        return "a layer, but not one of those that this genre was given as clues="
    parts = vars(value).values() if isinstance(value, Scope) else ()
    return next(filter(None, (_foreign(part, own) for part in parts)), None)
