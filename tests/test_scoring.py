"""check --answers, and the prompts that ask for those answers."""

import json
import random

import pytest

import cluegrid
from cluegrid.cli.reports import board
from cluegrid.genres import BUILT_IN, genre_named
from cluegrid.rules.answers.links import Bridges, Lines

PIX = cluegrid.FillAPix([[4, None, 2], [None, None, None]])
RIGHT, WRONG = "1 1 0\n1 1 0", "1 0 0\n1 1 0"


def as_prompted(puzzle, solution):
    """The answer in the form that the prompt asks for."""
    if puzzle.genre == "gridflip":
        return json.dumps({side: list(lines) for side, lines in solution.items()})
    answer = genre_named(puzzle.genre).answer
    if isinstance(answer, Lines | Bridges):
        joint = " " if isinstance(answer, Bridges) else "-"
        links = (
            f"r{a + 1}c{b + 1}{joint}r{c + 1}c{d + 1} {''.join(map(str, n))}" for a, b, c, d, *n in solution
        )
        return "\n".join(links)
    rows = answer.as_matrix(puzzle, solution)
    return "\n".join(" ".join("." if cell is None else str(cell) for cell in row) for row in rows)


def spoilt(puzzle, solution, chance):
    if puzzle.genre == "gridflip":
        return dict(solution) | {"rows": sorted(set(solution["rows"]) ^ {0})}
    if puzzle.slots.kind == "link":
        return solution[1:]
    if puzzle.genre == "shikaku":
        return [[row, 0, 1, puzzle.board.cols] for row in range(puzzle.board.rows)]
    rows = [list(row) for row in solution]
    free = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    if puzzle.genre not in ("slant", "dominosa", "hitori", "slitherlink", "fillapix"):
        free = [(r, c) for r, c in free if puzzle.cell_clues[r * len(rows[0]) + c] is None]
    (r, c), *others = chance.sample(free, len(free))
    rows[r][c] = next(rows[a][b] for a, b in others if rows[a][b] != rows[r][c])
    return rows


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_genre_is_scored_in_every_form(name):
    genre = genre_named(name)
    puzzle = genre.example
    right = cluegrid.solve(puzzle).solution
    question = cluegrid.prompt(puzzle.replace(solution=right))
    typed = question.split("```")[1].strip("\n")
    assert cluegrid.parse(typed, genre=name) == puzzle and genre.rules_for([puzzle]) in question

    wrong = genre.read_solution(puzzle, spoilt(puzzle, right, random.Random(1)))
    assert genre.broken(puzzle, wrong)
    for write in (board, as_prompted, lambda _, solution: json.dumps(solution, default=dict)):
        good, bad = write(puzzle, right), write(puzzle, wrong)
        for shape in (
            "{good}",
            "Given:\n\n{copy}\n\nPerhaps:\n```\n{bad}\n```\nNo. So:\n```text\n{good}\n```\nDone.",
            "**Final answer:**\n{good}\nIt fits r1c1 and all of the clues here:\n```\n{copy}\n```",
        ):
            for first, last, status in ((bad, good, "solved"), (good, bad, "mistake")):
                found = cluegrid.score(puzzle, shape.format(good=last, bad=first, copy=typed).strip())
                assert (found.status, bool(found.rule)) == (status, status == "mistake"), (found.reason, last)
    assert cluegrid.score(puzzle, "I am sorry, but I cannot solve this.").status == "unreadable"


