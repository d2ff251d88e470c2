import json
import pickle
import random
from itertools import islice, product

import pytest
from boards import MAKERS, blank, brute_force, disturbed, random_loop_clues, random_puzzles, tiled
from click.testing import CliRunner
from fuses import Fuse

import cluegrid
from cluegrid import FillAPix, Gridflip, OutOfTime, PuzzleError, Shikaku, Slitherlink
from cluegrid.cli.auditing import audit as command
from cluegrid.engine.auditing.draft import Draft, changed
from cluegrid.engine.auditing.trials import Trials
from cluegrid.genres.fillapix.rules import fillapix, filled
from cluegrid.genres.minesweeper import Minesweeper
from cluegrid.operations.audit import Change, audit
from cluegrid.rules import clues_lack, hooks
from cluegrid.rules.base import genre_of

SIZES = [(1, 3), (2, 2), (2, 3), (2, 4), (3, 3)]
GENRES = ["fillapix", "shikaku", "slitherlink"]


def by_search(puzzle):
    return set(islice(cluegrid.solutions(puzzle), 301))


def keeping(puzzle, keys):
    left_out = "?" if isinstance(puzzle, Shikaku) else None
    cells = (cell for cell, clue in enumerate(puzzle.cell_clues) if clue is not None)
    return changed(puzzle, {cell: left_out for cell in cells if puzzle.board.cell_key(cell) not in keys})


def assert_right(puzzle, solutions_of=brute_force):
    found, solutions = audit(puzzle), solutions_of(puzzle)
    assert found.status == ("none", "unique", "multiple")[min(len(solutions), 2)]
    assert not found.unknown
    positions = [genre_of(puzzle).answer.position_of(puzzle, solution) for solution in solutions]
    loose = [slot for slot, values in enumerate(zip(*positions, strict=True)) if len(set(values)) > 1]
    assert found.ambiguous == tuple(map(puzzle.slots.key, loose))
    if found.status == "unique":
        cells = [cell for cell, clue in enumerate(puzzle.cell_clues) if clue is not None]
        spare = [cell for cell in cells if solutions_of(changed(puzzle, {cell: None})) == solutions]
        assert found.redundant == tuple(map(puzzle.board.cell_key, spare))
        assert found.score == cluegrid.grade(puzzle).score
        assert not found.repair
    else:
        assert len(solutions_of(found.repaired)) == 1
    if found.status == "none":
        assert not solutions_of(keeping(puzzle, found.conflict))
        assert all(solutions_of(keeping(puzzle, set(found.conflict) - {key})) for key in found.conflict)
    return found


@pytest.mark.parametrize("genre", GENRES)
def test_agrees_with_brute_force(genre):
    statuses = {assert_right(puzzle).status for puzzle in random_puzzles(genre, 45, SIZES)}
    assert statuses == {"unique", "multiple", "none"}


@pytest.mark.parametrize("genre", GENRES)
def test_larger_boards_and_no_change_is_spare(genre):
    for puzzle in random_puzzles(genre, 40, [(4, 5), (5, 5)], seed=1):
        found = assert_right(puzzle, by_search) if cluegrid.count(puzzle, 300).complete else audit(puzzle)
        for change in found.repair:
            cell = puzzle.board.cell_index(change.cell)
            undone = changed(found.repaired, {cell: puzzle.cell_clues[cell]})
            assert cluegrid.solve(undone).status != "unique"


def random_minesweeper(rng, rows, cols):
    cells = list(product(range(rows), range(cols)))
    mines = {cell for cell in cells if rng.random() < 0.3}
    clues = blank(rows, cols)
    for row, col in cells:
        if (row, col) not in mines and rng.random() < 0.7:
            clues[row][col] = sum(max(abs(row - r), abs(col - c)) == 1 for r, c in mines)
    return Minesweeper(clues, total=rng.choice([None, len(mines)]))


