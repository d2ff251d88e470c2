"""Steps that are made up, to test how they are shown. They prove nothing."""

import cluegrid
from cluegrid import Explanation, Mark, Step

BOARD = cluegrid.FillAPix([[1, 1, 2, 2, 1, 1]])


def _step(technique, text, marks=(), clues=(), **more):
    made = tuple(Mark(cell=(0, col), value=value) for col, value in dict(marks).items())
    return Step(technique, more.pop("level", 1), text, tuple((0, col) for col in clues), made, **more)


_INNER = (
    _step("suppose", "Suppose C.", {2: 1}),
    _step("no-room-to-spare", "Then D.", {3: 1}, [2]),
    _step("contradiction", "D clashes.", clues=[3]),
)
_CASES = (
    _step("suppose", "Suppose A.", {0: 1}),
    _step("satisfied-clue", "Then not B.", {1: 0}, [0], focus=((0, 0), (0, 1))),
    _step("what-if", "So not C.", {2: 0}, [2, 3], level=4, substeps=_INNER),
    _step("contradiction", "That clashes.", clues=[2]),
    _step("suppose", "Suppose E.", {4: 1}),
    _step("contradiction", "E clashes.", clues=[4]),
)
TREE = Explanation(
    BOARD,
    "stuck",
    (_step("deep-search", "Two cases fail.", {0: 0, 4: 0}, [0, 2, 3, 4], level=5, substeps=_CASES),),
)
READING_ORDER = [
    *[(step.text, 0) for step in _CASES[:2]],
    *[(step.text, 1) for step in _INNER],
    *[(step.text, 0) for step in _CASES[2:]],
]

_LOOP, _INSIDE = cluegrid.Slitherlink([[3, 3]]), (Mark(cell=(0, 0), value=1),)
COLOURED = Explanation(
    _LOOP,
    "stuck",
    tuple(
        Step("inside-outside", 3, "It is in.", (), (_LOOP.slots.mark(at, 1),), colours=_INSIDE)
        for at in (0, 1)
    ),
)


def long_chain(links):
    chain = (_step("no-room-to-spare" if at else "suppose", "And so on.", {at: 1}) for at in range(links))
    step = _step("what-if", "It fails.", {0: 0}, level=4, substeps=(*chain, _step("contradiction", "No.")))
    return Explanation(cluegrid.FillAPix([[None] * links]), "stuck", (step,))
