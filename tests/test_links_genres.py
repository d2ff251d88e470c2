"""Links and IDs of the genres that declare them in a few lines, and of a user's own."""

import random
import subprocess
import sys
import warnings

import pytest

from cluegrid import PuzzleError, PuzzleWarning, dumps, from_dict, parse
from cluegrid.formats.penpa_packing import pack, unpack
from cluegrid.genres import BUILT_IN, genre_named
from cluegrid.rules import typed

pytestmark = pytest.mark.filterwarnings("error")

LINKED = ["akari", "hashi", "kakuro", "masyu", "nonogram", "nurikabe", "starbattle", "sudoku"]
PLAYED = ["akari", "hashi", "masyu", "nonogram", "sudoku"]
WRITTEN = [(name, "puzzlink") for name in LINKED] + [(name, "tatham-link") for name in PLAYED]


def puzzle(genre, clues=None, **record):
    return from_dict({"clues": clues and typed(clues), **record}, genre)


def nonogram(top, left):
    return puzzle("nonogram", sides={"top": top, "left": left})


def killer(*cages, **record):
    cages = [{"cells": cells, "total": total} for total, cells in cages]
    return puzzle("sudoku", size=[4, 4], cages=cages, **record)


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
    example = genre_named(name).example
    link = dumps(example, format)
    for text in (link, f"[try this]({link})", link.partition("://")[2], f"{link}&fbclid=1"):
        assert parse(text) == parse(text, "shikaku") == example, text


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
        *((f"{name}/99999/99999/1", None, "past the limit") for name in LINKED),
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


def test_a_penpa_link_that_is_titled_as_another_genre_is_not_guessed():
    text = unpack(dumps(puzzle("shikaku", "6 . . / . . .", title="Nurikabe 3"), "penpa").split("&p=")[1])
    link = "m=solve&p=" + pack(text.replace("Shikaku", "").replace('"shikaku"', ""))
    with pytest.raises(PuzzleError, match="titled as another genre, nurikabe"):
        parse(link)
    assert parse(link, "shikaku").genre == "shikaku"


@pytest.mark.parametrize("name", PLAYED)
def test_a_saved_game_gives_its_puzzle(name):
    example = genre_named(name).example
    save = dumps(example, "tatham-save")
    assert parse(save) == example
    played = save.replace("ES :1:1", "ES :1:2").replace("S:1:1", "S:1:2") + "\nMOVE    :1:S"
    with pytest.warns(PuzzleWarning, match="without the saved game's 1 move"):
        assert parse(played) == example


@pytest.mark.parametrize(("name", "format"), WRITTEN)
def test_damage_gives_a_puzzle_or_a_message(name, format):
    chance = random.Random(name)
    example = killer(*PAIRS, regions=JIGSAW) if format != "puzzlink" and name == "sudoku" else None
    link, refused = dumps(example or genre_named(name).example, format), 0
    for _ in range(150):
        at = chance.randrange(link.index("?" if format == "puzzlink" else "#") + 1, len(link))
        text = link[:at] + chance.choice(["", *"019azAZ_,./-+jkx:"]) + link[at + chance.choice([0, 1, 99]) :]
        with warnings.catch_warnings(action="ignore"):
            try:
                assert parse(text).genre in BUILT_IN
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
