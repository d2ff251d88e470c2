"""A reader can follow each step on paper: no link is missing, and each mark comes with its own reason."""

import re
from functools import cache
from itertools import pairwise

import pytest
from boards import blank

import cluegrid
from cluegrid import Mark, Slitherlink
from cluegrid.draw import frames
from cluegrid.engine.reasoning.words import counted
from cluegrid.genres.slitherlink.rings import enclosed, ring_along

pytestmark = pytest.mark.kernel
CELL = r"r\d+c\d+"


def within(step):
    yield step
    for link in step.substeps:
        yield from within(link)


@cache
def explained(genre, size=7, count=16, **options):
    puzzles = (cluegrid.generate(genre, size=size, level=3 + seed % 2, seed=seed) for seed in range(count))
    return [cluegrid.explain(puzzle, **options) for puzzle in puzzles]


def steps_of(genre, *techniques, **options):
    found = [
        (each.puzzle, link)
        for each in explained(genre, **options)
        for step in each.steps
        for link in within(step)
        if link.technique in techniques
    ]
    assert found
    return found


def cells_in(text):
    return {(int(row) - 1, int(col) - 1) for row, col in re.findall(r"r(\d+)c(\d+)", text)}


def line(first, second):
    return Mark(edge=(first, second), value=1)


@pytest.mark.parametrize(("genre", "technique"), [("slitherlink", "corner-chain"), ("fillapix", "chain")])
def test_a_chain_says_what_each_of_its_clues_holds(genre, technique):
    steps = steps_of(genre, technique)
    for puzzle, step in steps:
        for clue in step.clues:
            name = puzzle.clue_name(puzzle.board.cell_index(clue))[1:]
            assert re.search(rf"{name} (has|needs|must|can|then|gets)|(goes for|up) [^.]*t{name}", step.text)
        assert step.focus and bool(step.dots) == (genre == "slitherlink")
    assert sum(len(step.text.split()) > 80 for _, step in steps) <= len(steps) / 10


def test_a_chain_that_is_too_long_is_told_in_full():
    rows = blank(14, 14)
    for at in range(1, 12):
        rows[at][at] = 2
    rows[12][12] = 3
    crosses = [Mark(edge=((0, 1), (1, 1)), value=0), Mark(edge=((1, 0), (1, 1)), value=0)]
    step = cluegrid.hint(Slitherlink(rows, crosses)).step
    assert step.technique == "corner-chain" and len(step.text.split()) > 80
    assert (
        cells_in(" ".join(re.findall(rf"\d at {CELL}", step.text)))
        == set(step.focus)
        == {(at, at) for at in range(1, 13)}
    )
    assert step.dots == tuple((at, at) for at in range(1, 13))


def test_a_used_up_clue_crosses_out_only_its_own_sides():
    steps = [step for _, step in steps_of("slitherlink", "clue-and-dot", "line-into-three", "line-into-one")]
    assert not any(re.search(r"(uses up|other open side)[^.]*the edge", step.text) for step in steps)
    assert any("The dot now has two lines, so the edge" in step.text for step in steps)


def test_a_colour_is_counted_or_deduced_before_it_is_used():
    steps = steps_of("slitherlink", "colour-by-clue", "only-passage")
    for _, step in steps:
        opening = step.text.partition(". ")[0] * step.text.startswith("Counting lines from the border")
        for cell in re.findall(rf"side cell ({CELL})", step.text):
            assert cell in opening or step.text.count(", so ") > 2, step.text
        assert not re.search(rf"^[^.]*with [^.]*{CELL}[^.,]* (in|out)side,", step.text)
    assert any(step.text.startswith("Counting lines") for _, step in steps)


def test_a_step_does_not_claim_the_colours_that_the_player_gave():
    marks = [Mark(cell=(1, 1), value=1), Mark(cell=(1, 3), value=0), Mark(edge=((1, 2), (2, 2)), value=0)]
    assert cluegrid.hint(Slitherlink(blank(4, 5), marks)).step.colours == (Mark(cell=(1, 2), value=1),)


def test_an_early_loop_is_drawn_dashed_round_the_cells_that_are_lit():
    rings = 0
    for each in explained("slitherlink"):
        for number, step in enumerate(each.steps):
            if step.technique.startswith("closing-") and step.focus:
                played = frames.with_steps(each.puzzle, each.steps[:number])
                board, tried = played.board, frames.slot_values(played, step.pencilled)
                inside = set(map(board.cell_index, step.focus))
                rim = {n for n, cells in enumerate(board.edge_cells) if len(inside.intersection(cells)) == 1}
                assert all(played.position[edge] == 1 or edge in tried for edge in rim)
                lit = frames.step_highlights(played, step)
                assert {*lit.supposed, *lit.new} >= tried.keys()
                rings += 1
    assert rings > 3


def test_a_ring_is_in_order_from_the_end_of_its_pencilled_stretch():
    dots = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (0, 0)]
    marks = [line(*sorted(ends)) for ends in pairwise(dots)]
    puzzle = Slitherlink(blank(3, 3), marks[4:])
    edges = [puzzle.slots.literal_of(mark) >> 1 for mark in marks]
    ring = ring_along(puzzle.board, puzzle.position, [edges[1], edges[3], edges[0], edges[2]])
    assert ring == edges and enclosed(puzzle.board, ring) == {0, 1}


def test_uniqueness_says_which_way_would_make_a_second_solution():
    for _, step in steps_of("slitherlink", "unique-two", "unique-detour", assume_unique=True):
        assert re.search(r"A loop along just its [^.]* make a second solution", step.text)
        assert "the edge" not in step.text or "unless other lines block its" in step.text


@pytest.mark.parametrize(("genre", "count"), [("slitherlink", 16), ("fillapix", 16), ("akari", 2)])
def test_a_link_that_needs_all_its_places_takes_them_all(genre, count):
    for _, step in steps_of(genre, "no-room-to-spare", count=count):
        assert f"has just {counted(sum(mark.value for mark in step.marks))} " in step.text


def test_a_case_within_a_case_is_not_told_twice():
    boards = (cluegrid.generate("slitherlink", size=5, level=5, seed=seed) for seed in range(2))
    shown = [frame for each in boards for frame in frames.step_frames(cluegrid.explain(each))]
    links = [link for frame in shown for link in frame.subframes if link.supposing]
    inner = [link for link in links if link.technique in ("what-if", "deep-search")]
    assert inner and all(link.text.startswith("So the edge") for link in inner)


def test_part_of_a_rectangle_is_called_that_and_a_failure_stands_out():
    for _, step in steps_of("shikaku", "would-strand", "would-block", "chain", "what-if", count=4):
        for clue, first, last in re.findall(
            rf"the (\d+)(?: at {CELL})? (?:takes|would have to take) ({CELL}) (?:to|and) ({CELL})", step.text
        ):
            (top, left), (bottom, right) = sorted(cells_in(f"{first} {last}"))
            assert (bottom - top + 1) * (right - left + 1) == int(clue), step.text
        assert "in turn" not in step.text
        assert len(step.focus) <= 1 + sum(link.technique == "contradiction" for link in step.substeps)
