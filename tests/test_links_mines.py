"""Minesweeper in other programs' formats."""

import random
from contextlib import suppress

import pytest

from cluegrid import PuzzleError, PuzzleWarning, check, dumps, parse
from cluegrid.formats.penpa_packing import pack, unpack
from cluegrid.genres.minesweeper import Minesweeper

pytestmark = pytest.mark.filterwarnings("error::cluegrid.PuzzleWarning")

_ = None
SMALL = Minesweeper([[_, 2, _], ["?", _, 1]], [{"cell": [0, 0], "value": 1}, {"cell": [1, 1], "value": 0}])
# Five columns and three rows, with mines at r1c1, r2c1 and r1c5. The first click is at r3c3.
LAYOUT = "u8c00"
ID = f"5x3:2,2,{LAYOUT}"
OPENED = Minesweeper([[_, 2, 0, 1, _], [_, 2, 0, 1, 1], [_, 1, 0, 0, 0]], total=3)


def save(*moves, at=None):
    """A game saved as Mines saves it, with the first click among the moves."""
    records = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", "Mines")]
    records += [("CPARAMS", "5x3n3"), ("DESC", f"2,2,{LAYOUT}"), ("PRIVDESC", LAYOUT)]
    records += [("NSTATES", str(len(moves) + 1)), ("STATEPOS", str(at or len(moves) + 1))]
    records += [("RESTART" if LAYOUT in move else "MOVE", move) for move in moves]
    return "\n".join(f"{key:8}:{len(value)}:{value}" for key, value in records)


def picture(puzzle):
    cells = zip(puzzle.cell_clues, puzzle.position, strict=True)
    text = "".join(("F" if mark == 1 else ".") if clue is None else str(clue) for clue, mark in cells)
    return " ".join(text[start : start + 5] for start in (0, 5, 10))


def test_puzzlink_and_pzprv3():
    link, file = "https://puzz.link/p?mines/3/2/g2g.g1", "pzprv3\nmines\n2\n3\n. 2 . \n- . 1 \n# . . \n. + . "
    assert (dumps(bare := SMALL.replace(marks=None), "puzzlink"), parse(link)) == (link, bare)
    assert (dumps(SMALL, "pzprv3"), parse(file)) == (file, SMALL)
    assert parse("https://puzz.link/p?" + file.replace("\n", "/").replace(" ", "%20")) == SMALL
    for format in ("puzzlink", "pzprv3"):
        with pytest.warns(PuzzleWarning, match='"total"'):
            dumps(OPENED, format)


def test_an_id_gives_what_its_first_click_opens():
    for text in (ID, ID.replace("u", ""), ID.replace(":", "n3:"), f"example.org/puzzles/js/mines.html#{ID}"):
        assert parse(text) == OPENED
    assert parse(ID).solution == ((1, 0, 0, 0, 1), (1, 0, 0, 0, 0), (0, 0, 0, 0, 0))


@pytest.mark.filterwarnings("ignore:.*was read as")
def test_ids_without_commas_are_not_taken_for_mines():
    assert parse("4x3:c12h").genre == "shikaku"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (save("O2,2"), ".201. .2011 .1000"),
        (save("O2,2", "F0,0", "F0,2", "F0,1", "F0,2"), "F201. F2011 .1000"),
        (save("F4,2", "O2,2"), ".201. .2011 .100F"),
        (save("O2,2", "F0,1", "C1,2"), "F201F F2011 11000"),
        (save("O2,2", "O0,0"), "F201. .2011 .1000"),
        (save("O2,2", "F0,2", "S"), "F201F F2011 11000"),
        (save("O2,2", "F0,0", "O0,2", at=3), "F201. .2011 .1000"),
        (save("O2,2", "O0,2", f"2,2,{LAYOUT}", "F4,0"), ".201F .2011 .1000"),
    ],
    ids=["click", "flags", "flag stops a flood", "win", "loss", "solved", "undone", "restart"],
)
def test_a_saved_game_gives_what_the_player_sees(text, shown):
    assert (picture(parse(text)), parse(text).total) == (shown, 3)


def test_the_flags_of_a_saved_game_are_checked():
    assert check(parse(save("O2,2", "F0,2"))).status == "mistake"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9x9:r10,u,0123abcd", "no mines yet"),
        (ID[:-1], "4 hex digits"),
        ("2x2:1,2,3,0", "another of Tatham's games"),
        (f"5x3:5,0,{LAYOUT}", "off the board"),
        (f"example.org/puzzles/js/mines.html#5x3:{LAYOUT}", "no safe cell is open"),
        (save("O2,2", "F9,9"), "line 9: 'F9,9' is not a move"),
        ("mines/2/1/9g", "starts no clue"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text)