@pytest.mark.parametrize(
    "text",
    [
        "Row 1: 1 1 0\nRow 2: 1 1 0",
        "Here it is.\n\n| 1 | 1 | 0 |\n|---|---|---|\n| 1 | 1 | 0 |\n\nAll clues hold.",
        "So the answer is [[1, 1, 0], [1, 1, 0]], I think.",
        'Result: {"solution": [[1,1,0],[1,1,0]]}',
        f"<think>\n{WRONG}\n</think>\n<answer>{RIGHT}</answer>",
        "| 1 | 1 | 0 |\n| 1 | 1 | 0 |",
        "⬛⬛⬜\n⬛️⬛️⬜️",
        "Answer\n##.\n##.\nQED",
        "$$\n\\begin{pmatrix}\n1 & 1 & 0 \\\\\n1 & 1 & 0\n\\end{pmatrix}\n$$",
        "1 1 0\r\n1 1 0\r\n",
        f"```\n{RIGHT}```\nThe columns are:\n1 1\n1 1\n0 0",
        f"```\n{WRONG}\n```\nNo. Answer: {RIGHT}",
        "> 1 1 0\n> 1 1 0",
        "> ```\n> 1 1 0  # first row\n> 1 1 0\n> ```",
        "1. **1 1 0**\n2. **1 1 0**",
        "```python\ngrid = [\n  [1, 1, 0],\n  [1, 1, 0],\n]\n```",
        r"$$\begin{array}{|c|c|c|} \hline 1 & 1 & 0 \\ \hline 1 & 1 & 0 \\ \hline \end{array}$$",
        json.dumps({"answer": RIGHT}),
        RIGHT.splitlines(),
        "In short, `[1 1 0; 1 1 0]` does it.",
        "  > indented\n\n" + "".join(f"    {line}\n" for line in board(PIX, [[1, 1, 0]] * 2).splitlines()),
    ],
)
def test_replies_as_models_write_them(text):
    assert cluegrid.score(PIX, text).status == "solved"


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("```\n1 0 0\n1 1\n```", "unreadable"),
        (f"```\n0 1 1\n{RIGHT}\n```", "unreadable"),
        ("```\n0 0 0\n0 0 0\n```", "mistake"),
        ("The answer is [[1, 0, 0], [1, 1, 0]].", "mistake"),
    ],
)
def test_a_draft_that_was_withdrawn_earns_nothing(ending, status):
    assert cluegrid.score(PIX, f"```\n{RIGHT}\n```\nNo, that is wrong.\n{ending}").status == status
    assert cluegrid.score(PIX, f"<think>Maybe:\n{RIGHT}\nbut wait, that").status == "unreadable"


@pytest.mark.parametrize(
    "text",
    [
        "Loop: r1c1, r1c3, r3c3, r3c1, r1c1",
        "```\nr1c1-r1c2-r1c3-\nr3c3-r3c1\n-r1c1\n```\nThe corner is passed like this:\n- r1c1-r1c2-r1c3",
        "- **r1c1 -> r1c3**\n- `r1c3 -> r3c3`  # down\n- r3c3-r3c1, r3c1-r1c1",
    ],
)
def test_paths_as_models_write_them(text):
    pearls = cluegrid.from_dict({"genre": "masyu", "clues": [["black", None, None], [None] * 3, [None] * 3]})
    assert cluegrid.score(pearls, text).status == "solved"
    assert cluegrid.score(pearls, "I got stuck at r1c1 r1c2.").status == "unreadable"


@pytest.mark.parametrize(
    "odd", [None, 7, True, [], {}, [[]], '{"marks": []}', {"rows": [], "x": 1}, "[" * 9000, ""]
)
def test_odd_values_are_never_solved(odd):
    for name in ("gridflip", "hashi", "sudoku", "shikaku", "slitherlink"):
        assert cluegrid.score(genre_named(name).example, odd).status in ("unreadable", "mistake")


def test_a_black_cell_that_is_copied_into_an_akari_answer_is_no_lamp():
    puzzle = cluegrid.from_dict({"genre": "akari", "clues": [["#", None, 2, None]]})
    assert cluegrid.score(puzzle, "# 1 0 1").status == "solved"
    assert cluegrid.score(puzzle, ". # . #").status == "solved"
    assert cluegrid.score(puzzle, "1 1 0 1").reason == "a lamp covers the block at r1c1"


def test_no_line_of_an_answer_is_passed_over():
    pair = cluegrid.from_dict({"genre": "hashi", "clues": [[2, None, 3], [None] * 3, [None, None, 1]]})
    assert cluegrid.score(pair, "r1c1 r1c3 2\nr1c3 r3c3: 1").status == "solved"
    assert cluegrid.score(pair, "r1c1 r1c3 2\nr1c3 r3c3 1\nr1c1-r3c1: 2").status != "solved"


def test_a_prompt_has_only_the_rules_that_apply():
    plain, killer = (cluegrid.prompt(cluegrid.generate(name, 6, 1, seed=1)) for name in ("sudoku", "killer"))
    assert (
        "cage" not in plain
        and "cage" in killer
        and "digits from 1" in killer
        and "2 rows high and 3 columns wide" in plain
    )


