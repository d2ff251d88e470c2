"""Links and IDs of the genres that declare them in a few lines, and of a user's own."""

import random
import subprocess
import sys

import pytest
from linked import LINKED, PLAYED, WRITTEN, example, mutations, quietly, rewritten

from cluegrid import PuzzleError, PuzzleWarning, dumps, from_dict, parse
from cluegrid.formats.penpa_packing import pack, unpack
from cluegrid.genres import BUILT_IN, GUESSED, genre_named
from cluegrid.rules import typed
from cluegrid.rules.codecs import Puzzlink, Tatham
from cluegrid.rules.codecs.play import Penpa

pytestmark = pytest.mark.filterwarnings("error")


def puzzle(genre, clues=None, **record):
    return from_dict({"clues": clues and typed(clues), **record}, genre)


def nonogram(top, left):
    return puzzle("nonogram", sides={"top": top, "left": left})


def killer(*cages, **record):
    cages = [{"cells": cells, "total": total} for total, cells in cages]
    return puzzle("sudoku", size=[4, 4], cages=cages, **record)


def kenken(*cages, side=3):
    """The cages, and one more for the other cells."""
    taken = [cell for _, _, cells in cages for cell in cells]
    rest = [[row, col] for row in range(side) for col in range(side) if [row, col] not in taken]
    cages = [{"cells": cells, "total": total, "op": op} for total, op, cells in (*cages, (9, "+", rest))]
    return puzzle("kenken", size=[side, side], cages=cages)


def ships(*fleet, clues=". ."):
    return puzzle("battleships", clues, sides={"top": [1, None], "left": [None]}, fleet=fleet)


def lone(genre, side, clue, **record):
    """A board with one clue, in its last cell."""
    return puzzle(genre, " / ".join([". " * side] * side)[:-2] + clue, **record)


PAIRS = [(5, [[row, col], [row, col + 1]]) for row in range(4) for col in (0, 2)]
JIGSAW = typed("a a a b / c a b b / c c d b / c d d d")
LINK = "https://puzz.link/p?"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (LINK + "akari/3/2/6.gc", puzzle("akari", "1 . # / . 2 .")),
        (LINK + "hashi/3/1/2g./", puzzle("hashi", "2 . ?")),
        (LINK + "kakuro/2/1/l12-/", puzzle("kakuro", r"# 1\ 2\ / # . .")),
        (LINK + "kakuro/3/1/k-Ak3--/", puzzle("kakuro", r"# 3\ # # / # . \20 .")),
        (LINK + "mashu/2/2/bi", puzzle("masyu", "w . / b b")),
        (LINK + "nonogram/3/2/1g211h", nonogram([1, [], 2], [[1, 1], []])),
        (LINK + "nurikabe/2/2/-10h./", puzzle("nurikabe", "16 . / . ?")),
        (LINK + "starbattle/3/1/2/8", puzzle("starbattle", regions=[[0, 0, 1]], stars=2)),
        (LINK + "sudoku/6/6/6zu", puzzle("sudoku", "6" + " ." * 5 + "/ . . . . . ." * 5, box=[2, 3])),
        (LINK + "arukone/2/1/11", puzzle("numberlink", "1 1", full=True)),
        (LINK + "battleship/2/1/1h13//c", ships(3, 2, 2, 1, 1, 1, clues="^ <")),
        (LINK + "battleship/2/1/1hh/3/11g/51v/c1vvo", ships(12, 5, 1)),
        (LINK + "gokigen/2/1/64b", puzzle("slant", "1 . 4 / 1 . .")),
        (LINK + "heyawake/2/2/gg.2", puzzle("heyawake", "? . / 2 .", regions=[[0, 1], [1, 1]])),
        (LINK + "hitori/4/1/z-10.1", puzzle("hitori", "35 36 . 1")),
        (LINK + "skyscrapers/2/2/2m", puzzle("skyscrapers", size=[2, 2], sides={"top": [2, None]})),
        (LINK + "skyscrapers/2/2/ni1", puzzle("skyscrapers", ". . / . 1", sides={})),
        (LINK + "tapa/6/1/.9a2c8cs0", puzzle("tapa", "? 1,1,1,1 ?,2 2,3,? ?,?,?,? 0")),
        (LINK + "tentaisho/2/2/g4e", puzzle("galaxies", size=[2, 2], centres=[[0, 0.5], [0.5, 0.5]])),
        (LINK + "tents/5/5/pzn0", lone("tents", 5, "t", sides={})),
        (LINK + "yajilin/5/1/0.1.710-3100a", puzzle("yajilin", "# ?^ 16v 256< .")),
        ("6x6:ZKa", lone("binairo", 6, "1", distinct=False)),
        ("6x6u:zka", lone("binairo", 6, "0")),
        ("6x6:zj_" + ",0" * 12, lone("tents", 6, "t", sides={"top": [0] * 6, "left": [0] * 6})),
        ("4x4:zx", puzzle("galaxies", size=[4, 4], centres=[[3, 3]])),
        ("3:_ee,a1a9", kenken((1, None, [[0, 0]]))),
        ("6:yyj,a9", kenken(side=6)),
        ("3:0R,0,0,0,0,0,0,0,2U,", lone("futoshiki", 3, "2", less=[[[0, 1], [0, 0]], [[1, 2], [2, 2]]])),
        ("3:///////////,h2", lone("skyscrapers", 3, "2", sides={})),
        ("3x2:1aBa2a", puzzle("akari", "1 . # / . 2 .")),
        ("3x3m2:1a1f", puzzle("hashi", "1 . 1 / . . . / . . .")),
        ("3x2:1//2/1.1/", nonogram([1, [], 2], [[1, 1], []])),
        ("2x2:1_2n", puzzle("sudoku", "1 2 . ." + "/ . . . ." * 3)),
        ("3x2:zj", puzzle("sudoku", size=[6, 6], box=[3, 2])),
    ],
)
def test_spellings(text, expected):
    assert parse(text, expected.genre) == expected
    assert dumps(expected, "puzzlink" if text.startswith(LINK) else "tatham") == text


