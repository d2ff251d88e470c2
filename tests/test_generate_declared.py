"""The generator that every declared genre gets."""

import json
import runpy
from math import isqrt
from pathlib import Path

import pytest
from fuses import Fuse
from registry import own_registry

import cluegrid
from cluegrid import OutOfTime, PuzzleError, PuzzleWarning, generate
from cluegrid import rules as r
from cluegrid.batches.distinct import fingerprint
from cluegrid.engine.making.levels import offered_levels
from cluegrid.genres import all_genres, genre_named
from cluegrid.operations.generate import maker_for
from cluegrid.rules.making.generator import AnyLevel

pytestmark = pytest.mark.kernel

EXAMPLES = Path(__file__).parents[1] / "examples"
DECLARED = [genre for genre in all_genres() if genre.maker and genre.maker().fit]
NAMES = [name for genre in DECLARED for name in (genre.name, *genre.spelling.forms)]


def small(name):
    """The genre's own size where that is small, and otherwise one of about 6x6 that has two levels."""
    down, across = maker_for(name).size
    sizes = ((min(down, side), min(across, side + across - down)) for side in range(6, 11))
    return next(size for size in sizes if offered_levels(maker_for(name, size).levels, size)[1:])


def assert_as_claimed(puzzle, level):
    assert cluegrid.count(puzzle, 2).count == 1
    assert cluegrid.check(puzzle).status == "solved"
    assert cluegrid.grade(puzzle).level == puzzle.level == level


@pytest.mark.parametrize("name", NAMES)
def test_levels_are_exact_and_a_seed_gives_one_puzzle(name):
    size = small(name)
    easiest, harder, *_ = offered_levels(maker_for(name, size).levels, size)
    first, second = generate(name, size, harder, seed=1, count=2)
    for puzzle, level in (first, harder), (generate(name, size, easiest, seed=1), easiest):
        assert_as_claimed(puzzle, level)
        assert puzzle.size == size
    assert fingerprint(first) != fingerprint(second)
    assert generate(name, size, harder, second.seed).to_dict() == second.to_dict()
    assert cluegrid.parse(json.dumps(second.to_dict())) == second


@pytest.mark.parametrize("name", ["sudoku", "kakuro", "nurikabe", "cave", "dominosa", "heyawake", "kenken"])
def test_hard_at_the_default_size(name):
    assert_as_claimed(puzzle := generate(name, level=3, seed=1), 3)
    assert puzzle.size == maker_for(name).size


@pytest.mark.parametrize(("name", "size"), [("masyu", 8), ("nonogram", 8), ("kenken", 6)])
def test_expert_is_exact(name, size):
    assert_as_claimed(generate(name, size, 4, seed=0), 4)


@pytest.mark.parametrize(
    ("genre", "puzzle", "image", "other"),
    [
        (
            "nonogram",
            {"sides": {"top": [1, 0, 2, 1], "left": ["1 2", 1]}},
            {"sides": {"top": [1, 2, 0, 1], "left": ["2 1", 1]}},
            {"sides": {"top": [1, 2, 0, 1], "left": ["1 2", 1]}},
        ),
        (
            "queens",
            {"regions": ["aab", "aab", "ccc"]},
            {"regions": ["aaa", "bcc", "bcc"]},
            {"regions": ["aab", "abb", "ccc"]},
        ),
    ],
)
def test_data_sets_know_a_puzzle_when_it_is_turned(genre, puzzle, image, other):
    def mark(record):
        rows = {"regions": list(map(list, record["regions"]))} if "regions" in record else {}
        return fingerprint(cluegrid.from_dict({"genre": genre, **record, **rows}))

    assert mark(puzzle) == mark(image) != mark(other)


def layout_of(puzzle):
    """The cells that have a clue, and the pairs of cells that share a cage or a region."""
    record, cells = puzzle.to_dict(), [(row, col) for row in range(7) for col in range(7)]
    if puzzle.genre == "nonogram":
        return {frozenset([(row, col)]) for row, col in cells if puzzle.solution[row][col]}
    if "cages" in record:
        return {frozenset(map(tuple, cage["cells"])) for cage in record["cages"]}
    if "clues" in record:
        rows = enumerate(record["clues"])
        return {frozenset([(n, k)]) for n, row in rows for k, clue in enumerate(row) if clue is not None}
    label = {(row, col): record["regions"][row][col] for row, col in cells}
    return {frozenset(cell for cell in cells if label[cell] == each) for each in label.values()}


@pytest.mark.parametrize(
    "name",
    [
        "akari",
        "fillomino",
        "hashi",
        "jigsaw",
        "kakuro",
        "killer",
        "kurodoko",
        "masyu",
        "nonogram",
        "nurikabe",
        "starbattle",
        "sudoku",
    ],
)
def test_symmetric_layouts(name):
    side = 6 if genre_named(name).name == "sudoku" else 7
    puzzle = generate(name, side, seed=2, symmetry="half-turn")
    first = int(name == "kakuro")  # Its top row and left column are only a frame.
    parts = {part for part in layout_of(puzzle) if all(min(cell) >= first for cell in part)}
    end = side - 1 + first
    assert parts
    assert parts == {frozenset((end - row, end - col) for row, col in part) for part in parts}
    assert_as_claimed(puzzle, puzzle.level)


