"""Links, game IDs and saved games, as people paste and save them."""

import json
import tracemalloc
from urllib.parse import quote

import pytest

from cluegrid import FillAPix, PuzzleError, PuzzleWarning, Shikaku, Slitherlink, dumps, parse, solve
from cluegrid.core.board import SquareBoard
from cluegrid.core.tiling_data import TILINGS
from cluegrid.core.tilings import face_count
from cluegrid.formats.penpa_packing import pack, unpack

pytestmark = pytest.mark.filterwarnings("error::cluegrid.PuzzleWarning")

LOOP = Slitherlink([[3, 3, None], [None, 1, None], [0, None, 0]])
BOXES = Shikaku([[300, None, "?"], [None, 5000, 17]])
PIXELS = FillAPix([[1, None, 0], [None, 1, None], [0, None, 0]])
LINK = dumps(LOOP, "puzzlink")
WRITTEN = [(LOOP, to) for to in ("puzzlink", "tatham", "tatham-link", "penpa")] + [(BOXES, "puzzlink")]
PASTES = ['"{}"', "<{}>", "({}).", "[{}]", "[a puzzle]({})", "`{}`", "“{}”", "- {}", "**{}**", " {} \r\n"]
PASTES += ["{},", "{}.", "{}  # easy", "# mine\n{}", "```\n{}\n```", "\n\n{}\n\n"]


def penpa(change, puzzle=LOOP):
    start, data = dumps(puzzle, "penpa").split("&p=")
    return f"{start}&p={pack(change(unpack(data)))}"


def tagged(tags):
    return penpa(lambda text: text.replace('["slitherlink"]', tags))


@pytest.mark.parametrize(("puzzle", "format"), WRITTEN)
def test_links_as_they_are_pasted(puzzle, format):
    link = dumps(puzzle, format)
    texts = [paste.format(link) for paste in PASTES] + [quote(link, safe=""), quote(link, safe=":/?#")]
    if "://" in link:
        texts += [link.partition("://")[2], link.replace(".html", ""), f"{link}&fbclid=a1", f"{link}?ref=x"]
        texts += [link.replace("&", "&amp;"), quote(quote(link, safe=""), safe="")]
    for text in texts:
        assert parse(text) == puzzle, text