@pytest.mark.parametrize(("name", "format"), WRITTEN)
def test_a_link_names_its_genre_however_it_is_pasted(name, format):
    original = genre_named(name).example
    link = quietly(dumps, original, format)
    for text in (link, f"[try this]({link})", link.partition("://")[2], f"{link}&fbclid=1"):
        assert parse(text) == parse(text, "shikaku") == example(name, format), text
    assert parse(link).layers.get("clues") == original.layers.get("clues")
    assert name in GUESSED or parse(link) == original


@pytest.mark.parametrize(("name", "format"), WRITTEN)
def test_what_is_read_is_written_and_read_again(name, format):
    written = rewritten(name, format)
    assert example(name, format) in written.values()
    for text, expected in written.items():
        assert parse(text) == expected, text


@pytest.mark.parametrize(
    ("text", "usual", "genre"),
    [
        ("arukone/e/2/1/11", "numlin/2/1/11", None),
        ("arukone_edit/2/1/11", "arukone/2/1/11", None),
        ("yajirin/b/2/1/+21", "yajilin/2/1/0.21", None),
        ("tentaisho/2/2/g5f", "tentaisho/2/2/g4e", None),
        ("battleship/2/1/1hh/2/13s/11g", "battleship/2/1/1hh/2/11g/31s", None),
        ("fillomino/2/1/.20", "fillomino/2/1/g2", None),
        ("gokigen/c/1/1/.1h", "gokigen/1/1/gb", None),
        ("4x4:zX", "4x4:zx", "galaxies"),
        ("3x1:020", "3x1:a2a", "filling"),
        ("3dem:_ee,m1m9", "3:_ee,a1m9", "keen"),
        ("3:0R,g2U", "3:0R,0,0,0,0,0,0,0,2U,", "unequal"),
    ],
)
def test_other_spellings_of_one_puzzle(text, usual, genre):
    assert parse(text, genre) == parse(usual, genre)


