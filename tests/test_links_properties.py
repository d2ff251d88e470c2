"""Every writer round-trips, and no mangled text gets past PuzzleError."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluegrid import FillAPix, PuzzleError, Shikaku, Slitherlink, dumps, parse
from cluegrid.core.board import OUTSIDE
from cluegrid.core.marks import OPEN
from cluegrid.formats.penpa_packing import pack, unpack
from cluegrid.genres.minesweeper import Minesweeper

pytestmark = pytest.mark.filterwarnings("ignore::cluegrid.PuzzleWarning")

CLUES = {
    Slitherlink: st.integers(0, 4),
    Shikaku: st.integers(1, 20) | st.integers(1, 100_000),
    FillAPix: st.integers(0, 9),
    Minesweeper: st.integers(0, 8),
}
PAIRS = [
    (kind, format)
    for kind in CLUES
    for format in ("puzzlink", "pzprv3", "tatham", "tatham-link", "tatham-save", "penpa")
    if kind is not FillAPix or format not in ("puzzlink", "pzprv3")
    if kind is not Minesweeper or not format.startswith("tatham")
]


@st.composite
def puzzles(draw, kind, format):
    """Puzzles with all that the format can hold."""
    tatham = format.startswith("tatham")
    rows, cols = (draw(st.integers(3 if tatham else 1, 8)) for _ in range(2))
    clue = CLUES[kind] if tatham else CLUES[kind] | st.just("?")
    clues = draw(st.dictionaries(st.integers(0, rows * cols - 1), clue))
    puzzle = kind([[clues.get(row * cols + col) for col in range(cols)] for row in range(rows)])
    if kind is Slitherlink and format in ("puzzlink", "pzprv3"):
        puzzle = puzzle.replace(full=draw(st.booleans()))
    if format not in ("pzprv3", "tatham-save", "penpa"):
        return puzzle
    values = st.sampled_from([1, OPEN] if kind is Shikaku and tatham else [0, 1, OPEN])
    marks = draw(st.dictionaries(st.integers(0, puzzle.slots.count - 1), values))
    return puzzle.replace(
        marks=[
            puzzle.slots.mark(slot, value)
            for slot, value in marks.items()
            if value != OPEN and not (kind is Shikaku and OUTSIDE in puzzle.board.edge_cells[slot])
        ]
    )


@st.composite
def mangled(draw, text):
    scraps = st.sampled_from([*'019azAS_-+.,:/#%&?"[]{}\n ²٣', "", "9" * 5000, "null", "-1", "[]", "1e999"])
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(scraps) + text[at + draw(st.sampled_from([0, 1, 1, 3, 9999])) :]
    return text


@pytest.mark.parametrize(("kind", "format"), PAIRS)
@settings(max_examples=25)
@given(data=st.data())
def test_round_trip(kind, format, data):
    puzzle = data.draw(puzzles(kind, format))
    assert parse(dumps(puzzle, format), kind.genre if format == "tatham" else None) == puzzle


@pytest.mark.parametrize(("kind", "format"), PAIRS)
@settings(max_examples=40)
@given(data=st.data())
def test_mangled_text_is_read_or_refused(kind, format, data):
    text = dumps(data.draw(puzzles(kind, format)), format)
    texts = [data.draw(mangled(text))]
    if format == "penpa":
        start, packed = text.split("&p=")
        texts.append(f"{start}&p={pack(data.draw(mangled(unpack(packed))))}")
    for text in texts:
        puzzle = None
        with suppress(PuzzleError):
            puzzle = parse(text)
        assert puzzle is None or parse(dumps(puzzle)) == puzzle
