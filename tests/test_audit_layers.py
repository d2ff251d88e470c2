"""The audit that every declared genre gets: particular layers, repairs and messages."""

import json
import runpy
from copy import deepcopy
from pathlib import Path

import pytest
from fuses import Fuse
from registry import own_registry

import cluegrid
from cluegrid import Deadline, audit, from_dict, solve
from cluegrid import rules as r
from cluegrid.core.marks import OPEN
from cluegrid.engine.model import literals
from cluegrid.genres import genre_named
from cluegrid.operations.audit_words import repair_in_words, spare_in_words
from cluegrid.rules.auditing import needs
from cluegrid.rules.auditing.editors import editors_of
from cluegrid.rules.auditing.variations import Variations
from cluegrid.testing.drafts import drafts
from cluegrid.testing.standing import assert_explained

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
LEFT = {"akari": "#", "kakuro": "#", "hashi": "?", "nurikabe": "?", "shakashaka": "#", "yajilin": "#"}
EDITED = ["battleships", "cave", "fillomino", "futoshiki", "heyawake", "hitori", "kenken"]
EDITED += ["shakashaka", "skyscrapers", "slant", "tapa", "tents", "yajilin", "yinyang"]
"""One genre for each way in which clues are read, written or taken out."""
TWO_WAYS = {"genre": "nonogram", "sides": {"top": [[1], [1]], "left": [[1], [1]]}}


def clues_in(record):
    """Spelt as the audit spells them."""
    found = [
        [row, col]
        for row, clues in enumerate(record.get("clues", ()))
        for col, clue in enumerate(clues)
        if clue not in (None, "#", "?", "tree")
    ]
    if record["genre"] == "slant":
        found = [{"layer": "clues", "place": point} for point in found]
    found += [{"layer": "less", "place": pair} for pair in record.get("less", ())]
    for side, clues in record.get("sides", {}).items():
        found += [{"layer": "sides", "place": [side, n]} for n, clue in enumerate(clues) if clue is not None]
    return found + [{"layer": "cages", "place": cage["cells"]} for cage in record.get("cages", ())]


def put(record, clue, value):
    layer, place = ("clues", clue) if isinstance(clue, list) else (clue["layer"], clue["place"])
    if layer == "clues":
        record.setdefault("clues", [[None] * len(row) for row in record.get("regions", ())])
        record["clues"][place[0]][place[1]] = value
    elif layer == "sides":
        record["sides"][place[0]][place[1]] = value
    elif layer == "cages":
        next(cage for cage in record["cages"] if cage["cells"] == place)["total"] = value
    elif layer == "less":
        others = [pair for pair in record["less"] if sorted(pair) != sorted(place)]
        record["less"] = others + {None: [], "<": [place], ">": [place[::-1]]}[value]
    elif layer == "centres":
        record["centres"] = [dot for dot in record["centres"] if dot != place] + [place] * bool(value)
    else:
        for row, col in place:
            record["regions"][row][col] = value


def keeping(record, kept):
    record = deepcopy(record)
    for clue in clues_in(record):
        if clue not in kept:
            put(record, clue, LEFT.get(record["genre"]))
    return record


@pytest.mark.parametrize(
    "name", ["akari", "hashi", "kakuro", "masyu", "nonogram", "nurikabe", "starbattle", "sudoku"]
)
def test_ambiguous_drafts_are_repaired(name):
    ambiguous = [draft for draft in drafts(genre_named(name)) if solve(draft).status == "multiple"]
    assert {solve(audit(draft).repaired).status for draft in ambiguous} == {"unique"}


def test_clashing_regions_are_named_and_a_cell_moves(run):
    regions = r.typed("a b c c c / c c c c c / c c c c c / d d d d e / d d e e e")
    record = {"genre": "starbattle", "stars": 1, "regions": regions}
    found = audit(from_dict(record))
    assert found.to_dict()["conflict"] == [
        {"layer": "regions", "place": [[0, 0]]},
        {"layer": "regions", "place": [[0, 1]]},
    ]
    assert solve(found.repaired).status == "unique"
    assert list(found.scene().highlights.focus) == [0, 1]
    words = run("audit", json.dumps(record)).stdout
    assert "2 regions cannot all hold: the region at r1c1 and the region at r1c2." in words
    assert "into the region of" in words