def test_a_regions_number_is_written_from_any_of_its_cells():
    rooms = [puzzle("heyawake", clues, regions=[[0, 0]]) for clues in ("1 .", ". 1", "? 1", "1 1")]
    assert {dumps(room, "puzzlink") for room in rooms} == {LINK + "heyawake/2/1/01"}


def test_an_ids_own_brackets_do_not_end_it():
    dominoes = puzzle("dominosa", " / ".join(f"{number} " * 12 for number in range(11)))
    game_id, link = dumps(dominoes, "tatham"), dumps(dominoes, "tatham-link")
    assert game_id.endswith("99" + "[10]" * 12) and "[" not in link
    for text in (game_id, f"[{game_id}]", f"[try this]({link})", f"{link.partition('#')[0]}#{game_id}"):
        assert parse(text, "dominosa") == dominoes


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("tents/2/2/1", "after 1 of its 4 side clues"),
        ("tents/2/2/1010", "after 0 of its 4 cells"),
        ("heyawake/2/1/g1", "after 1 of its 2 regions"),
        ("gokigen/2/2/1", "after 1 of its 9 corners"),
        ("numlin/2/1/00", "a 0 at r1c1"),
        ("3x3:11_2g", "read as Shikaku, but .* no solution.* --genre"),
        ("tapa/q/1/1/g", "flagged as a variant"),
    ],
)
def test_a_doubtful_link_gets_one_warning(text, doubt):
    with pytest.warns(PuzzleWarning, match=doubt) as caught:
        parse(text)
    assert len(caught) == 1


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_format_that_lacks_the_genre_says_so(name):
    genre = genre_named(name)
    link, game = genre.codec(Puzzlink), genre.codec(Tatham)
    formats = {"puzzlink": link, "pzprv3": link and link.file, "tatham": game, "penpa": genre.codec(Penpa)}
    for format in (format for format, codec in formats.items() if not codec):
        with pytest.raises(PuzzleError, match=f"has no {genre.title}, only"):
            dumps(genre.example, format)
    if link and not link.file:
        with pytest.raises(PuzzleError, match=f"no pzprv3 files of {genre.title}"):
            parse(f"pzprv3/{link.names[0]}/1/1/./")


@pytest.mark.parametrize(
    "sudoku", [killer(*PAIRS), killer(*PAIRS, regions=JIGSAW), puzzle("sudoku", size=[4, 4], regions=JIGSAW)]
)
def test_solo_holds_regions_and_cages(sudoku):
    assert parse(dumps(sudoku, "tatham"), "solo") == sudoku


@pytest.mark.parametrize("gaps", ["zd", "ze"])
def test_both_meanings_of_solos_z(gaps):
    assert parse(f"6j:zj,{gaps}{'_' * 30}", "solo").regions == tuple((row,) * 6 for row in range(6))


@pytest.mark.parametrize("seed", range(10))
def test_regions_of_any_shape_come_back(seed):
    chance, labels = random.Random(seed), {(0, 0): 0, (3, 3): 1, (6, 2): 2, (1, 5): 3}
    while len(labels) < 42:
        (row, col), label = chance.choice(list(labels.items()))
        down, across = chance.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        if 0 <= row + down < 7 and 0 <= col + across < 6:
            labels.setdefault((row + down, col + across), label)
    battle = puzzle("starbattle", regions=[[labels[r, c] for c in range(6)] for r in range(7)], stars=1)
    assert parse(dumps(battle, "puzzlink")) == battle