@pytest.mark.parametrize("name", ["lits", "norinori"])
def test_regions_that_are_the_only_clues_can_be_symmetric(name):
    puzzle = generate(name, 6, seed=1, symmetry="half-turn")
    regions = set(map(frozenset, r.Regions().of(puzzle)))
    assert regions == {frozenset(35 - cell for cell in region) for region in regions}
    assert_as_claimed(puzzle, puzzle.level)


@pytest.mark.parametrize("name", NAMES)
def test_time_can_run_out(name):
    down, across = maker_for(name).size
    side = min(36, isqrt(maker_for(name).levels[3].ready.most_cells))
    with pytest.raises(OutOfTime):
        generate(name, (side, side + across - down), seed=0, timeout=Fuse(3))


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("sudoku", {"level": 5}, "the hardest is expert"),
        ("sudoku", {"size": 4, "level": 3}, "both sides must be at least"),
        ("sudoku", {"size": (6, 9)}, "is square"),
        ("sudoku", {"settings": {"stars": 2}}, "has no setting 'stars': it has box"),
        ("two-not-touch", {"level": 1}, "the easiest is medium"),
        ("queens", {"settings": {"stars": 2}}, "queens means"),
        ("kakuro", {"size": 2}, "both sides must be at least 3"),
        ("masyu", {"size": 101}, "past the limit of 10,000 cells"),
        ("akari", {"picture": ["#."]}, "picture does not apply"),
        ("hashi", {"size": (5, 7), "symmetry": "diagonal"}, "has no diagonal symmetry"),
        ("dominosa", {"size": 8}, "no full set of dominoes covers a 8x8 board: try 8x9"),
        ("galaxies", {"symmetry": "half-turn"}, "symmetry does not apply"),
        ("lits", {"size": 13, "level": 1}, "past the limit of 144 cells for making LITS at level 1"),
        ("battleships", {"size": 5, "settings": {"fleet": [6]}}, "no solution on a 5x5 board with these"),
    ],
)
def test_requests_that_cannot_be_met(name, options, message):
    with pytest.raises(PuzzleError, match=message):
        generate(name, seed=0, **options)


def test_settings_and_forms(run):
    def record(*words):
        return json.loads(run("generate", *words, "--level", 1, "--seed", 1).stdout)

    boxed = record("sudoku", "--set", "box=3x2")
    assert (boxed["box"], len(boxed["clues"])) == ([3, 2], 6)
    assert "regions" in record("jigsaw", "--size", 5)
    assert "cages" in record("killer", "--size", 4)
    assert record("starbattle")["stars"] == 1
    assert run("generate", "sudoku", "--set", "box").exit_code == 2


