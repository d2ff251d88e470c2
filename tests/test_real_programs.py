"""The programs that own the formats open what cluegrid writes."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import cluegrid
from cluegrid.core.tiling_data import TILINGS
from cluegrid.core.tilings import face_count
from cluegrid.rules.base import genre_of

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"

PZPR = """
const pzpr = require("pzpr");
const opened = JSON.parse(require("fs").readFileSync(0, "utf8")).map((text) => {
  const puzzle = new pzpr.Puzzle().open(text);
  return { link: puzzle.getURL(), file: puzzle.getFileData(), solved: puzzle.check(true).complete };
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


def test_pzpr_reads_large_and_unknown_clues(pzpr):
    puzzle = cluegrid.Shikaku([[15, 16, 255, "?"], [256, 4095, None, "?"]])
    assert cluegrid.parse(pzpr(cluegrid.dumps(puzzle, "puzzlink"))[0]["file"]) == puzzle