def test_the_part_after_the_question_mark():
    query = LINK.partition("?")[2]
    for text in (query, f"pzv.jp/p.html?type=player&{query}", "puzz.link/p?" + quote(query, safe="")):
        assert parse(text) == LOOP
    assert parse(f"https://example.org/penpa-edit/#m=solve&p={LINK}") == LOOP
    assert parse("www.kanpen.net/shikaku.html?problem=1/2/2_._/") == Shikaku([[2, None]])
    with pytest.warns(PuzzleWarning, match="cut short"):
        assert parse("shikaku/100/100/%001").clues[0][0] == 8193


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://puzz.link/p?kurotto/3/3/2n", "another genre, 'kurotto'"),
        ("pzprv3\nkurotto\n2\n2", "another genre, 'kurotto'"),
        ("https://puzz.link/p?slither", "stops before its size"),
        ("slither/3/3/1f2", "'f2', at character 2"),
        ("https://example.org/puzzles/js/net.html#3x3:123456789", "another of Tatham's games, 'net'"),
        ("3x3w:123456789", "another of Tatham's games"),
        ("7x7t0#1234", "random seed"),
        ("https://example.org/puzzles/js/loopy.html#7x7t0%231234", "random seed"),
        ("https://example.org/puzzles/js/loopy.html", "holds no puzzle"),
        ("6x6t16:1,2,P_9z", 'aperiodic tiling hats.*"vertices"'),
        ("3x3t0:1b", "describes 3 cells, but the board has 9"),
        ("3x3t0:7h", "r1c1: the clue 7"),
        ("3x3:1c1c0", "fillapix or slitherlink: say which with --genre"),
        ("https://tinyurl.com/abc", "never fetched"),
        (f"{LINK} {LINK}", "one link a line"),
        (f"{LINK}\n{LINK}", "more than one puzzle"),
        ("pzprv3/shikaku/2/2/2 ./2", "line 6: a row of clues needs 2 values"),
        ("pzprv3/shikaku/1/2/2 ./7", "'7' is not a mark"),
        ("\n".join([dumps(LOOP, "pzprv3")] * 2), "second pzprv3"),
        (dumps(LOOP, "tatham-save")[:-1], "line 8: .*cut short"),
        (dumps(LOOP, "penpa")[:-30], "cut short"),
        (penpa(lambda text: text.replace("square,", "hex,")), "only Penpa. boards of squares"),
        (penpa(lambda text: text.replace(",1,1]", ",1]")), "cells added or removed"),
        (penpa(lambda text: text.replace('["3",1', '["A",1')), "r1c1: 'A' is not a clue"),
        (penpa(lambda text: text.replace("Slitherlink", "").replace('"slitherlink"', "")), "--genre"),
        (tagged('["masyu"]'), "another genre, 'masyu'"),
    ],
    ids=lambda value: value[:40],
)
def test_refusals_say_what_the_text_is(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (LINK.replace("slither/", "slither/v:/"), "variant"),
        ("v:\n" + dumps(LOOP, "pzprv3"), "variant"),
        (tagged('["slitherlink","knapp daneben"]'), "variant"),
        (penpa(lambda text: text.replace('"symbol":{}', '"symbol":{"16":[1]}')), "ignored: symbol"),
        (dumps(LOOP, "penpa") + "&a=" + pack("[[],[],[],[],[],[]]"), "not a solution"),
        (LINK + "123", "after its last cell"),
    ],
    ids=range(6),
)
def test_warnings_on_reading(text, doubt):
    with pytest.warns(PuzzleWarning, match=doubt):
        puzzle = parse(text)
    assert (puzzle, puzzle.solution) == (LOOP, None)


def test_the_genre_of_an_id():
    assert parse("2x2:2_2b").genre == "shikaku"
    assert parse("3x3:1c1c0", "mosaic").genre == "fillapix"
    assert parse("3x3t0:1c1c0", "mosaic").genre == "slitherlink"
    assert type(parse("3x3t0:1c1c0").board) is SquareBoard
    with pytest.warns(PuzzleWarning, match="read as Fill-a-Pix"):
        assert parse("3x3:d8c3").genre == "fillapix"


