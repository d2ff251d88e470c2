"""A user's genre, from Python, from every command, in workers, installed, and on the page."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path
from textwrap import dedent

import httpx
import pytest
from registry import own_registry
from running import COMMAND, PATIENCE, posix_only, started

from cluegrid import from_dict, parse, register, solve
from cluegrid.cli import main
from cluegrid.genres import BUILT_IN, genre_named
from cluegrid.rules import DeclarationError

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
CANAL = {"genre": "canal", "clues": [[None] * 4, [None, None, None, 4], [None] * 4, [5, None, None, 2]]}
WATER = [[1, 0, 1, 1], [1, 1, 1, 0], [1, 0, 1, 0], [0, 1, 1, 0]]
BLANK = {"genre": "diagonal", "size": [4, 4]}
DIAGONAL_GRIDS, SUDOKU_GRIDS = 48, 288
BOTH = ["--rules", "canal.py", "--rules", "diagonal.py"]

pytestmark = pytest.mark.usefixtures("own_folder")


@pytest.fixture
def own_folder(run, tmp_path, monkeypatch):
    for name in ("canal.py", "diagonal.py"):
        shutil.copy(EXAMPLES / name, tmp_path)
    (tmp_path / "many.jsonl").write_text(f"{json.dumps(CANAL)}\n{json.dumps(BLANK)}\n" * 3)
    monkeypatch.chdir(tmp_path)
    with own_registry():
        yield


def process(*arguments, **options):
    return subprocess.run(arguments, capture_output=True, text=True, timeout=PATIENCE, check=False, **options)


def counts(text):
    return [json.loads(line)["count"] for line in text.splitlines()]


def drop_the_diagonals(file):
    Path(file).write_text(
        Path(file).read_text().replace("yield distinct", "yield from () if side else distinct")
    )


@pytest.mark.parametrize("rules_first", [True, False])
def test_rules_come_before_or_after_the_genre(run, rules_first):
    options = [["--genre", "Canal View"], ["--rules", "canal.py"]][:: -1 if rules_first else 1]
    result = run("solve", "--json", *options[0], *options[1], input=". . . .\n. . . 4\n. . . .\n5 . . 2\n")
    assert json.loads(result.stdout) == {"id": None, "status": "unique", "solution": WATER}


def test_every_command_takes_rules(run):
    for command in main.list_commands(None):
        result = run(command, "--rules", "missing.py")
        assert (result.exit_code, result.stderr.split(":")[:3]) == (
            2,
            ["Error", " missing.py", " cannot read it"],
        )


def test_the_commands_serve_it_or_say_that_they_cannot(run):
    puzzle = json.dumps(CANAL)
    assert run("check", *BOTH, puzzle, json.dumps(WATER)).stdout == "Solved: every rule holds.\n"
    assert json.loads(run("convert", *BOTH, "--to", "json", puzzle).stdout) == CANAL
    assert run("draw", *BOTH, puzzle, "-o", "canal.svg").exit_code == 0
    assert ">5<" in Path("canal.svg").read_text()
    assert "Solved in" in run("explain", *BOTH, puzzle).stdout
    assert json.loads(run("generate", "canal", "--size", 4, "--seed", 1, *BOTH).stdout)["genre"] == "canal"
    assert "Unique" in run("audit", *BOTH, puzzle).stdout


def test_a_variant_leaves_its_parent_alone(run):
    records = "\n".join(map(json.dumps, [BLANK, BLANK | {"genre": "sudoku"}]))
    assert counts(run("count", "--json", *BOTH, input=records).stdout) == [DIAGONAL_GRIDS, SUDOKU_GRIDS]


@pytest.mark.parametrize("name", [name for name in BUILT_IN if name != "gridflip"])
def test_any_rule_sheet_has_variants(name):
    example = genre_named(name).example
    register(genre_named(name).variant("mine"))
    assert solve(from_dict(example.to_dict() | {"genre": "mine"})).to_dict() == solve(example).to_dict()


def test_a_title_names_the_variant_and_not_its_parent():
    register(genre_named("sudoku").variant("mine", "Sudoku X"))
    assert parse("Sudoku X\n" + ". . . .\n" * 4).genre == "mine"


def test_a_file_may_import_the_one_beside_it():
    Path("latin.py").write_text(
        "from diagonal import diagonal\n"
        'latin = diagonal.variant("latin", without=["once-in-box", "once_in_diagonal"])'
    )
    job = [*COMMAND, "count", "--rules", "latin.py", *BOTH, "-j2", "-o", "out.jsonl", "many.jsonl"]
    assert process(*job, json.dumps(BLANK | {"genre": "latin"})).returncode == 0
    assert counts(Path("out.jsonl").read_text()) == [1, DIAGONAL_GRIDS] * 3 + [576]


@pytest.mark.parametrize("named", ["diagonal.py", "importer.py"])
def test_changed_rules_are_another_job(named):
    Path("importer.py").write_text("from diagonal import diagonal\n")
    job = [*COMMAND, "count", "--rules", "canal.py", "--rules", named, "-o", "out.jsonl", "many.jsonl"]
    assert process(*job).returncode == 0
    whole = Path("out.jsonl").read_text()
    Path("out.jsonl").write_text("".join(whole.splitlines(keepends=True)[:3]))
    assert process(*job, "--resume").returncode == 0
    assert Path("out.jsonl").read_text() == whole
    drop_the_diagonals("diagonal.py")
    assert "another job wrote it, with a different --rules" in process(*job, "--resume").stderr


def test_a_cluster_gets_each_job_its_own_rules(run, need):
    need(find_spec("distributed"), "the dask extra")
    from distributed import LocalCluster

    local = {
        "host": "127.0.0.1",
        "protocol": "tcp",
        "dashboard_address": None,
        "worker_dashboard_address": None,
    }
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **local) as cluster:
        job = [*COMMAND, "count", "--json", "--scheduler", cluster.scheduler_address, "many.jsonl"]
        assert counts(process(*job, *BOTH).stdout) == [1, DIAGONAL_GRIDS] * 3
        drop_the_diagonals("diagonal.py")
        assert counts(process(*job, *BOTH).stdout) == [1, SUDOKU_GRIDS] * 3
        assert process(*job).stderr.count("unknown genre") == 6


BATCH = """
if __name__ == "__main__":
    import multiprocessing, pickle, cluegrid
    multiprocessing.set_start_method({method!r})
    puzzle = canal.example
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    try:
        results = list(cluegrid.batch(cluegrid.solve, [puzzle] * 3, jobs=2))
        print(results == [cluegrid.solve(puzzle)] * 3, results[0].status)
    except cluegrid.PuzzleError as error:
        print(error)