@pytest.mark.parametrize("seed", range(20))
def test_a_masked_id_keeps_its_layout(seed):
    chance = random.Random(seed)
    rows, cols = chance.randint(4, 25), chance.randint(4, 25)
    bits = "0" + "".join(chance.choices("01", [5, 1], k=rows * cols - 3)) + "10" + "0" * (-rows * cols % 4)
    puzzle = parse(f"{cols}x{rows}:0,0,u{int(bits, 2):0{len(bits) // 4}x}")
    assert ",m" in (masked := dumps(puzzle, "tatham"))
    assert parse(masked).to_dict() == puzzle.to_dict()


def test_a_position_is_written_with_a_layout_that_fits():
    flagged = OPENED.replace(marks=[{"cell": [0, 0], "value": 1}])
    assert parse(dumps(flagged, "tatham-save")) == flagged
    apart = Minesweeper([[1, _, _, _, 1], [_] * 5], total=2)
    with pytest.warns(PuzzleWarning, match="one was chosen"):
        assert parse(dumps(apart, "tatham-save")) == apart
    with pytest.warns(PuzzleWarning), pytest.raises(PuzzleError, match="use tatham-save"):
        dumps(apart, "tatham")
    with pytest.raises(PuzzleError, match="has none"):
        dumps(apart.replace(total=9), "tatham-save")


@pytest.mark.parametrize(
    ("puzzle", "doubt"),
    [
        (parse(ID).replace(total=None), "show more than the puzzle does: the total"),
        (parse(ID).replace(clues=[[_] * 5, [_] * 5, [_, _, 0, _, _]]), "10 more open cells"),
        (parse(ID).replace(marks=[{"cell": [2, 0], "value": 0}]), "r3c1 is safe"),
        (parse(ID).replace(clues=[*OPENED.clues[:2], ["?", 1, 0, 0, 0]]), r"\? clues"),
    ],
)
def test_what_mines_would_show_otherwise_is_named(puzzle, doubt):
    with pytest.warns(PuzzleWarning, match=doubt):
        dumps(puzzle, "tatham-save")


@pytest.mark.filterwarnings("ignore::cluegrid.PuzzleWarning")
def test_mangled_games_are_read_or_refused():
    for text in (dumps(OPENED, "tatham"), save("O2,2", "F0,1", "C1,2")):
        for at in range(len(text)):
            for scrap in ("", "9", ",", "²", "r", ";"):
                with suppress(PuzzleError):
                    puzzle = parse(text[:at] + scrap + text[at + 1 :])
                    assert parse(dumps(puzzle)) == puzzle


def changed(puzzle, *pairs):
    start, data = dumps(puzzle, "penpa").split("&p=")
    text = unpack(data)
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return f"{start}&p={pack(text)}"


def test_penpa_keeps_the_total_the_marks_and_the_solution():
    puzzle = parse(ID).replace(marks=SMALL.marks[:1], title="Day 12 mines")
    assert parse(dumps(puzzle, "penpa")).to_dict() == puzzle.to_dict()
    assert parse(changed(OPENED, ("Mines: 3.", "A 2 touches 2 mines."))).total is None
    assert parse(changed(OPENED, ("Mines: 3.", ""), ("Title: ", "Title: Easy (3 mines)"))).total == 3
    assert parse(dumps(OPENED.replace(total=None, title="Day 2 mines"), "penpa")).total is None


def test_shading_in_penpa_stands_for_mines():
    shaded = ('"symbol":{"16":[4,"sun_moon",2],', '"surface":{"16":1,"24":1},"symbol":{')
    assert parse(changed(SMALL, shaded)) == SMALL


def test_an_unnamed_penpa_board_says_that_it_could_be_minesweeper():
    puzzle = Minesweeper([[_, _, _, _], [_, 5, _, _], [_, _, _, 2]])
    link = changed(puzzle, ("Minesweeper", ""), ('"minesweeper"', ""))
    assert parse(link, "mines") == puzzle
    with pytest.warns(PuzzleWarning, match="could be fillapix or minesweeper"):
        assert parse(link).genre == "fillapix"