@pytest.mark.parametrize(
    "text",
    [
        "slither/99999/99999/",
        "kanpen.net/shikaku.html?problem=99999/99999/",
        "pzprv3/slither/99999/99999/",
        "99999x99999:z",
        "99999x99999t7:z",
        penpa(lambda text: text.replace("square,3,3", "square,99999,99999")),
        penpa(lambda text: text + " " * 40_000_000),
    ],
    ids=range(7),
)
def test_small_texts_cannot_claim_much_memory(text):
    tracemalloc.start()
    with pytest.raises(PuzzleError, match="past the limit"):
        parse(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8_000_000


@pytest.mark.parametrize(
    ("puzzle", "format", "lost"),
    [
        (LOOP.replace(full=True), "tatham", '"full"'),
        (LOOP.replace(full=True), "penpa", '"full"'),
        (LOOP.replace(marks=[LOOP.slots.mark(0, 1)]), "puzzlink", '"marks"'),
        (BOXES, "tatham", r"\? clues"),
        (Shikaku([[2, None]], [{"edge": [[0, 1], [1, 1]], "value": 0}]), "tatham-save", "1 mark"),
        (BOXES.replace(marks=[BOXES.slots.mark(0, 0)]), "pzprv3", "1 mark"),
    ],
)
def test_losses_are_named(puzzle, format, lost):
    with pytest.warns(PuzzleWarning, match=lost):
        dumps(puzzle, format)


@pytest.mark.parametrize(
    ("puzzle", "format", "cause"),
    [
        (PIXELS, "puzz.link", "has no Fill-a-Pix"),
        (parse("[[1, -2]]", "gridflip"), "penpa+", "has no Gridflip"),
        (Slitherlink([[3, 3]]), "tatham_id", "smaller than 3x3"),
        (FillAPix([[1, 1]]), "tatham-link", "from 3x3"),
        (Shikaku([[1]]), "tatham-save", "one cell"),
        (Shikaku([[2_000_000]]), "pzv", "too large"),
        (parse("3x3t2:i"), "pzprv3", "only boards of squares"),
        (
            Slitherlink([7], vertices=[[x, x * x] for x in range(7)], faces=[[*range(7)]]),
            "tatham",
            "periodic",
        ),
    ],
)
def test_what_the_owner_could_not_open_is_refused(puzzle, format, cause):
    with pytest.raises(PuzzleError, match=cause):
        dumps(puzzle, format)


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_tiling_is_recognised_from_its_faces(tiling):
    named = Slitherlink([None] * face_count(tiling, 5, 8), tiling=tiling, size=(5, 8))
    last = named.board.point_count - 1
    drawn = Slitherlink(
        named.clues,
        vertices=[(x / 7 + 3, y / 7) for x, y in reversed(named.board.coordinates)],
        faces=[[last - point for point in face] for face in named.board.cell_points],
    )
    assert dumps(drawn, "tatham") == dumps(named, "tatham")
    assert tiling == "square" or parse(dumps(named, "tatham")) == named


@pytest.mark.parametrize("puzzle", [LOOP, PIXELS, Shikaku([[2, 2], [None, None]])])
def test_penpa_keeps_title_author_and_solution(puzzle):
    puzzle = puzzle.replace(title="zZ, zN: Shikaku é", author="Oz", solution=solve(puzzle).solution)
    assert puzzle.solution
    assert parse(dumps(puzzle, "penpa")).to_dict() == puzzle.to_dict()


def linked(file):
    """A file inside a link, as puzz.link writes it."""
    return "https://puzz.link/p?" + quote(file, safe="\n'()").replace("\n", "/")


@pytest.mark.parametrize("flag", ["v:", "v%3A", "v:odd"])
def test_a_variant_file_inside_a_link(flag):
    with pytest.warns(PuzzleWarning, match="variant"):
        assert parse(linked(dumps(LOOP, "pzprv3")).replace("?", f"?{flag}/")) == LOOP


@pytest.mark.parametrize("author", ["Oz", "O'z (A&B) #1 [x]", 'a/b "c" é'])
def test_a_file_inside_a_link_keeps_its_author(author):
    info = json.dumps({"metadata": {"author": author, "comment": "1/2"}}, indent=1)
    link = linked(f"{dumps(LOOP, 'pzprv3')}\ninfo:{info}\n")
    for text in (link, f"({link})", f"{link}&fbclid=a1", link.replace("%3A", ":")):
        assert parse(text).to_dict() == LOOP.replace(author=author).to_dict(), text


@pytest.mark.parametrize(
    ("view", "clues", "edge"),
    [
        ("90,1,1", [[3, 1], [None, 2], [0, None]], [[0, 2], [1, 2]]),
        ("180,1,1", [[0, None, 3], [None, 2, 1]], [[2, 2], [2, 3]]),
        ("0,-1,1", [[None, 2, 1], [0, None, 3]], [[0, 2], [0, 3]]),
        ("270,1,-1", [[1, 3], [2, None], [None, 0]], [[0, 0], [1, 0]]),
    ],
)
def test_a_turned_penpa_board_is_read_as_it_is_shown(view, clues, edge):
    stored = Slitherlink([[1, 2, None], [3, None, 0]], [{"edge": [[0, 0], [0, 1]], "value": 1}])
    link = penpa(lambda text: text.replace("38,0,1,1", f"38,{view}"), stored)
    assert parse(link) == Slitherlink(clues, [{"edge": edge, "value": 1}])


@pytest.mark.parametrize("answer", ['[["23"],[],["16"]]', "[[[16,4],[17,2]]]"], ids=["or", "exact colours"])
def test_other_shapes_of_answer_check(answer):
    link = f"{dumps(PIXELS, 'penpa')}&a={pack(answer)}"
    assert parse(link).solution == ((1, 0, 0), (0, 0, 0), (0, 0, 0))


def test_a_penpa_link_sets_up_the_solver():
    """Only a copy of Penpa+ shows that these work: see browser/test_penpa.py."""
    fresh, started = (dumps(LOOP.replace(marks=m), "penpa") for m in (None, [LOOP.slots.mark(0, 1)]))
    assert "#m=solve&p=" in fresh and "#m=edit&l=solvedup&p=" in started
    for link, line in ((fresh, 7), (started, 8)):
        lines = unpack(link.split("&p=")[1]).split("\n")
        assert (lines[line], lines[17]) == ('{"sol_loopedge":true}', '["slitherlink"]')


def test_a_list_of_links_loses_only_its_bad_lines(run, tmp_path):
    file = tmp_path / "links.txt"
    file.write_text(f"rubbish\n{LINK}\n\n# next\n2x2:2_2b\nslither/v:/1/1/4\nlits/2/2/\n")
    result = run("convert", file, "--to", "pzv")
    assert result.exit_code == 2
    assert [line.partition("?")[2] for line in result.stdout.split()] == [
        LINK.partition("?")[2],
        "shikaku/2/2/22h",
        "slither/1/1/e",
    ]
    assert [note.split(": ")[:2] for note in result.stderr.splitlines()] == [
        [kind, f"{file}, line {line}"] for kind, line in (("Error", 1), ("Warning", 6), ("Error", 7))
    ]


def test_a_link_inside_another_format_is_only_text():
    for text in (f'[{{"id":"{LINK}","genre":"shikaku","clues":[[1]]}}]\n', f"# {LINK}\nShikaku\n1\n"):
        assert parse(text) == Shikaku([[1]])


def test_a_warning_about_a_grid_names_its_line(run, tmp_path):
    (file := tmp_path / "grid.csv").write_text("Slitherlink\n0,1,2\n1,1,1\n")
    assert run("convert", file, "--to", "json").stderr.startswith(f"Warning: {file}, line 2: the first row")


def test_a_tall_column_is_refused_before_its_rows_are_read(monkeypatch):
    monkeypatch.setattr("cluegrid.formats.grid.sheet_of", None)
    with pytest.raises(PuzzleError, match="past the limit of 250,000"):
        parse("Shikaku\n" + "1\n" * 900_000)


def test_convert_to_a_file(run, tmp_path):
    file = tmp_path / "out"
    assert run("convert", LINK, "slither/3/3/.gc", "--to", "puzzlink", "-o", file).exit_code == 0
    before = file.read_text()
    assert before.splitlines() == [LINK, "https://puzz.link/p?slither/3/3/.gcj"]
    for arguments in ([LINK, LINK, "--to", "pzprv3"], [LINK, "lits/2/2/", "--to", "json"], ["--to", "pdf"]):
        assert run("convert", *arguments, "-o", file).exit_code == 2
        assert file.read_text() == before


@pytest.mark.parametrize("format", ["penpa", "pzprv3", "tatham-save"])
def test_a_game_as_the_answer(run, tmp_path, format):
    def check(edges, puzzle=LINK):
        game = LOOP.replace(marks=[LOOP.slots.mark(edge, 1) for edge in edges])
        (file := tmp_path / "game").write_text(text := dumps(game, format))
        return run("check", puzzle, text if format == "penpa" else file)

    assert check([0]).stdout.startswith("On track")
    assert check([0, 9]).stdout.startswith("Mistake")
    assert "another board" in check([0], "slither/4/4/").stderr
    assert "clues differ" in check([0], "slither/3/3/").stderr