def test_other_drawings_and_boards():
    loop = cluegrid.Slitherlink([[3, 3], [None, None]])
    drawn = "+---+---+\n| 3   3 |\n+---+---+\n\n+   +   +"
    assert cluegrid.score(loop, drawn).status == "solved"
    assert cluegrid.score(loop, drawn[:-5] + "+---+").status == "mistake"

    tiled = cluegrid.generate("loopy", 3, seed=1, tiling="honeycomb")
    for text in (board(tiled, tiled.solution), f"```\n{list(tiled.solution)}\n```"):
        assert cluegrid.score(tiled, f"{cluegrid.prompt(tiled)}\n{text}").status == "solved"
    assert (
        cluegrid.parse(cluegrid.prompt(tiled).split("```")[1], genre="loopy").cell_clues == tiled.cell_clues
    )

    long_area = cluegrid.from_dict({"genre": "fillomino", "clues": [[1] + [None] * 10]})
    assert cluegrid.score(long_area, board(long_area, [[1] + [10] * 10])).status == "solved"
    assert "'?' at r1c2" in cluegrid.score(PIX, board(PIX).replace(" 4    ", " 4  ? ")).reason


def test_gridflip_needs_the_least_total():
    puzzle = cluegrid.Gridflip([[5, 4, -3], [4, -3, 5], [-3, 5, 5]])
    best, most = (cluegrid.solve(puzzle, objective=goal) for goal in ("min-total", "max-total"))
    assert best.total < most.total
    assert cluegrid.score(puzzle, best).status == "solved"
    assert cluegrid.score(puzzle, most).rule == "least-total"


def test_check_takes_the_board_that_solve_draws(run, tmp_path):
    (drawn := tmp_path / "drawn.txt").write_text(
        run("solve", "examples/shikaku.txt").stdout, encoding="utf-8"
    )
    assert run("check", "examples/shikaku.txt", drawn).stdout.startswith("Solved")


@pytest.mark.parametrize("rule", ["", "|---|---|\n"])
def test_check_takes_a_markdown_table(run, tmp_path, rule):
    (table := tmp_path / "table.txt").write_text(f"| A | A |\n{rule}| B | B |\n")
    assert run("check", "https://puzz.link/p?shikaku/2/2/2g2g", table).stdout.startswith("Solved")


@pytest.fixture
def scored(run, tmp_path):
    def scored(puzzles, answers, *options):
        for name, lines in (("puzzles", puzzles), ("answers", answers)):
            text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
            (tmp_path / f"{name}.jsonl").write_text(text)
        return run("check", tmp_path / "puzzles.jsonl", "--answers", tmp_path / "answers.jsonl", *options)

    return scored


def test_answers_are_matched_by_id_and_summed_up(scored):
    puzzles = [PIX.to_dict() | {"id": name, "level": 1 + (name == 7)} for name in ("a", "b", "c", 7)]
    answers = [("7", RIGHT), ("b", "No idea"), ("a", [[1, 0, 0], [1, 1, 0]]), ("a", RIGHT)]
    answers = [{"id": name, "answer": answer} for name, answer in answers]
    result = scored(puzzles, answers, "--json")
    assert [
        (line["id"], line["status"], line["rule"]) for line in map(json.loads, result.stdout.splitlines())
    ] == [
        ("a", "mistake", cluegrid.check(PIX, answers[2]["answer"]).broken[0].rule),
        ("a", "solved", None),
        ("b", "unreadable", None),
        ("c", "missing", None),
        (7, "solved", None),
    ]
    assert result.exit_code == 1
    assert result.stderr.splitlines()[2].split() == [
        "Fill-a-Pix",
        "1/4",
        "25.0%",
        "1/1",
        "100.0%",
        "2/5",
        "40.0%",
    ]
    assert result.stderr.endswith("Puzzles that any answer solves: 2 of 4.\n")
    single = scored(puzzles[3:], answers[:1])
    assert single.exit_code == 0 and single.stdout.endswith("In all: 1 solved.\n")


@pytest.mark.parametrize(
    ("puzzle", "answer", "cause"),
    [
        ({"id": "b"}, {"id": "z", "answer": RIGHT}, "no puzzle was read for 1 id: 'z'"),
        ({"id": "b"}, {"answer": RIGHT}, 'line 2: the line has no "id"'),
        ({"id": "b"}, {"id": "b", "reply": RIGHT}, 'line 2: the line has no "answer"'),
        ({"id": "b"}, '{"id": "b", "answer": "1 1', "line 2"),
        ({"id": "a"}, "", "line 2: an earlier puzzle also has the id 'a'"),
        ({}, "", 'line 2: the puzzle has no "id"'),
    ],
)
def test_a_bad_line_is_named_and_costs_only_itself(scored, puzzle, answer, cause):
    result = scored(
        [PIX.to_dict() | {"id": "a"}, PIX.to_dict() | puzzle], [{"id": "a", "answer": RIGHT}, answer]
    )
    assert result.exit_code == 2 and cause in result.stderr and result.stdout.startswith("a: solved\n")
