import csv
import io
import json
import pickle
import sys

import pytest
from openpyxl import Workbook
from PIL import Image

from cluegrid import FillAPix, Gridflip, PuzzleError, PuzzleWarning, Shikaku, parse, read, read_all, to_svg
from cluegrid.formats import entries
from cluegrid.scoring.answer_files import read_answer

PUZZLE = Shikaku([[2, None], [None, 2]])
A, B = (PUZZLE.replace(id=name).to_dict() for name in "ab")


@pytest.fixture
def saved(tmp_path):
    def save(text, name="in.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return str(tmp_path / name)

    return save


def outcome(entry):
    try:
        return pickle.loads(pickle.dumps(entry)).load()
    except PuzzleError as error:
        return str(error)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings(saved, encoding):
    assert read(saved("Shikaku à deux\r\n2 .\r\n. 2\r\n", encoding=encoding)) == PUZZLE


@pytest.mark.parametrize("name", ["in.json", "in.jsonl"])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps([A, B]),
        json.dumps([A, B], indent=1),
        f"[\n{json.dumps(A)},\n{json.dumps(B)}\n]",
        f"# two\n{json.dumps(A)}\n\n{json.dumps(B)}",
        json.dumps(A, indent=2) + "\n" + json.dumps(B, indent=2),
    ],
)
def test_several_records(saved, text, name):
    assert [(puzzle.id, puzzle) for puzzle in read_all(saved(text, name))] == [("a", PUZZLE), ("b", PUZZLE)]
    with pytest.raises(PuzzleError, match="read_all"):
        read(saved(text, name))


def test_a_records_genre_wins():
    assert parse(json.dumps(A), "fillapix") == PUZZLE
    assert parse('{"clues": [[1]]}', "mosaic") == FillAPix([[1]])


@pytest.mark.parametrize(
    ("bad", "found_id", "cause"),
    [
        ('{"id": "x", "genre": "shikaku", "clues": [[1,', "x", "not valid JSON"),
        ('{"id": 7, "genre": "loopy", "clues": [[9]]}', 7, "r1c1"),
        ("rubbish", None, "expected a JSON record"),
        ('{"genre": "rect", "clues": [[1]], "clues": [[2]]}', None, "twice"),
        ('{"id": "x", "a": "\0"}', "x", "NUL"),
        pytest.param('{"id": ' + "[" * 100_000 + "}", None, "deeply", id="deep"),
        pytest.param('{"id": ' + "[" * 300 + "]" * 300 + "}", None, "deeply", id="deep id"),
        pytest.param('{"clues": [[' + "9" * 5000 + "]]}", None, "digits", id="giant"),
    ],
)
def test_a_bad_line_costs_only_itself(saved, bad, found_id, cause):
    path = saved("\n".join([bad, json.dumps(A), bad, json.dumps(B)]))
    found = list(entries(path))
    assert [entry.id for entry in found] == [found_id, "a", found_id, "b"]
    assert outcome(found[1]) == outcome(found[3]) == PUZZLE
    assert outcome(found[2]).startswith(f"{path}, line 3")
    assert cause in outcome(found[2])


def test_errors_in_a_list_name_their_line(saved):
    path = saved(f'[\n{json.dumps(A)},\n {{"genre": "go"}},\n {{"id": "z" "genre"}}]')
    good, unknown, broken = map(outcome, entries(path))
    assert good == PUZZLE
    assert unknown.startswith(f"{path}, line 3: unknown genre")
    assert broken.startswith(f"{path}, line 4, column 13: not valid JSON")


def test_standard_input_is_streamed(monkeypatch):
    raw = io.BytesIO((json.dumps(A) + "\n").encode() * 10_000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(raw)))
    assert next(read_all("-")) == PUZZLE
    assert raw.tell() < len(raw.getvalue()) / 2


@pytest.mark.parametrize("name", ["nowhere.txt", "no/such", "2024", "1.2", "my file [2].csv", "{a}.json"])
def test_a_mistyped_name_is_not_puzzle_text(name):
    assert list(map(outcome, entries(name, "shikaku"))) == [f"{name}: no such file"]


def test_unreadable_sources(tmp_path, saved):
    assert "cannot read" in outcome(*entries(str(tmp_path)))
    assert "cannot read" in outcome(*entries("a\0b"))
    assert "limit" in outcome(*entries(saved("1 " * 16_000_001)))