@pytest.mark.parametrize(
    ("last_row", "words"), [("d d d d d", "start a new region with"), ("e e f f f", "the region of")]
)
def test_a_missing_or_stray_border_is_mended(run, last_row, words):
    regions = r.typed(f"a a b b b / a a b b b / c c c c c / d d d d d / {last_row}")
    record = {"genre": "starbattle", "stars": 1, "regions": regions}
    assert solve(audit(from_dict(record)).repaired).status == "unique"
    assert words in run("audit", json.dumps(record)).stdout


def test_a_nonogram_with_every_clue_gets_another_picture(run):
    found = audit(from_dict(TWO_WAYS))
    assert sorted(change.place[0] for change in found.repair) == ["left", "top"]
    assert solve(found.repaired).status == "unique"
    assert "change the 1 above column" in run("audit", json.dumps(TWO_WAYS)).stdout


def test_a_block_with_one_of_its_sums_gets_the_other(run):
    record = {"genre": "kakuro", "clues": [[{"across": 1}, None], [None, "#"]]}
    assert solve(audit(from_dict(record)).repaired).status == "unique"
    assert " down to the 1 across at r1c1" in run("audit", json.dumps(record)).stdout


def test_a_killer_gets_its_missing_totals_sooner_than_digits():
    record = cluegrid.read(EXAMPLES / "sudoku-killer.json").to_dict()
    found = audit(from_dict(keeping(record, clues_in(record)[:2])))
    assert found.to_dict()["repair"][0]["layer"] == "cages"
    assert solve(found.repaired).status == "unique"


@pytest.mark.parametrize("genre", ["fillapix", "shikaku", "slitherlink"])
def test_the_layers_agree_with_a_genres_own_auditor(genre):
    own = genre_named(genre)
    with own_registry():
        plain, blank = own.variant("plain"), "?" if genre == "shikaku" else None
        for seed in range(2):
            clues = cluegrid.generate(genre, 4, seed=seed).to_dict()["clues"]
            for grid in (clues, [[clue and blank for clue in row] for row in clues[:3]] + clues[3:]):
                theirs, ours = audit(own.from_grid(grid)), audit(plain.from_grid(grid))
                assert (ours.status, ours.ambiguous) == (theirs.status, theirs.ambiguous)
                assert genre == "shikaku" or ours.redundant == theirs.redundant
                assert ours.status == "unique" or solve(ours.repaired).status == "unique"


@pytest.mark.parametrize("name", ["canal", "diagonal"])
def test_a_users_genre_needs_no_further_line(name):
    with own_registry():
        genre = runpy.run_path(str(EXAMPLES / f"{name}.py"))[name]
        assert audit(genre.example).status == "unique"
        found = audit(genre.from_grid([[None] * 4] * 4))
        assert (found.status, found.unknown, solve(found.repaired).status) == ("multiple", (), "unique")


def test_side_clues_are_added_where_a_genre_has_nothing_else():
    view, height = r.SideClues(r.Numbers(1, 9, hidden=False)), r.Digits()
    towers = r.Genre("towers", clues=[view], answer=height)

    @towers.rule("No height repeats.", each=r.lines)
    def no_repeat(line):
        return r.distinct(height[line])

    @towers.rule("A clue counts the towers that it sees.", each=view)
    def seen(line, number):
        def step(state, tower):
            return max(state[0], tower), state[1] + (tower > state[0])

        return r.scan(height[line], (0, 0), step, lambda state: state[1] == number)

    found = audit(towers.from_dict({"sides": {"top": [4, None, None, None], "left": [None, None, None, 4]}}))
    assert [cite.place for cite in found.conflict] == [("left", 3), ("top", 0)]
    assert solve(found.repaired).status == "unique"


def test_a_clue_vanishes_if_the_rules_cannot_take_a_question_mark():
    number, shaded = r.CellClues(r.Numbers(0, 9)), r.Shading()
    genre = r.Genre("parity", clues=[number], answer=shaded)

    @genre.rule("Just the odd numbers are shaded.", each=number)
    def odd(cell, value):
        return shaded[cell] if value & 1 else ~shaded[cell]

    found = audit(genre.from_grid([[1, 2]]))
    assert (found.status, found.redundant, found.unknown) == ("unique", (), ())