@pytest.mark.parametrize("genre", [*GENRES, "minesweeper"])
def test_drafts_with_hidden_clues_agree_with_brute_force(genre):
    rng, statuses = random.Random(3), set()
    for _ in range(40):
        puzzle = MAKERS.get(genre, random_minesweeper)(rng, *rng.choice(SIZES))
        if rng.random() < 0.4:
            puzzle = disturbed(rng, puzzle)
        hidden = rng.choices(range(puzzle.board.cell_count), k=rng.randint(1, 2))
        statuses.add(assert_right(changed(puzzle, dict.fromkeys(hidden, "?"))).status)
    assert statuses == {"unique", "multiple", "none"}


def test_a_hidden_clue_is_spare_and_never_to_blame():
    assert audit(FillAPix([["?", 0]])).redundant == ((0, 0),)
    assert audit(FillAPix([["?", None, None, 7]])).conflict == ((0, 3),)


@pytest.mark.parametrize(
    ("genre", "size", "level", "options"),
    [
        ("fillapix", 14, 1, {}),
        ("fillapix", 9, 4, {}),
        ("slitherlink", 14, 1, {}),
        ("slitherlink", 14, 2, {}),
        ("slitherlink", 8, 4, {}),
        ("slitherlink", 5, 2, {"tiling": "cairo"}),
    ],
)
def test_spare_clues_found_a_patch_at_a_time_are_exact(monkeypatch, genre, size, level, options):
    monkeypatch.setattr("cluegrid.engine.auditing.sparing._CLUES_A_CLOSEUP", 3)
    monkeypatch.setattr("cluegrid.engine.auditing.sparing._DOUBTS_A_CLOSEUP", 5)
    puzzle = cluegrid.generate(
        genre, size, level, seed=0, symmetry=None if options else "half-turn", **options
    )
    cells = [cell for cell, _ in puzzle.numbered_cells()]
    spare = [cell for cell in cells if cluegrid.solve(changed(puzzle, {cell: None})).status == "unique"]
    assert 0 < len(spare) < len(cells)
    assert audit(puzzle).redundant == tuple(map(puzzle.board.cell_key, spare))


def test_the_clue_that_forbids_a_ring_round_two_threes_is_needed(monkeypatch):
    monkeypatch.setattr("cluegrid.genres.slitherlink.auditing.LoopCloseups.MARGIN", 0)
    found = assert_right(Slitherlink([[3, 3, None], [None, None, 2]]))
    assert (found.status, (1, 2) in found.redundant) == ("unique", False)


def test_polygon_boards():
    rng = random.Random(0)
    for density in (0.3, 0.6, 1):
        assert_right(random_loop_clues(rng, tiled("honeycomb", 2, 2), density), by_search)


def test_clues_change_when_no_solution_can_be_pinned():
    assert len(assert_right(FillAPix([[1, 1], [1, 1]])).repair) == 4


@pytest.mark.parametrize("make", [FillAPix, Slitherlink, Shikaku])
def test_blank_boards(make):
    assert cluegrid.solve(audit(make(blank(12, 12))).repaired).status == "unique"


def test_counting_arguments_need_no_search():
    found = audit(Slitherlink(blank(10, 10), full=True))
    assert (found.status, found.conflict, found.repair, found.unknown) == ("none", (), (), ())
    assert "even number of dots" in found.reason
    dominoes = Shikaku([[2 * ((row + col) % 2) for col in range(7)] for row in range(7)])
    found = audit(dominoes)
    assert "sum to 48" in found.reason
    assert cluegrid.solve(keeping(dominoes, found.conflict)).status == "none"
    assert cluegrid.solve(found.repaired).status == "unique"


def test_shikaku_moves_a_clue_and_names_what_does_not_fit():
    moved = assert_right(Shikaku([[2, None], [None, 2]])).repair
    assert sorted(change.clue or 0 for change in moved) == [0, 2]
    found = assert_right(Shikaku([[5, None, None], [None, None, 2]]))
    assert found.unfitted == ((0, 0), (0, 1), (1, 0))
    assert (found.conflict, found.repair) == (((0, 0),), (Change((0, 0), 4),))