def test_a_fleet_and_flags_can_be_asked_for():
    assert generate("battleships", level=1, seed=1).fleet == (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
    assert generate("battleships", 6, 1, 1, settings={"fleet": [4, 2]}).fleet == (4, 2)
    assert not generate("binairo", 6, 1, 1, settings={"distinct": False}).distinct
    assert generate("numberlink", 6, 1, 1, settings={"full": True}).full


def test_rooms_are_rectangles_with_one_number_at_most():
    puzzle = generate("heyawake", (7, 9), 1, seed=1)
    for room in r.Regions().of(puzzle):
        assert len(room) == len({cell.row for cell in room}) * len({cell.col for cell in room})
        assert all(puzzle.cell_clues[cell] is None for cell in room[1:])


def test_paths_are_few_and_fill_the_board():
    puzzle = generate("numberlink", 7, 1, seed=1)
    pairs = len(puzzle.clue_cells()) // 2
    assert len(puzzle.solution) + pairs == 49
    assert pairs <= 10


def test_only_two_cells_are_subtracted_or_divided():
    cages = [cage for each in generate("kenken", seed=1, count=3) for cage in each.to_dict()["cages"]]
    assert {cage.get("op") for cage in cages} >= set("+-*/")
    assert {len(cage["cells"]) for cage in cages if cage.get("op") in ("-", "/")} == {2}


def test_a_recipe_can_keep_a_layer_whole():
    puzzle = generate("battleships", 7, 2, seed=1)
    assert None not in puzzle.sides["top"] + puzzle.sides["left"]
    assert puzzle.cell_clues.count(None) > 40


def test_a_nonogram_of_a_picture():
    puzzle = generate("nonogram", seed=0, picture=["..#.", "####", "..#."])
    assert puzzle.solution == ((0, 0, 1, 0), (1, 1, 1, 1), (0, 0, 1, 0))
    assert_as_claimed(puzzle, 1)
    with pytest.warns(PuzzleWarning, match="changed 1 cell"):
        assert_as_claimed(generate("nonogram", seed=0, picture=["#.", ".#"]), 1)


@pytest.mark.parametrize(("name", "size", "level"), [("canal", 5, 2), ("canal", 5, 3), ("diagonal", 9, 1)])
def test_a_users_genre_needs_no_line_for_it(name, size, level):
    with own_registry():
        cluegrid.register(runpy.run_path(str(EXAMPLES / f"{name}.py"))[name])
        assert_as_claimed(generate(name, size, level, seed=1), level)


def test_a_users_digits_with_clues_beside_the_grid():
    total, digit = r.SideClues(r.Numbers(1, 99)), r.Digits()
    genre = r.Genre("pairs", clues=[total], answer=digit)

    @genre.rule("No digit repeats in a line.", each=r.lines)
    def latin(line):
        return r.distinct(digit[line])

    @genre.rule("A clue adds up the two nearest digits.", each=total)
    def nearest(line, amount):
        return r.total(digit[line[:2]], amount)

    with own_registry():
        cluegrid.register(genre)
        assert_as_claimed(puzzle := generate("pairs", 4, seed=1), puzzle.level)


@pytest.mark.parametrize(("level", "why"), [(2, "its levels are 1, 3 and 4"), (5, "the hardest is expert")])
def test_a_picture_at_a_level_that_the_genre_lacks_is_refused(level, why):
    with pytest.raises(PuzzleError, match=why):
        generate("nonogram", level=level, picture=["#.", ".#"])


@pytest.mark.parametrize(
    ("recipe", "why"),
    [
        (lambda asked: r.Recipe(asked.size[:2]), "TypeError"),
        (lambda asked: r.Recipe(smallest=[None] * 4), "must allow some level"),
    ],
)
def test_a_slip_in_a_recipe_is_named(recipe, why):
    genre = genre_named("akari").variant("mine")
    genre.recipe(recipe)
    with pytest.raises(r.DeclarationError, match=f"line .*: the recipe of mine: .*{why}"):
        genre.rehearse()


def test_areas_are_no_larger_than_a_clue_can_say():
    size, shaded = r.CellClues(r.Numbers(1, 3)), r.Shading()
    genre = r.Genre("ponds", clues=[size], answer=shaded)

    @genre.rule("Each number is the size of its pond, in one wall with no 2x2 square.")
    def ponds():
        return [r.areas(~shaded, called="pond"), r.connected(shaded), r.no_square(shaded)]

    with own_registry():
        cluegrid.register(genre)
        for seed in range(3):
            assert_as_claimed(generate("ponds", 5, 3, seed), 3)


def test_a_jigsaw_has_left_its_boxes_and_is_symmetric():
    boxes = {frozenset(c for c in range(81) if (c // 27, c % 9 // 3) == divmod(k, 3)) for k in range(9)}
    for seed in range(4):
        labels = generate("jigsaw", level=1, seed=seed).layers["regions"]
        regions = {frozenset(c for c in range(81) if labels[c] == label) for label in labels}
        assert len(regions & boxes) < 4
        assert regions == {frozenset(80 - cell for cell in region) for region in regions}


@pytest.mark.parametrize(("size", "level", "seeds"), [(4, 2, range(6)), (6, 3, (2, 3))])
def test_small_boards_of_islands_have_their_levels(size, level, seeds):
    for seed in seeds:
        assert_as_claimed(generate("hashi", size, level, seed), level)


def test_islands_reach_every_side():
    for seed in range(8):
        rows = generate("hashi", 7, 1, seed).clues
        assert all(map(any, (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])))


@pytest.mark.parametrize("level", [3, 4])
def test_a_unique_picture_is_left_as_it_is(level):
    picture = generate("nonogram", 8, level, seed=1).solution
    assert generate("nonogram", picture=picture, seed=1).solution == picture


def test_running_out_of_time_says_what_turned_up(monkeypatch):
    attempt = AnyLevel.attempt

    def once(self, chance):
        if self.seen:
            raise cluegrid.OutOfTime("out of time")
        attempt(self, chance)

    monkeypatch.setattr(AnyLevel, "attempt", once)
    with pytest.raises(cluegrid.OutOfTime, match=r"after trying 2 drafts: only easy \(level 1\) puzzles"):
        cluegrid.generate("futoshiki", 4, 1, seed=1)


@pytest.mark.parametrize(
    ("values", "start"),
    [
        (None, "Fill the cells with digits from 1 to the board's length. "),
        (range(2, 6), "Fill the cells with digits from 2 to 5. "),
        (lambda puzzle: range(3), ""),
    ],
)
def test_the_rule_about_givens_says_which_digits_there_are(values, start):
    assert r.Digits(values).givens_rule == f"{start}Any given digits stay."