"""


@pytest.mark.parametrize("method", [pytest.param("fork", marks=posix_only("fork")), "spawn"])
@pytest.mark.parametrize("home", ["module", "script", "notebook"])
def test_a_batch_in_python(home, method):
    text = "from canal import canal" if home == "module" else Path("canal.py").read_text()
    Path("script.py").write_text(text := text + BATCH.format(method=method))
    done = process(sys.executable, *(["script.py"] if home == "script" else ["-c", text]))
    lost = (home, method) == ("notebook", "spawn")
    assert done.stderr == ""
    assert done.stdout.startswith("another process cannot find the genre canal" if lost else "True unique")


def test_a_pickle_keeps_its_rules_when_a_notebook_declares_the_genre_again():
    script = """
        import pickle, cluegrid
        from cluegrid.genres.sudoku import sudoku
        puzzles = [sudoku.variant("mine", without=w).puzzle(size=(4, 4)) for w in ([], "once-in-box")]
        print(*(cluegrid.count(puzzle).count for puzzle in pickle.loads(pickle.dumps(puzzles))))
    """
    assert process(sys.executable, "-c", dedent(script)).stdout == f"{SUDOKU_GRIDS} 576\n"


def test_an_installed_distribution(need):
    need(find_spec("pip"), "pip, to install a genre")
    info = "mine-1.dist-info"
    with zipfile.ZipFile("mine-1-py3-none-any.whl", "w") as wheel:
        wheel.write("canal.py", "mine/canal.py")
        wheel.write("diagonal.py", "mine/diagonal.py")
        wheel.writestr("mine/faulty.py", "\nundefined\n")
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        entries = "canal = mine.canal:canal\ndiagonal = mine.diagonal\nfaulty = mine.faulty:genre\n"
        wheel.writestr(f"{info}/entry_points.txt", f"[cluegrid.genres]\n{entries}")
        wheel.writestr(f"{info}/RECORD", "")
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--disable-pip-version-check"]
    assert process(*pip, "--target", "site", wheel.filename).returncode == 0
    path = os.pathsep.join(filter(None, [str(Path("site").resolve()), os.environ.get("PYTHONPATH")]))

    def cluegrid(*arguments):
        return process(*COMMAND, *arguments, env=os.environ | {"PYTHONPATH": path})

    assert counts(cluegrid("count", "--json", "-j2", "many.jsonl").stdout) == [1, DIAGONAL_GRIDS] * 3
    Path("titled.txt").write_text("Diagonal Sudoku\n" + ". . . .\n" * 4)
    assert counts(cluegrid("count", "--json", "titled.txt").stdout) == [DIAGONAL_GRIDS]
    listed = cluegrid("genres")
    assert [line.split()[0] for line in listed.stdout.splitlines()] == [*BUILT_IN, "canal", "diagonal"]
    assert listed.stderr.startswith("Warning: the installed genre faulty cannot be used")
    assert "faulty.py, line 2: NameError" in cluegrid("solve", "--genre", "faulty", "[1]").stderr
    drop_the_diagonals("diagonal.py")
    assert counts(cluegrid("count", "--json", "--rules", "diagonal.py", "many.jsonl").stdout) == [1, 288] * 3


def test_the_page():
    with started("serve", "--port", 0, "--no-browser", *BOTH) as server:
        url = server.stdout.readline().split()[2]
        with httpx.Client(base_url=url, trust_env=False) as client:
            assert "canal" in [genre["name"] for genre in client.get("api/genres").json()["genres"]]
            assert client.post("api/open", json={"puzzle": CANAL}).json()["view"]["gesture"] == "paint"
            marks = [{"cell": [r, c], "value": WATER[r][c]} for r in range(4) for c in range(4)]
            assert (
                client.post("api/check", json={"puzzle": CANAL | {"marks": marks}}).json()["status"]
                == "solved"
            )


HEAD = """\
from cluegrid.rules import *
number = CellClues(Numbers(0, 4))
mark = {answer}
mine = Genre("mine", clues=[number], answer=mark)
"""
RULE = '@mine.rule("It holds.")\n'
EACH = '@mine.rule("It holds.", each=cells)\n'
FINE = RULE + "def fine(): return connected(mark)\n"
MISTAKES = [
    # The answer, the file's lines from 5 on, the line to blame, and the cause.
    ("Shading()", RULE + "def r(cell, value): return mark[cell]", 5, "must take the puzzle or nothing"),
    ("Shading()", EACH + "def r(): return connected(mark)", 5, "must take (place)"),
    ("Shading()", EACH + "def r(puzzle): return connected(mark)", 5, "must take (place)"),
    ("Shading()", EACH + "def r(c): return mark[c] and mark[c.step(UP)]", 6, "write &, |, ~"),
    ("Shading()", EACH + "def r(c): return all(mark[c.neighbours])", 6, "write &, |, ~"),
    ("Shading()", EACH + "def r(c): return mark[c.neighbours] and mark[c]", 6, "write &, |, ~"),
    ("Shading()", EACH + "def r(c): return any_of([mark[c] == mark[c.step(UP)]])", 6, "write same(a, b)"),
    ("Shading()", RULE + "def r(): return connected(mark) and apart(mark)", 6, "yield each"),
    ("Shading()", RULE + "def r(): return connected(mark) | apart(mark)", 6, "unsupported operand"),
    ("Shading()", RULE + "def r():\n connected(mark)", 7, "made but not used"),
    ("Shading()", EACH + "def r(c):\n yield mark[c]\n ~mark[c.step(UP)]", 8, "made but not used"),
    ("Shading()", RULE + "def r():\n said = connected(mark)", 5, "it gives nothing"),
    ("Shading()", "def h(c): said = mark[c]\n" + EACH + "def r(c): return [h(c)]", 6, "not None"),
    ("Shading()", EACH + "def r(c): return c.row == 0", 5, "not True"),
    ("Shading()", RULE + "def r(): return connected", 5, "not function"),
    ("Shading()", RULE + "def r(): return all_of(mark)", 6, "not iterable"),
    ("Shading()", RULE + "def r(): return conected(mark)", 6, "NameError"),
    ("Shading()", EACH + "def r(c): return distinct(mark[c.neighbours])", 6, "distinct takes something like"),
    ("Shading()", RULE + "def r(): return one_loop(mark)", 5, "needs an answer of Lines"),
    ("Shading()", RULE + "def r(): return clues_count(mark)", 5, "for an answer on edges"),
    ("Digits()", RULE + "def r(): return connected(mark)", 6, "connected takes something like"),
    ("Digits()", EACH + "def r(c): return mark[c] == 1", 6, "digit.holds(cell, value)"),
    ("Lines()", RULE + "def r(): return no_square(mark)", 5, "for an answer on cells"),
    ("Lines()", EACH + "def r(c): return mark[c]", 5, "cannot be indexed by a cell"),
    ("Lines()", RULE + "def r(): return [one_loop(mark), one_loop(mark)]", 5, "only one loop"),
    ("Fences()", RULE + "def r(): return clues_count(mark)", 4, "needs a rule that returns one_loop"),
    ("Fences()", RULE + "def r(): return clue_rectangles()", 5, "needs an answer of Rectangles"),
    ("Rectangles()", RULE + "def r(): return []", 4, "needs a rule that returns clue_rectangles"),
    (
        "Shading()",
        "other = Shading()\n" + RULE + "def r(): return apart(other)",
        7,
        '"other" is an answer, but',
    ),
    (
        "Shading()",
        "o = Regions()\ndef h(p): return o.of(p)\n" + RULE + "def r(p): return h(p)",
        6,
        "a layer, but",
    ),
    (
        "Shading()",
        '@mine.rule("So.", each=CellClues(BLOCK).showing("#"))\ndef r(c): return mark[c]',
        5,
        "a layer",
    ),
    ("Digits(except_on=CellClues(BLOCK))", "", 4, "uses a layer that is not among its clues"),
    ("Digits(lambda puzzle: puzzle.side)", RULE + "def r(): return []", 3, "AttributeError"),
    ("Shading()", EACH + "def r(c): return mark[c + 1]", 5, "cell number 4 is off the 2x2 board"),
    ("Shading()", RULE + "def r(): return count(mark[[-1]], 1)", 5, "cell number -1 is off"),
    ("Shading()", RULE + "def r(p): return mark[cell_at(p, 0, 2)]", 6, "column 2 is off the 2x2 board"),
    ("Shading()", RULE + "def r(): return mark[0, 1]", 5, "write cell_at"),
    ("Digits()", EACH + "def r(c): return distinct(mark[c, c.step(UP)])", 5, "must hold cells, not None"),
    ("Shading()", "def r(): return connected(mark)", 4, "mine has no rules"),
    ("Shading()", "@mine.rule\ndef r(): return connected(mark)", 5, "starts with its sentence"),
    ("Shading()", FINE + FINE, 7, 'already has a rule called "fine"'),
    ("Shading()", FINE + "@mine.refuses\ndef r(puzzle): return True", 7, "a sentence or None"),
    ("Shading()", FINE + 'v = mine.variant("sudoku")', 7, "the name 'sudoku' is taken"),
    ("Shading()", FINE + 'v = mine.variant("v", aliases=["Loopy"])', 7, "taken: it means slitherlink"),
    ("Shading()", FINE + 'v = mine.variant("v", "Star Battle")', 7, "taken: it means starbattle"),
    ("Shading()", FINE + 'v = mine.variant("canal")', 7, "the name 'canal' is taken: see"),
    ("Shading()", FINE + 'v = mine.variant("My Own")', 7, "lower-case letters"),
    ("Shading()", FINE + 'v = mine.variant("v", without=["fien"])', 7, 'has no rule "fien"'),
    (
        "Shading()",
        FINE + 'v = mine.variant("v", example={"clues": [[9]]})',
        7,
        "example of v: r1c1: the clue 9",
    ),
    ("Shading()", FINE + 'v = mine.variant("v", example=typed("1 2"))', 7, "must be a record"),
    ("Digits()", EACH + "def r(c): return mark.holds(1, c)", 6, "the cell first"),
    ("Digits(except_on=number)", EACH + "def r(c): return distinct(mark[c.neighbours])", 5, "r1c1 takes no"),
    ("Digits(lambda puzzle: range(0))", EACH + "def r(c): return mark.holds(c, 1)", 4, "a range of digits"),
    ("Shading()", EACH + "def r(c): return sum(mark[c.neighbours]) < 2", 6, "write count("),
    (
        "Shading()",
        'from cluegrid.genres.nurikabe import *\n@nurikabe.rule("It holds.")\ndef r(): return apart(shaded)',
        6,
        "nurikabe is built in",
    ),
    ("Shading", "", 4, "must be one such as Shading()"),
    ("Shading()", "def r(:", 5, "SyntaxError"),
    ("Shading()", "import not_installed", 5, "ModuleNotFoundError"),
    ("Shading()", "raise SystemExit", 5, "SystemExit"),
]


@pytest.mark.parametrize(("answer", "rest", "line", "cause"), MISTAKES, ids=[each[3] for each in MISTAKES])
def test_a_mistake_is_named_by_its_line(run, answer, rest, line, cause):
    Path("mine.py").write_text(HEAD.format(answer=answer) + rest)
    for command in ("solve", "count"):
        result = run(command, "--rules", "canal.py", "--rules", "mine.py", "-g", "mine", input="1 .\n. .\n")
        assert (result.exit_code, result.stdout) == (2, "")
        assert f"mine.py, line {line}: " in result.stderr
        assert cause in result.stderr
        assert result.stderr.count("mine.py") == result.stderr.count("\n") == 1


def test_a_file_without_a_genre(run):
    Path("empty.py").write_text("from cluegrid.genres.sudoku import sudoku")
    assert "empty.py declares no genre" in run("genres", "--rules", "empty.py").stderr


def test_an_example_needs_one_solution(run):
    Path("canal.py").write_text(Path("canal.py").read_text().replace("5 . . 2", ". . . ."))
    assert "must have one solution, but it has several" in run("genres", "canal", *BOTH).stderr


def test_a_rule_about_each_place_may_take_the_puzzle_second(run):
    rule = '@mine.rule("So.", each=rows)\ndef r(row, puzzle):'
    rule += " return count(mark[row], puzzle.numbered_cells()[0][1])"
    Path("mine.py").write_text(HEAD.format(answer="Shading()") + rule)
    puzzles = [json.dumps({"genre": "mine", "clues": [[n, None, None, None]]}) for n in (1, 2)]
    assert counts(run("count", "--json", "--rules", "mine.py", *puzzles).stdout) == [4, 6]


def test_regions_give_the_cells_that_face_each_other():
    from cluegrid.genres.norinori import norinori, region

    puzzle = norinori.from_grid([["a", "a"], ["b", "c"]])
    assert region.borders(puzzle) == {
        ((0, 1), (2,)): [(0, 2)],
        ((0, 1), (3,)): [(1, 3)],
        ((2,), (3,)): [(2, 3)],
    }


def test_shading_beside_a_loop_must_be_tied_to_it():
    loose = genre_named("yajilin").variant("loose", without=["loop-or-shade"])
    with pytest.raises(DeclarationError, match="needs a rule that returns shaded_or_passed"):
        solve(loose.from_grid([[None] * 3] * 3))
