import random
import re
from functools import cache

import pytest
from boards import (
    blank,
    random_fillapix,
    random_loop_clues,
    random_shikaku,
    random_slitherlink,
    thinned,
    tiled,
)
from independent import Referee, faults

import cluegrid
from cluegrid import Deadline, FillAPix, Mark, PuzzleError, Shikaku, Slitherlink
from cluegrid.core.board import OUTSIDE
from cluegrid.core.tiling_data import TILINGS
from cluegrid.engine.ruled import model_of, techniques_of
from cluegrid.rules import typed
from cluegrid.rules.base import genre_of

pytestmark = pytest.mark.kernel

_ = None
SIZES = [(1, 1), (1, 2), (1, 7), (6, 1), (2, 2), (2, 5), (3, 3), (4, 4), (5, 6)]
HARD_SHIKAKU = [11, 63, 120, 881, 947, 1626, 3215]
"""Seeds of the rare random boards that need more than level 1."""


def full_loop(rng, rows, cols):
    empty = Slitherlink(blank(rows, cols), full=True)
    lines = genre_of(empty).answer.position_of(empty, cluegrid.solve(empty).solution)
    counts = [sum(lines[edge] for edge in edges) for edges in empty.board.cell_edges]
    return empty.replace(clues=empty.board.shaped([n if rng.random() < 0.6 else None for n in counts]))


def minimal(rng, puzzle):
    return thinned(rng, puzzle) if cluegrid.solve(puzzle).status == "unique" else puzzle


FAMILIES = {
    "fillapix": lambda rng: [random_fillapix(rng, *size) for size in SIZES * 2],
    "minimal fillapix": lambda rng: [minimal(rng, random_fillapix(rng, 6, 7, 1)) for _ in range(15)],
    "shikaku": lambda rng: [random_shikaku(rng, *size, unknown=0.3) for size in SIZES * 2],
    "hard shikaku": lambda rng: [random_shikaku(random.Random(seed), 6, 7, 0.1) for seed in HARD_SHIKAKU],
    "slitherlink": lambda rng: [random_slitherlink(rng, *size) for size in SIZES * 2],
    "minimal slitherlink": lambda rng: [minimal(rng, random_slitherlink(rng, 5, 5, 1)) for _ in range(16)],
    "extreme slitherlink": lambda rng: [
        Slitherlink(typed(". . 1 2 . / 1 2 . 2 2 / . 2 2 . . / . . . . 3 / 3 2 . . ."))
    ],
    "full": lambda rng: [full_loop(rng, *size) for size in [(1, 1), (1, 5), (3, 3), (3, 4), (5, 4)] * 2],
    "tilings": lambda rng: [minimal(rng, random_loop_clues(rng, tiled(name, 2, 2), 1)) for name in TILINGS],
}


def solved_position(puzzle):
    return genre_of(puzzle).answer.position_of(puzzle, cluegrid.solve(puzzle).solution)


@cache
def explained(family):
    """Each board from the start, and every third from some correct marks too."""
    rng = random.Random(family)
    puzzles = FAMILIES[family](rng)
    for puzzle in puzzles[::3]:
        marks = puzzle.slots.marks(solved_position(puzzle))
        puzzles.append(puzzle.replace(marks=[mark for mark in marks if rng.random() < 0.2]))
    return list(map(cluegrid.explain, puzzles))


def marks_of(steps):
    return [mark for step in steps for mark in step.marks]


def on_shikaku_rim(puzzle, mark):
    """It is a border without anyone saying so."""
    board = puzzle.board
    return puzzle.genre == "shikaku" and OUTSIDE in board.edge_cells[board.edge_index(mark.edge)]


def unsound(explanation):
    return faults(explanation.puzzle.to_dict(), explanation.to_dict()["steps"])


@pytest.mark.parametrize("family", FAMILIES)
def test_every_step_stands_alone(family):
    for explanation in explained(family):
        assert unsound(explanation) == [], explanation.puzzle.to_dict()


def test_a_clash_of_inside_and_outside_shows_the_marks_behind_it():
    clues = [".....23", ".0.3...", "1.....2", ".23.123", ".222.2.", ".3.3..3", "....1.."]
    assert unsound(cluegrid.explain(Slitherlink([list(row) for row in clues]))) == []