@pytest.mark.parametrize(
    ("text", "genre", "cause"),
    [
        ("mashu/f/2/2/bi", None, "variant .* visits every cell"),
        ("starbattle/2/2/1/g0", None, "variant .* border inside a region, at r1c2"),
        ("2x2x:p", "sudoku", "variant .* Solo X"),
        ("3x3m4:1a1f", "hashi", "variant .* limit other than two"),
        ("3x3m2L:1a1f", "hashi", "variant .* without loops"),
        ("2x1:1//1,Ab", "nonogram", "variant .* cells given"),
        ("battleship/2/1/1h7g//c", None, "variant .* ship that bends, at r1c1"),
        ("battleship/2/1/1hg.//c", None, "variant .* unknown shape, at r1c2"),
        ("battleship/2/1/1hh//p", None, "variant .* not all straight"),
        ("battleship/2/1/1hh/1/22u", None, "variant .* not all straight"),
        ("battleship/2/1/1hh/1/31k", None, "variant .* not all straight"),
        ("fillomino/t/2/1/2g", None, "variant .* no area above 3"),
        ("fillomino/2/1/1gg", None, "variant .* borders given"),
        ("heyawake/2/2/g01", None, "variant .* border inside a region"),
        ("lits/d/2/2/0011", None, "variant .* old applet"),
        ("numlin/2/1/1./", None, "variant .* number is hidden"),
        ("suguru/2/1/01g8", None, "variant .* cells left out"),
        ("tentaisho/2/1/e8", None, "variant .* cells left out"),
        ("yajilin/ob/2/1/b", None, "variant .* outside the loop"),
        ("yajilin/2/1/a03", None, "variant .* no arrow, at r1c2"),
        ("3a:0R,0L,0,0,0,0,0,0,0,", "futoshiki", "variant .* Adjacent"),
        ("4x4:a!n,1,0,0,0,1,0,0,0", "tents", "variant .* tents given"),
        ("battleship/2/1/1hh", None, "where a fleet should come"),
        ("battleship/2/1/1hh/999999/11g", None, "where a ship should come"),
        ("hitori/2/2/121", None, "cut short"),
        ("3:0U,0,0,0,0,0,0,0,0,", "futoshiki", "between r1c1 and the border"),
        ("3:0,0,", "futoshiki", "describes 2 cells"),
        ("3:z", "futoshiki", "more than the board's 9 cells"),
        ("3x4:l,a9", "kenken", "one number"),
        ("3:" + "z999999" * 9999, "kenken", "borders do not fit"),
        ("3:_ee,a1", "kenken", "cut short"),
        ("3x3:zb", "galaxies", "more than the board's 25 places"),
        ("6x6:zk", "binairo", "describes 35 cells"),
        ("2x2:h", "slant", "describes 8 corners"),
        *(("999999:a", name, "past the limit") for name in PLAYED),
        ("9j#123", "sudoku", "random seed"),
        ("3x3m2:1a1f", None, "--genre"),
        ("3x2:1//2/1.1/", None, "--genre"),
        ("3x3m2:1a1f", "masyu", "not the parameters of Pearl"),
        ("3x3:i", "nurikabe", "not available for Nurikabe"),
        ("3x2:1//2/1.1", "nonogram", "cut short"),
        ("3x2:1//2/1.1//3", "nonogram", "left over"),
        ("5x5:WxW", "masyu", "more than its board"),
        ("4j:p,aa", "sudoku", "borders do not fit"),
        ("2x2k:p", "sudoku", "cut short"),
        (dumps(killer(*PAIRS), "tatham")[:-2] + "b", "sudoku", "r4c3 has 0 totals"),
        ("starbattle/5/5/1/8ott", None, "cut short"),
        ("starbattle/5/5/", None, '"stars"'),
        ("kakuro/2/1/l1", None, "cut short"),
        ("mashu/2/2/bz", None, "'z', at character 2"),
        ("sudoku/5/5/", None, "no boxes"),
        ("sudoku/4/4/5u", None, "too high"),
        ("999999x999999:a", "sudoku", "past the limit"),
        *(
            (f"{genre_named(name).codec(Puzzlink).names[0]}/99999/99999/1", None, "past the limit")
            for name in LINKED
        ),
        ("pzprv3/nurikabe/1/1/1/.", None, "no pzprv3 files of Nurikabe"),
        ("www.kanpen.net/sudoku.html?problem=4/1_._._._", None, "no Kanpen links of Sudoku"),
    ],
)
def test_refusals(text, genre, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text, genre)