def test_a_genre_whose_clue_cells_stay_empty():
    genre = fillapix.variant("bare-clues")
    genre.rule("Clues stay empty.")(lambda: clues_lack(filled))
    genre.techniques, genre.auditor = hooks.general_techniques, hooks.general_auditor
    rng, statuses = random.Random(0), set()
    for _ in range(80):
        clues = [[rng.choice([None, None, None, "?", 0, 1, 1, 2]) for _ in range(3)] for _ in range(3)]
        statuses.add(assert_right(genre.puzzle(clues), by_search).status)
    assert statuses == {"unique", "multiple", "none"}


@pytest.mark.parametrize("genre", GENRES)
def test_a_part_cut_short_holds_only_what_was_proved(genre):
    cut = set()
    for puzzle, checks in product(random_puzzles(genre, 25, [(4, 4)], seed=2), (0, 4, 9, 16, 30, 60)):
        whole, found = audit(puzzle), audit(puzzle, Fuse(checks))
        cut.update(found.unknown[:1])
        assert found.unknown or found == whole
        assert found.status == ("timeout" if "status" in found.unknown else whole.status)
        assert set(found.ambiguous) <= set(whole.ambiguous)
        assert set(found.redundant) <= set(whole.redundant)
        assert not found.repair or cluegrid.solve(found.repaired).status == "unique"
        assert not found.conflict or cluegrid.solve(keeping(puzzle, found.conflict)).status == "none"
    assert cut >= {"status", "ambiguous", "repair"}


def test_a_large_draft_is_not_read_through_between_two_checks():
    draft = Draft(FillAPix(blank(100, 100)), Fuse(10))
    with pytest.raises(OutOfTime):
        Trials(draft, {0: 0})


def test_a_size_limit_does_not_cost_the_verdict(monkeypatch):
    monkeypatch.setattr("cluegrid.engine.model.MAX_BOX_AREA_WITH_EDGES", 1)
    found = audit(Shikaku([[2, None]]))
    assert (found.status, found.unknown) == ("unique", ("grade",))


def test_one_slip_gets_one_correction():
    clues = [[0] * 5 for _ in range(5)]
    clues[2][2] = 3
    assert audit(FillAPix(clues)).repair == (Change((2, 2), 0),)


def test_the_result_is_a_value_and_ignores_marks():
    puzzle = FillAPix([[1, None, None]], marks=[{"cell": [0, 0], "value": 1}], id="draft")
    found = audit(puzzle)
    assert pickle.loads(pickle.dumps(found)) == found
    assert found.to_dict()["ambiguous"] == [[0, 0], [0, 1], [0, 2]]
    assert (found.scene().highlights.ambiguous, found.scene().fills) == ([0, 1, 2], {})
    with pytest.raises(PuzzleError, match="audit does not apply"):
        audit(Gridflip([[1]]))


@pytest.mark.parametrize(
    ("clues", "options", "exit", "words"),
    [
        ([[2, None]], [], 0, "Unique: level 1"),
        ([[2, None], [None, 2]], [], 1, "disagree on 4 edges"),
        ([[3, None]], [], 1, "change the 3 at r1c1 to 2"),
        ([[2, None]], ["--timeout", "1e-9"], 3, "Out of time"),
    ],
)
def test_command(clues, options, exit, words):
    record = json.dumps({"genre": "shikaku", "clues": clues})
    result = CliRunner().invoke(command, ["-", *options], input=record)
    assert (result.exit_code, words in result.stdout) == (exit, True)
    printed = json.loads(CliRunner().invoke(command, ["-", "--json", *options], input=record).stdout)
    assert printed.keys() >= {"id", "status", "ambiguous", "repair", "conflict", "redundant", "unknown"}


def test_the_command_draws_its_findings(tmp_path):
    puzzle, picture = Shikaku([[3, None]]), tmp_path / "draft.svg"
    result = CliRunner().invoke(command, ["-", "-o", str(picture)], input=json.dumps(puzzle.to_dict()))
    assert result.exit_code == 1
    assert picture.read_text() == cluegrid.to_svg(audit(puzzle))
    assert "clashing" in picture.read_text()


def test_a_clue_with_no_rectangle_is_named_once(run):
    said = run("audit", input="Shikaku\n? . .\n. . 7\n? . .").stdout.partition("To make it")[0]
    assert said.count("the 7 at r2c3") == 1