@pytest.mark.parametrize("genre", ["akari", "masyu", "nonogram", "sudoku", *EDITED])
def test_few_clues_force_a_mark(genre):
    puzzle = genre_named(genre).example
    record, slots, nothing = puzzle.to_dict(), puzzle.slots, bytes([OPEN]) * puzzle.slots.count
    position_of, sizes = genre_named(genre).answer.position_of, []

    def forced(kept, mark):
        fewer = from_dict({"size": puzzle.size} | keeping(record, kept))
        solver = genre_named(genre).model(fewer, Deadline()).solver()
        place, choice = divmod(mark >> 1, slots.width)  # With fewer clues, there may be more values.
        return solver.solve([2 * (place * fewer.slots.width + choice) + 1 - mark % 2], 10**6) is False

    for mark in literals(position_of(puzzle, solve(puzzle).solution))[:: slots.count // 6]:
        cites = needs.forcing_clues(puzzle, nothing, mark, Deadline())
        kept = [cite.to_dict() for cite in cites]
        kept = [clue if clue in clues_in(record) else clue["place"] for clue in kept]
        assert forced(kept, mark)
        assert not any(forced([other for other in kept if other != clue], mark) for clue in kept)
        sizes.append(len(kept))
    assert min(sizes) < len(clues_in(record))


def test_a_deep_step_cites_a_few_clues_that_suffice():
    puzzle = from_dict(
        {"genre": "nurikabe", "clues": r.typed("6 . . . . / . . . . . / . . . . . / . 2 . . . / . . . 6 .")}
    )
    steps = [step for step in assert_explained(puzzle).steps if step.level == 5]
    assert any(len(step.clues) < len(clues_in(puzzle.to_dict())) for step in steps)


def test_a_search_that_is_cut_short_claims_only_what_it_proved():
    puzzle = from_dict({"genre": "sudoku", "clues": r.typed("1 . . . / . . 2 . / . 3 . . / . 2 . 1")})
    whole, seen = audit(puzzle), set()
    for checks in (0, 3, 10, 20, 40, 80, 160, 10**6):
        found = audit(puzzle, Fuse(checks))
        seen.add(found.unknown)
        assert found.status in ("timeout", whole.status)
        assert "conflict" in found.unknown or found.conflict == whole.conflict
        assert not found.repair or solve(found.repaired).status == "unique"
    assert len(seen) > 2


def test_clues_side_by_side_in_two_places_are_parted():
    found = audit(cluegrid.parse("Nurikabe\n22...\n.....\n.....\n.....\n...33"))
    assert solve(found.repaired).status == "unique"


def test_a_slip_in_a_rule_is_reported_when_a_repair_meets_it():
    number, shaded = r.CellClues(r.Numbers(0, 4, hidden=False)), r.Shading()
    genre = r.Genre("slip", clues=[number], answer=shaded)

    @genre.rule("A number counts the shaded cells beside it.", each=number)
    def counts(cell, amount):
        return r.count(shaded[cell.neighbours], {1: 1, 2: 2}[amount])

    with pytest.raises(r.DeclarationError, match="KeyError"):
        audit(genre.from_grid(r.typed(". 1 . / . . . / . . .")))


def assert_repaired(record, found):
    record = deepcopy(record)
    for change in found.to_dict()["repair"]:
        put(record, change.get("cell", change), change["clue"])
    assert from_dict(record) == found.repaired
    assert (solve(found.repaired).status, found.unknown) == ("unique", ())
    assert "<svg" in cluegrid.to_svg(found)


def status_with(record, kept):
    return solve(from_dict(keeping(record, kept))).status


def example_of(genre):
    puzzle = genre_named(genre).example
    return {"size": list(puzzle.size), "clues": [list(row) for row in puzzle.clues]} | puzzle.to_dict()


@pytest.mark.parametrize("genre", EDITED)
def test_spare_clues_are_just_those_that_can_go(genre):
    clues = clues_in(record := example_of(genre))
    spare = [clue for clue in clues if status_with(record, [c for c in clues if c != clue]) == "unique"]
    assert sorted(audit(from_dict(record)).to_dict()["redundant"], key=str) == sorted(spare, key=str)


@pytest.mark.parametrize("genre", EDITED)
def test_a_draft_that_lacks_clues_is_repaired(genre):
    # The blocks of the Yajilin example leave just one loop.
    record = (
        grid(genre, "0> . . . / . . . . / . . . . / . . . .") if genre == "yajilin" else example_of(genre)
    )
    clues = clues_in(record)
    fewer = (clues[cut:] for cut in range(len(clues) + 1))
    first = keeping(record, next(kept for kept in fewer if status_with(record, kept) == "multiple"))
    found, position_of = audit(draft := from_dict(first)), genre_named(genre).answer.position_of
    slots = enumerate(zip(*(position_of(draft, each) for each in cluegrid.solutions(draft)), strict=True))
    assert set(found.ambiguous) == {draft.slots.key(slot) for slot, values in slots if len(set(values)) > 1}
    assert_repaired(first, found)
    assert_repaired(blank := keeping(record, []), audit(from_dict(blank)))


SLIPS = [
    ("battleships", [0, 0], "middle", "the middle of a ship at r1c1"),
    ("cave", [1, 0], 9, "the 9 at r2c1"),
    ("fillomino", [1, 4], 4, "the 4 at r2c5"),
    ("futoshiki", {"layer": "less", "place": [[3, 0], [3, 1]]}, "<", "the sign r4c1 < r4c2"),
    ("heyawake", [2, 0], 4, "the 4 at r3c1"),
    ("hitori", [2, 1], 3, "the 3 at r3c2"),
    ("kenken", {"layer": "cages", "place": [[2, 0], [2, 1]]}, 4, "the 4− cage at r3c1"),
    ("shakashaka", [4, 1], 4, "the 4 at r5c2"),
    ("skyscrapers", {"layer": "sides", "place": ["bottom", 1]}, 2, "the 2 below column 2"),
    ("slant", [0, 0], 2, "the 2 at the top left of r1c1"),
    ("tapa", [0, 3], [2, 2, 1], "the 2,2,1 at r1c4"),
    ("tents", {"layer": "sides", "place": ["top", 0]}, 4, "the 4 above column 1"),
    ("yajilin", [0, 2], {"down": 3}, "the 3 pointing down at r1c3"),
    ("yinyang", [4, 3], "black", "the black stone at r5c4"),
]


@pytest.mark.parametrize(("genre", "place", "clue", "name"), SLIPS)
def test_a_slip_is_in_a_minimal_conflict_and_is_repaired(run, genre, place, clue, name):
    put(record := example_of(genre), place, clue)
    conflict = (found := audit(from_dict(record))).to_dict()["conflict"]
    assert status_with(record, conflict) == "none"
    assert all(status_with(record, [c for c in conflict if c != clue]) != "none" for clue in conflict)
    assert_repaired(record, found)
    assert name in run("audit", json.dumps(record)).stdout


def dots(size, *centres):
    return {"genre": "galaxies", "size": size, "centres": list(centres)}


def grid(genre, rows, **more):
    return from_dict({"genre": genre, "clues": r.typed(rows), **more}).to_dict()


LAYOUTS = [
    (dots([3, 3], [0, 0], [0, 2], [1, 1], [2, 1]), "dot"),
    (dots([3, 3], [0, 1], [1, 0], [1, 2], [2, 1]), "dot"),
    (dots([4, 4]), "put a dot at the bottom right corner of r2c2"),
    (grid("dominosa", "0 0 1 / 0 1 1"), "solutions disagree on"),
    (grid("dominosa", "0 0 0 / 0 1 1"), "change the 0"),
    (grid("dominosa", "0 1 0 1 / 1 0 1 0 / 2 2 2 2"), "No solution"),
    (grid("numberlink", "1 . . / . . . / . . 1"), "solutions disagree on 12 links"),
    (grid("numberlink", "1 . 2 . / . . . 3 / 2 . 1 3"), "4 clues cannot all hold: the 1 at r1c1, the 2 at"),
    (grid("numberlink", "1 . 2 / . . 3 / 4 . 1", full=True), "has no partner"),
    (grid("numberlink", ". . . / . . ."), "put 2 at r2c3"),
    (grid("tents", "t . t / . . . / t . t / t t .", sides={}), "the tree at r4c1"),
    (grid("tents", "t . / . t", sides={"top": [1, 1], "left": [1, 1]}), "No solution"),
    (grid("tents", ". t . / . . . / . t .", sides={"top": [1, 0, 1], "left": [1, 0, 1]}), "put a tree"),
    (grid("nurikabe", ". . . / . . . / . . ."), "put 2 at"),
    (grid("hashi", ". . . / . . . / . . ."), "put 1 at r1c3"),
    (grid("yajilin", ". . . / . . . / . . . / . . ."), " links and "),
    ({"genre": "norinori", "regions": [[0] * 4 for _ in range(4)]}, "new region"),
    (
        {"genre": "lits", "regions": [[0, 0, 1, 1], [0, 1, 1, 1], [2, 2, 2, 1], [2, 2, 2, 1]]},
        "One region cannot hold",
    ),
]


@pytest.mark.parametrize(("record", "words"), LAYOUTS)
def test_a_layout_is_edited(run, record, words):
    assert_repaired(record, audit(from_dict(record)))
    assert words in run("audit", json.dumps(record)).stdout


def test_cells_that_no_dot_reaches_are_listed_and_no_dot_is_blamed(run):
    found = audit(from_dict(record := dots([1, 5], [0, 0.5], [0, 4])))
    assert (found.unfitted, found.conflict) == (((0, 2), (0, 3)), ())
    assert "No galaxy can cover r1c3 and r1c4." in run("audit", json.dumps(record)).stdout


def test_dots_clash_while_the_others_may_have_any_shape(run):
    # Only the first can reach r1c1, and only the second r1c5, so both need r1c3.
    found = audit(from_dict(record := dots([1, 5], [0, 1], [0, 3])))
    assert [cite.place for cite in found.conflict] == [(0, 1), (0, 3)]
    assert (
        "2 dots cannot all hold: the dot in r1c2 and the dot in r1c4."
        in run("audit", json.dumps(record)).stdout
    )


def test_gaps_among_cages_that_tile_the_board_get_cages(run):
    record = {"genre": "kenken", "size": [4, 4], "cages": []}
    assert solve(audit(from_dict(record)).repaired).status == "unique"
    assert "put a cage of" in run("audit", json.dumps(record)).stdout


@pytest.mark.parametrize("rows", ["fillomino 1 . . / . . . / . . 3", "numberlink 1 . . / 2 . 2 / . . 1"])
def test_a_search_in_stages_that_is_cut_short_claims_only_what_it_proved(rows):
    whole = audit(puzzle := from_dict(grid(*rows.split(" ", 1))))
    for checks in (0, 5, 20, 60, 200):
        found = audit(puzzle, Fuse(checks))
        assert found.status in ("timeout", whole.status)
        assert set(found.ambiguous) <= set(whole.ambiguous)
        assert "ambiguous" in found.unknown or found.ambiguous == whole.ambiguous
        assert not found.repair or solve(found.repaired).status == "unique"


def test_one_mistyped_clue_is_corrected_sooner_than_made_up_for():
    clues = "1 1 . 2 . . / . . . . . . / . . . . . . / . . . 1 1 . / . . . . . . / . . . . 0 ."
    rooms = "a b b c c c / a b b c c c / a b b c c c / a d d e f g / a h h e f g / a h h e i j"
    found = audit(from_dict(grid("heyawake", clues, regions=r.typed(rooms))))
    assert (found.status, repair_in_words(found)) == ("multiple", ["change the 1 at r1c1 to 0"])


def test_a_layout_is_tried_with_the_rules_that_compile_last():
    # Two straight tetrominoes may not touch, so only the rule that they are connected rules this out.
    draft = Variations(
        from_dict({"genre": "lits", "size": [1, 10], "regions": [[0] * 5 + [1] * 5]}), Deadline()
    )
    assert draft.solution_without(draft.editors["regions"], [], 1000) is None


def test_of_two_numbers_in_a_room_one_goes():
    record = genre_named("heyawake").example.to_dict()
    record["clues"][1][0] = 2
    assert repair_in_words(audit(from_dict(record))) == ["remove the 2 at r2c1"]


def test_regions_are_named_by_cells_that_stay_or_that_start_them():
    puzzle = from_dict({"genre": "norinori", "regions": [[0, 0, 1, 1], [0, 0, 1, 1]]})
    edit = {((0, 1),): 1, ((0, 2),): 5, ((0, 3),): 5, ((1, 0),): 6}
    assert editors_of(puzzle)["regions"].all_told(edit) == [
        "move r1c2 into the region of r2c3",
        "start a new region with r1c3",
        "move r1c4 into the new region of r1c3",
        "start a new region with r2c1",
    ]


def test_a_number_that_every_cell_needs_is_not_said_to_go():
    assert "could change to a number that its row" in spare_in_words(audit(genre_named("hitori").example))