@pytest.mark.parametrize(
    ("unfit", "format", "cause"),
    [
        (killer(*PAIRS), "puzzlink", 'cannot hold the puzzle\'s "cages"'),
        (puzzle("sudoku", regions=JIGSAW), "puzzlink", '"regions"'),
        (puzzle("sudoku", size=[6, 6], box=[3, 2]), "puzzlink", "boxes of 3x2"),
        (puzzle("sudoku", size=[36, 36]), "tatham", "to 31x31"),
        (puzzle("sudoku", size=[4, 4], box=[4, 1]), "tatham", "one cell thick"),
        (killer(*PAIRS[1:]), "tatham", "in no cage"),
        (killer((1, [[0, 0]])), "tatham", "the cage at r1c1"),
        (puzzle("starbattle", regions=[[0, 1, 0]], stars=1), "puzzlink", "several pieces"),
        (puzzle("starbattle", regions=[[0, None]], stars=1), "puzzlink", "in no region"),
        (puzzle("kakuro", r"\3 . ."), "puzzlink", "no frame"),
        (puzzle("kakuro", r"# \3 / \1 ."), "puzzlink", "has no run"),
        (nonogram([None, 1], [1]), "puzzlink", "missing clue"),
        (nonogram([None, 1], [1]), "tatham", "missing clue"),
        (nonogram([1, 1], [[1, 1]]), "puzzlink", "2 numbers for a line of 2"),
        (nonogram([1, 1], [3]), "tatham", "too short"),
        (puzzle("hashi", "1 1 . / . . . / . . ."), "tatham", "side by side"),
        (puzzle("hashi", "1 . ? / . . . / . . ."), "tatham", r"the clue '\?'"),
        (puzzle("masyu", "w . / . ."), "tatham", "from 5x5"),
        (ships(36), "puzzlink", "more than 35 cells"),
        (puzzle("heyawake", "1 2", regions=[[0, 0]]), "puzzlink", "different numbers in the region at r1c1"),
        (puzzle("hitori", "1296 1"), "puzzlink", "too large"),
        (puzzle("tapa", "6,1 ."), "puzzlink", "cannot hold the clue"),
        (puzzle("tents", "t .", sides={"left": [256]}), "puzzlink", "too large"),
        (lone("tents", 4, "t", sides={}), "tatham", "missing clue"),
        (puzzle("binairo", " / ".join([". " * 6] * 16)), "tatham", "more lines than can differ"),
        (puzzle("dominosa", "0 0 / 0 1 / 1 1"), "tatham", "3 rows go with 4 columns"),
        (puzzle("dominosa", "0 0 0 / 0 1 1"), "tatham", "more often than another"),
        (lone("fillomino", 4, "5"), "tatham", "a clue above 4"),
        (puzzle("galaxies", size=[3, 3], centres=[[0, 0], [0, 0.5]]), "tatham", "two on one cell"),
        (puzzle("hitori", "1 2 / 2 ."), "tatham", "missing clue"),
        (kenken(side=10), "tatham", "up to 9x9"),
        (kenken((3, None, [[0, 0], [0, 1]])), "tatham", "r1c1, since a cage must show its operation"),
        (kenken((1, "-", [[0, 0], [0, 1], [0, 2]])), "tatham", "cage of two cells"),
        (kenken((None, "+", [[0, 0], [0, 1]])), "tatham", "needs a total"),
        (kenken().replace(clues=typed("1 . . / . . . / . . .")), "tatham", '"clues"'),
        (lone("kurodoko", 3, "?"), "tatham", r"the clue '\?'"),
        (lone("kurodoko", 65, "2"), "tatham", "over 128"),
        (puzzle("skyscrapers", size=[3, 3], sides={"top": [4, 1, 1]}), "tatham", "a clue above 3"),
        (puzzle("nurikabe", "1 ."), "tatham", "no Nurikabe"),
        (puzzle("nurikabe", "1 ."), "pzprv3", "no Nurikabe"),
        (puzzle("nurikabe", "1 ."), "penpa", "no Nurikabe"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(unfit, format, cause):
    with pytest.raises(PuzzleError, match=cause):
        dumps(unfit, format)


def test_a_block_with_a_hidden_number_is_written_bare():
    with pytest.warns(PuzzleWarning, match="written as #"):
        assert parse(dumps(puzzle("akari", "? ."), "puzzlink")) == puzzle("akari", "# .")


@pytest.mark.parametrize(
    ("title", "genre"), [("Nurikabe 3", "nurikabe"), ("Hashiwokakero", "hashi"), ("Tapa 2", "tapa")]
)
def test_a_penpa_link_that_is_titled_as_another_genre_is_not_guessed(title, genre):
    text = unpack(dumps(puzzle("shikaku", "6 . . / . . .", title=title), "penpa").split("&p=")[1])
    link = "m=solve&p=" + pack(text.replace("Shikaku", "").replace('"shikaku"', ""))
    with pytest.raises(PuzzleError, match=f"titled as another genre, {genre}"):
        parse(link)
    assert parse(link, "shikaku").genre == "shikaku"
    link = "m=solve&p=" + pack(unpack(link.split("&p=")[1]).replace(title, "Splits"))
    assert quietly(parse, link).genre == "shikaku"


@pytest.mark.parametrize("name", PLAYED)
def test_a_saved_game_gives_its_puzzle(name):
    original = example(name, "tatham-link")
    save = dumps(original, "tatham-save")
    assert parse(save) == original
    if not genre_named(name).codec(Tatham).moves:
        played = save.replace("ES :1:1", "ES :1:2").replace("S:1:1", "S:1:2") + "\nMOVE    :1:S"
        with pytest.warns(PuzzleWarning, match="without the saved game's 1 move"):
            assert parse(played) == original


@pytest.mark.parametrize(("name", "format"), WRITTEN)
def test_damage_gives_a_puzzle_or_a_message(name, format):
    fullest = killer(*PAIRS, regions=JIGSAW) if format != "puzzlink" and name == "sudoku" else None
    refused = 0
    for text in mutations(dumps(fullest or example(name, format), format), 60):
        try:
            assert quietly(parse, text).genre in BUILT_IN
        except PuzzleError:
            refused += 1
    assert refused


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


def test_only_what_a_text_needs_is_imported():
    def imported(text):
        code = f"import sys, cluegrid; cluegrid.parse({text!r}); print(*sys.modules)"
        return python("-c", code).stdout.split()

    record, link = imported('{"genre": "masyu", "clues": [["w"]]}'), imported("mashu/2/2/bi")
    assert "cluegrid.rules.codecs" in set(link) - set(record)
    for modules in (record, link):
        assert [name for name in modules if name.startswith("cluegrid.genres.")] == ["cluegrid.genres.masyu"]
    assert not [name for name in imported("2x2:2_2b") if name.endswith((".moves", ".game", ".penpa"))]


OWN = """
from cluegrid import rules as r

stone = r.CellClues(r.Symbols({"white": "w", "black": "b"}))
stones = r.Genre("stones", clues=[stone], answer=r.Shading())

@stones.rule("Shade no stone.")
def bare():
    return r.clues_lack(stones.answer)

@stones.codecs
def codecs():
    from cluegrid.rules import codecs as c

    yield c.Puzzlink("goishi2", c.Cells(stone, c.Packed(None, "white", "black")))
    yield c.Tatham("Go Stones", c.Cells(stone, c.Runs("a", c.Signs({"W": "white", "B": "black"}))))
"""


def test_a_users_genre_has_links(tmp_path):
    (file := tmp_path / "stones.py").write_text(OWN)

    def convert(text, format):
        done = python("-m", "cluegrid", "convert", "--rules", file, text, "--to", format)
        return done.stdout.strip() or done.stderr

    web = convert(LINK + "goishi2/2/2/bi", "tatham-link")
    assert web.endswith("/gostones.html#2x2:WaBB")
    assert convert(web, "puzzlink") == LINK + "goishi2/2/2/bi"
    file.write_text(OWN.replace('c.Packed(None, "white", "black")', "c.Hex()"))
    assert "spelt by a code" in convert(web, "puzzlink")