@pytest.mark.parametrize("text", ["2 .\n. 2", "[2 0; 0 2]", "2 .; . 2", json.dumps(A)])
def test_puzzle_text_as_an_argument(text):
    assert outcome(*entries(text, "shikaku")) == PUZZLE


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10\n01", [[1, 0], [0, 1]]),
        ("11\n10", [[1, 1], [1, 0]]),
        ("My answer\n2 2\n1 0\n0 1", [[1, 0], [0, 1]]),
        ("1,0\n0,1", [[1, 0], [0, 1]]),
        ("[1 0; 0 1]", [[1, 0], [0, 1]]),
        ("0 0 1 2\n1 0 1 2", [[0, 0, 1, 2], [1, 0, 1, 2]]),
        ("[[0, 0, 2, 2]]", [[0, 0, 2, 2]]),
        ("#.\n##", [["#", "."], ["#", "#"]]),
        ("# .\n# #", [["#", "."], ["#", "#"]]),
        ("20\nAA\nBB", [["A", "A"], ["B", "B"]]),
        ('{"status": "unique", "solution": [[0, 0, 2, 2]]}', [[0, 0, 2, 2]]),
    ],
)
def test_answers(saved, text, expected):
    assert read_answer(saved(text), PUZZLE) == expected


def test_answers_that_are_records(saved):
    flips = {"rows": [0], "cols": []}
    assert read_answer(saved(json.dumps(flips)), Gridflip([[-1]])) == flips
    marks = [{"edge": [[0, 1], [1, 1]], "value": 1}]
    assert read_answer(saved(json.dumps({"marks": marks})), PUZZLE) == PUZZLE.replace(marks=marks)
    with pytest.raises(PuzzleError, match='no "solution"'):
        read_answer(saved(json.dumps(A)), PUZZLE)


@pytest.mark.parametrize(
    ("more", "doubt"),
    [
        ({"variant": "liar"}, "variant 'liar'"),
        ({"Full": True}, 'mean "full"'),
        ({"mark": []}, 'mean "marks"'),
        ({"titel": "x"}, 'mean "title"'),
        ({"genre": "mines", "mine": 1}, 'mean "mines"'),
    ],
)
def test_a_key_that_may_have_been_meant_is_announced(saved, more, doubt):
    with pytest.warns(PuzzleWarning, match=f"in.txt, line 1: .*{doubt}"):
        read(saved(json.dumps({"genre": "loopy", "clues": [[4]]} | more)))


@pytest.mark.filterwarnings("error")
def test_other_keys_are_ignored_in_silence():
    more = {"variant": "standard", "remarks": "", "source": "", "ful": True, "expected": {}}
    assert parse(json.dumps(A | more)) == PUZZLE


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp", "tiff", "bmp", "pdf", "svg"])
def test_a_picture_is_called_one(tmp_path, kind):
    path = tmp_path / f"board.{kind}"
    if kind == "svg":
        path.write_text(to_svg(PUZZLE))
    else:
        Image.new("RGB", (9, 9)).save(path)
    called = {"pdf": "a PDF", "svg": "an SVG"}.get(kind, "an image")
    with pytest.raises(PuzzleError, match=f"this is {called}.*type them"):
        read(path, "shikaku")


def workbook(path, *sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "rows",
    [
        [["Fill-a-Pix, no. 2"], [1, None, 2.0], [None, "?", "3"]],
        [["A", "B", "C"], [1, None, None], [None, None, None]],
        [[1], [None], [2]],
    ],
)
def test_a_workbook_reads_like_its_csv(tmp_path, rows):
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        row + [None] * (len(rows[-1]) - len(row)) for row in rows
    )
    found = read(workbook(tmp_path / "in.xlsx", rows), "fillapix")
    assert found.to_dict() == parse(text.getvalue(), "fillapix").to_dict()


def test_each_sheet_is_a_puzzle_and_errors_name_it(tmp_path):
    path = workbook(tmp_path / "in.xlsx", [[2, None], [None, 2]], [[2, "two"], [None, 2]])
    good, bad = map(outcome, entries(path, "shikaku"))
    assert good == PUZZLE
    assert "sheet 'Sheet2', line 1, column 3 (r1c2)" in bad


def test_workbooks_that_cannot_be_read(tmp_path, monkeypatch):
    path = workbook(tmp_path / "in.xlsx", [[1]])
    path.write_bytes(path.read_bytes()[:500])
    assert "damaged" in outcome(*entries(path))
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    assert ".[xlsx]" in outcome(*entries(path))