def test_the_random_boards_reach_every_level_and_both_endings():
    everything = [explanation for family in FAMILIES for explanation in explained(family)]
    reached = {(each.puzzle.genre, step.level) for each in everything for step in each.steps}
    assert reached >= {("fillapix", level) for level in range(1, 5)}
    assert reached >= {(genre, level) for genre in ("shikaku", "slitherlink") for level in range(1, 6)}
    assert {each.status for each in everything} == {"solved", "multiple"}


@pytest.mark.parametrize(
    "puzzle", [FillAPix([[4, _], [_, _]]), Shikaku([[2, _, _, _, 3]]), Slitherlink([[4, _]])], ids=repr
)
def test_the_referee_rejects_a_missing_clue_and_a_wrong_mark(puzzle):
    step = cluegrid.explain(puzzle).to_dict()["steps"][0]
    flipped = [mark | {"value": 1 - mark["value"]} for mark in step["marks"]]
    assert not faults(puzzle.to_dict(), [step])
    assert faults(puzzle.to_dict(), [step | {"clues": []}])
    assert faults(puzzle.to_dict(), [step | {"marks": flipped}])


@pytest.mark.parametrize("family", FAMILIES)
def test_it_makes_just_the_marks_that_all_solutions_share(family):
    for explanation in explained(family):
        puzzle = explanation.puzzle
        referee, made = Referee(puzzle.to_dict()), [*puzzle.marks, *marks_of(explanation.steps)]
        known = [referee.literal(mark.to_dict()) for mark in made]
        solution = set(puzzle.slots.marks(solved_position(puzzle)))
        assert referee.allows(referee.clues, known)
        left = [referee.literal(mark.to_dict()) for mark in solution if not on_shikaku_rim(puzzle, mark)]
        free = [
            referee.allows(referee.clues, [*known, mark]) and referee.allows(referee.clues, [*known, -mark])
            for mark in left
            if mark not in known and -mark not in known
        ]
        assert all(free)
        assert explanation.status == ("multiple" if any(free) else "solved")


@pytest.mark.parametrize("family", FAMILIES)
def test_no_easier_step_was_to_be_had(family):
    for explanation in explained(family):
        puzzle, steps = explanation.puzzle, explanation.steps
        for number, step in enumerate(steps):
            if step.level > 1:
                played = puzzle.replace(marks=[*puzzle.marks, *marks_of(steps[:number])])
                assert cluegrid.explain(played, step.level - 1).steps == (), (played.to_dict(), step.text)


@pytest.mark.parametrize("family", ["minimal fillapix", "hard shikaku", "minimal slitherlink"])
def test_max_level_stalls_where_a_harder_step_is_needed(family):
    stalls = 0
    for whole in (each for each in explained(family) if each.status == "solved"):
        for level in range(1, 5):
            part = cluegrid.explain(whole.puzzle, max_level=level)
            harder = [number for number, step in enumerate(whole.steps) if step.level > level]
            assert part.status == ("stuck" if harder else "solved")
            assert part.steps == whole.steps[: min(harder, default=None)]
            stalls += bool(harder)
    assert stalls


@pytest.mark.parametrize("level", [0, 6, 1.5, "hard"])
def test_a_bad_max_level_is_refused(level):
    with pytest.raises(PuzzleError, match="max_level"):
        cluegrid.explain(FillAPix([[1]]), level)


@pytest.mark.parametrize("family", FAMILIES)
def test_sentences_are_well_formed_and_name_the_clues_they_cite(family):
    for explanation in explained(family):
        puzzle = explanation.puzzle
        for step in (each for main in explanation.steps for each in (main, *main.substeps)):
            assert re.fullmatch(r"[A-Z].*\.", step.text)
            assert not re.search(
                r"None|R\d|  |\.\.|[{}]| [,.]|\b\d (more line|lines?|filled|open)\b", step.text
            )
            for name in re.findall(r"the \S+ at (?:r\d+c\d+|face \d+)", step.text.lower()):
                assert name in map(puzzle.clue_name, range(puzzle.board.cell_count))
            is_cut_short = re.search(r"other places|2s after it", step.text)
            if puzzle.genre != "shikaku" and step.level < 4 and not is_cut_short:
                for key in step.clues:
                    assert puzzle.clue_name(puzzle.board.cell_index(key)) in step.text.lower()


