"""The programs that own the formats open what cluegrid writes."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from linked import LINKED, PLAYED, rewritten

import cluegrid
from cluegrid.core.tiling_data import TILINGS
from cluegrid.core.tilings import face_count
from cluegrid.genres import GUESSED, genre_named
from cluegrid.rules.base import genre_of
from cluegrid.rules.codecs import Tatham

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"

PZPR = """
const pzpr = require("pzpr");
const opened = JSON.parse(require("fs").readFileSync(0, "utf8")).map((text) => {
  if (!pzpr.parser(text).pid) return null;
  const puzzle = new pzpr.Puzzle().open(text);
  const link = puzzle.getURL(), file = puzzle.getFileData();
  const sound = new pzpr.Puzzle().open(link).getFileData() === file;
  return { link, file, sound, solved: puzzle.check(true).complete };
});
console.log(JSON.stringify(opened));
"""


def output_of(*command, text=""):
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=30, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def tatham(need):
    path = f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games"
    return lambda game: need(shutil.which(f"sgt-{game}", path=path), "Debian's sgt-puzzles")


@pytest.fixture(scope="module")
def pzpr(need):
    probe = ["node", "-e", 'require("pzpr")']
    found = shutil.which("node") and not subprocess.run(probe, capture_output=True, check=False).returncode
    need(found, "npm's pzpr on NODE_PATH")
    return lambda *texts: json.loads(output_of("node", "-e", PZPR, text=json.dumps(texts)))


def game_of(name):
    return genre_named(name).codec(Tatham).page


def header_of(name):
    return cluegrid.dumps(genre_named(name).example, "tatham").partition(":")[0]


def solved(puzzle):
    position = genre_of(puzzle).answer.position_of(puzzle, cluegrid.solve(puzzle).solution)
    return puzzle.replace(marks=puzzle.slots.marks(position))


def solved_by(program, puzzle, folder):
    """The saved game that the program writes once it has solved our ID."""
    output_of(
        program, "--with-solutions", "--save", folder / "game", text=cluegrid.dumps(puzzle, "tatham") + "\n"
    )
    (save,) = folder.iterdir()
    game = cluegrid.read(save)
    assert game.replace(marks=None) == puzzle
    return game


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("loopy", "Slitherlink\n3 2 3 .\n1 1 . 0\n0 . 0 ."),
        ("rect", (EXAMPLES / "shikaku.txt").read_text()),
        ("rect", "Shikaku\n" + "12 12\n" + ". .\n" * 11),
        # Mosaic's solver hangs on anything past basic logic.
        ("mosaic", "Fill-a-Pix\n4 . . 0\n. . . .\n. . . 0\n0 . 0 ."),
    ],
    ids=range(4),
)
def test_tatham_solves_our_ids(tatham, tmp_path, game, text):
    assert cluegrid.check(solved_by(tatham(game), cluegrid.parse(text), tmp_path)).status == "solved"


@pytest.mark.parametrize(("size", "total"), [("9x9", 10), ("7x5", 6), ("30x16", 99)])
def test_mines_and_cluegrid_agree_on_masked_ids(tatham, tmp_path, size, total):
    program = tatham("mines")
    theirs = output_of(program, "--generate", "1", f"{size}n{total}#1").strip()
    puzzle = cluegrid.parse(theirs)
    col, row, layout = theirs.partition(":")[2].split(",")
    # Wrongly unmasked, about half of the cells would be mines.
    assert (puzzle.total, puzzle.clues[int(row)][int(col)]) == (total, 0)
    ours = cluegrid.dumps(puzzle, "tatham")
    assert ours.endswith(f",{layout}")
    output_of(program, "--save", tmp_path / "game", text=ours + "\n")
    assert cluegrid.read(*tmp_path.iterdir()) == puzzle


@pytest.mark.parametrize("tiling", TILINGS)
def test_loopy_agrees_on_every_tiling(tatham, tmp_path, tiling):
    blank = cluegrid.Slitherlink([None] * face_count(tiling, 3, 4), tiling=tiling, size=(3, 4))
    # A loop round one face, with every clue given.
    loop = set(blank.board.cell_edges[blank.board.cell_count // 2])
    puzzle = blank.replace(clues=[len(loop.intersection(sides)) for sides in blank.board.cell_edges])
    if tiling == "square":
        puzzle = cluegrid.Slitherlink([puzzle.clues[start : start + 4] for start in (0, 4, 8)])
    assert cluegrid.check(solved_by(tatham("loopy"), puzzle, tmp_path)).status == "solved"


@pytest.mark.filterwarnings("ignore::cluegrid.PuzzleWarning")
@pytest.mark.parametrize("genre", ["slitherlink", "shikaku"])
def test_pzpr_reads_our_links_and_accepts_our_solutions(pzpr, genre):
    puzzle = cluegrid.read(EXAMPLES / f"{genre}.txt")
    answer = solved(puzzle)
    spoilt = answer.replace(marks=answer.marks[: len(answer.marks) // 2])
    link, right, wrong = pzpr(
        cluegrid.dumps(puzzle, "puzzlink"), cluegrid.dumps(answer, "pzprv3"), cluegrid.dumps(spoilt, "pzprv3")
    )
    assert cluegrid.parse(link["file"]) == cluegrid.parse(right["link"]) == puzzle
    assert (link["solved"], right["solved"], wrong["solved"]) == (False, True, False)
    assert cluegrid.check(cluegrid.parse(right["file"])).status == "solved"


def test_pzpr_keeps_colours(pzpr):
    played = cluegrid.Slitherlink([[3, 3, 1]], marks=[{"cell": [0, col], "value": col % 2} for col in (0, 1)])
    (opened,) = pzpr(cluegrid.dumps(played, "pzprv3"))
    assert opened["file"].splitlines()[5].split() == ["2", "1", "0"]
    assert cluegrid.parse(opened["file"]) == played


def test_pzpr_reads_large_and_unknown_clues(pzpr):
    puzzle = cluegrid.Shikaku([[15, 16, 255, "?"], [256, 4095, None, "?"]])
    assert cluegrid.parse(pzpr(cluegrid.dumps(puzzle, "puzzlink"))[0]["file"]) == puzzle


@pytest.mark.parametrize("name", LINKED)
def test_pzpr_writes_our_links_back(pzpr, name):
    links = rewritten(name, "puzzlink")
    if None in (opened := pzpr(*links)):
        pytest.skip("this release of pzpr is older than the genre")
    assert opened[0]["sound"]
    for (link, puzzle), theirs in zip(links.items(), opened, strict=True):
        # Some of the links that it writes, such as a Hitori's with a 16, it misreads itself.
        assert not theirs["sound"] or cluegrid.parse(theirs["link"]) == puzzle, link


@pytest.mark.parametrize(
    ("name", "signs"),
    [("akari", {"#": "-"}), ("hashi", {}), ("masyu", {"white": "1", "black": "2"}), ("nurikabe", {})],
)
def test_pzpr_sees_our_clues(pzpr, name, signs):
    example = genre_named(name).example
    lines = pzpr(cluegrid.dumps(example, "puzzlink"))[0]["file"].splitlines()[4:]
    expected = [[str((signs | {None: "."}).get(clue, clue)) for clue in row] for row in example.clues]
    assert [line.split() for line in lines[: len(expected)]] == expected


@pytest.mark.parametrize(
    ("game", "parameters"),
    [
        ("bridges", "9x6i30e10m2d1"),
        ("lightup", "9x6b20s2d1"),
        ("pattern", "9x6"),
        ("pearl", "7x6dt"),
        ("dominosa", "10dt"),
        ("keen", "5dnm"),
        ("singles", "11x4de"),
        ("towers", "5dh"),
        ("unruly", "8x6udn"),
        *((game_of(name), header_of(name)) for name in PLAYED if name not in GUESSED),
        *(("solo", each) for each in ("2x2", "3x2db", "2x4", "4x4", "7j", "2x3k", "4jk")),
    ],
)
def test_tathams_new_games_are_read_and_written_back(tatham, tmp_path, game, parameters):
    theirs = output_of(tatham(game), "--generate", "1", f"{parameters}#1").strip()
    puzzle = cluegrid.parse(theirs, game)
    assert cluegrid.solve(puzzle).status == "unique"
    assert cluegrid.dumps(puzzle, "tatham") == theirs
    output_of(tatham(game), "--save", tmp_path / "game", f"{parameters}#1", "--generate", "1")
    assert cluegrid.read(*tmp_path.iterdir()) == puzzle


def stripes(side):
    """A jigsaw whose regions are its rows, which makes the longest gaps between borders."""
    return cluegrid.from_dict({"regions": [[row] * side for row in range(side)]}, "sudoku")


OURS = {
    "pattern with empty lines": cluegrid.from_dict({"sides": {"top": [0, 1, 0], "left": [1, 0]}}, "pattern"),
    "keen with one cage": cluegrid.parse("9:yyyyys,a405", "keen"),
    **{f"solo with {side} stripes": stripes(side) for side in (5, 6, 8, 14, 23)},
}


@pytest.mark.parametrize("name", OURS)
def test_tatham_opens_our_ids(tatham, tmp_path, name):
    game_id = cluegrid.dumps(OURS[name], "tatham")
    output_of(tatham(name.split()[0]), "--save", tmp_path / "game", text=game_id + "\n")
    assert cluegrid.read(*tmp_path.iterdir()) == OURS[name]


@pytest.mark.parametrize("name", PLAYED)
def test_tatham_opens_all_that_we_write(tatham, tmp_path, name):
    puzzles = rewritten(name, "tatham-link").values()
    ids = "".join(cluegrid.dumps(puzzle, "tatham") + "\n" for puzzle in puzzles)
    output_of(tatham(game_of(name)), "--save", tmp_path / "game", text=ids)
    assert set(map(cluegrid.read, tmp_path.iterdir())) == set(puzzles)