@pytest.mark.parametrize(
    ("puzzle", "technique", "text"),
    [
        (
            FillAPix([[_, _, _], [1, 4, _], [_, _, _]]),
            "side-by-side",
            "The 1 at r2c1 needs one filled cell, and all its open cells are in the block of the 4 at r2c2. "
            "Besides that, the 4 needs three more and has just three other open cells, "
            "so r1c3, r2c3 and r3c3 are filled.",
        ),
        (
            Shikaku([[2, _, _, _, 3]]),
            "last-rectangle",
            "The 2 at r1c1 has only one rectangle left: the 1x2 from r1c1 to r1c2.",
        ),
        (
            Slitherlink([[1, _], [_, _]]),
            "clue-in-corner",
            "No other edge meets the 1 at r1c1 at its top left corner, so the two sides there are both lines "
            "or both crossed out. The 1 has room for only one line, "
            "so its top and left sides are crossed out.",
        ),
    ],
    ids=["fillapix", "shikaku", "slitherlink"],
)
def test_first_sentences(puzzle, technique, text):
    step = cluegrid.explain(puzzle).steps[0]
    assert (step.technique, step.text) == (technique, text)


def test_adjacent_threes_may_be_the_whole_loop():
    between = ((1, 2), (2, 2))
    clues = [[_, _, _, _], [_, 3, 3, _], [_, _, _, _]]
    either = cluegrid.explain(Slitherlink(clues))
    assert either.status == "multiple"
    assert "adjacent-threes" in [step.technique for step in either.steps]
    assert between not in [mark.edge for mark in marks_of(either.steps)]

    ring = cluegrid.explain(Slitherlink([[0, 1, 1, 0], [1, 3, 3, 1], [0, 1, 1, 0]]))
    assert ring.status == "solved"
    assert Mark(edge=between, value=0) in marks_of(ring.steps)

    clues[0][0] = 2
    snake = next(s for s in cluegrid.explain(Slitherlink(clues)).steps if s.technique == "adjacent-threes")
    assert Mark(edge=between, value=1) in snake.marks
    assert (0, 0) in snake.clues


@pytest.mark.parametrize("family", FAMILIES)
def test_a_hint_is_an_easiest_step_in_three_stages(family):
    for explanation in explained(family):
        puzzle, found = explanation.puzzle, cluegrid.hint(explanation.puzzle)
        if found.status != "step":
            assert found.status in ("solved", explanation.status)
            assert found.status == "solved" or puzzle.genre == "shikaku" or not explanation.steps
            continue
        assert not faults(puzzle.to_dict(), [found.step.to_dict()])
        assert puzzle.genre == "shikaku" or found.step == explanation.steps[0]
        where, technique, move = found.stages
        assert (where[:5], move) == ("Look ", found.step.text)
        assert (
            technique
            == techniques_of(model_of(puzzle, Deadline(), for_marks=True)).SUMMARIES[found.step.technique]
        )


@pytest.mark.parametrize("ask", [cluegrid.hint, cluegrid.explain])
def test_statuses_without_a_step(ask):
    wrong, right = Mark(cell=(0, 0), value=0), Mark(cell=(0, 0), value=1)
    mistaken = ask(FillAPix([[2, _]], [wrong]))
    assert (mistaken.status, mistaken.mistakes) == ("mistake", (wrong,))
    assert mistaken.to_dict()["mistakes"] == [{"cell": [0, 0], "value": 0}]
    assert ask(FillAPix([[1]], [right])).status == "solved"
    assert ask(FillAPix([[1, 2]])).status == "none"
    assert ask(FillAPix([[1, _]])).status == "multiple"
    with pytest.raises(PuzzleError):
        ask(cluegrid.Gridflip([[1]]))


@pytest.mark.parametrize("value", [0, 1])
def test_a_mark_that_fits_some_solution_is_no_mistake(value):
    found = cluegrid.hint(FillAPix([[_, 2, _]], [Mark(cell=(0, 0), value=value)]))
    assert found.status == ("multiple" if value else "step")


def test_a_hint_does_not_dwell_on_a_rectangle_already_drawn():
    border = Mark(edge=((0, 2), (1, 2)), value=1)
    assert cluegrid.hint(Shikaku([[2, _, _, 2, _, 2]], [border])).step.clues != ((0, 0),)
