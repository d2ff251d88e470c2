import asyncio
import base64
import io
import json
import random
import re
import socket
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor

import httpx
import openpyxl
import pytest
from PIL import Image
from serving import served
from starlette.testclient import TestClient
from trees import READING_ORDER, TREE, long_chain

import cluegrid
from cluegrid.core.tiling_data import TILINGS
from cluegrid.genres import genre_named
from cluegrid.service.answering import MAX_SECONDS
from cluegrid.web import app as web

LOOP = {"genre": "slitherlink", "clues": [[3, 3], [None, None]]}
PIX = {"genre": "fillapix", "clues": [[4, None, 2], [None, None, None]]}
FLIP = {"genre": "gridflip", "values": [[2, -3], [-3, 5]]}


@pytest.fixture
def client():
    with TestClient(web.create_app(), base_url="http://localhost:8642") as client:
        yield client


@pytest.fixture
def post(client):
    def post(operation, expect=200, **body):
        headers = {"content-type": "application/json"}
        response = client.post(f"/api/{operation}", content=json.dumps(body), headers=headers)
        assert response.status_code == expect, response.text
        return response.json()

    return post


def encoded(data):
    return base64.b64encode(data).decode()


def test_serve_prints_a_loopback_url_that_answers():
    with served() as url:
        assert url.startswith("http://127.0.0.1:")
        assert "<title>cluegrid" in httpx.get(url, trust_env=False).text


def test_a_taken_port_gets_a_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--no-browser", "--port", port := taken.getsockname()[1])
    assert result.exit_code == 2
    assert f"port {port} is taken" in result.stderr


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "other.test"},
        {"host": "localhost.other.test:8642"},
        {"host": "192.0.2.1:8642"},
        {"origin": "http://other.test"},
        {"origin": "http://localhost:9"},
        {"origin": "null"},
    ],
)
def test_other_hosts_and_origins_are_refused(client, headers):
    assert client.get("/", headers=headers).status_code == 403
    assert client.post("/api/check", json={"puzzle": LOOP}, headers=headers).status_code == 403


def test_a_server_on_every_address_answers_to_addresses_but_not_to_names():
    client = TestClient(web.create_app(["0.0.0.0"]))
    hosts = "192.0.2.1:8642", "[::1]:8642", "other.test"
    assert [client.get("/", headers={"host": host}).status_code for host in hosts] == [200, 200, 403]


def test_the_page_may_load_nothing_from_elsewhere(client):
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]


def test_bodies_are_json_objects_of_limited_size(client, monkeypatch):
    def status(content, kind="application/json"):
        return client.post("/api/open", content=content, headers={"content-type": kind}).status_code

    assert status("{}", "text/plain") == 415
    assert [status(content) for content in ("[]", "{", b"\xff", "[" * 100_000)] == [400] * 4
    monkeypatch.setattr(web, "MAX_BODY", 100)
    assert status(json.dumps({"text": "x" * 100})) == 413


def test_a_path_is_never_read(post, tmp_path):
    (puzzle := tmp_path / "puzzle.json").write_text(json.dumps(LOOP))
    Image.new("1", (3, 3)).save(picture := tmp_path / "picture.png")
    post("open", 400, text=str(puzzle))
    post("open", 400, file=str(puzzle))
    post("generate", 400, genre="fillapix", picture=str(picture))


@pytest.mark.parametrize("operation", ["generate", "blank"])
@pytest.mark.parametrize("board", [{"size": "101x100"}, {"size": 60, "tiling": "kites"}, {"size": 10**9}])
def test_big_boards_are_refused(post, operation, board):
    assert "10,000 cells" in post(operation, 400, genre="slitherlink", **board)["error"]


@pytest.mark.parametrize("operation", web.OPERATIONS)
def test_values_of_the_wrong_kind_get_a_message(client, operation):
    good = {"genre": "fillapix", "size": 3, "level": 1, "seed": 1, "tiling": None, "format": "svg"}
    keys = [*good, "puzzle", "text", "file", "picture", "flips", "timeout", "rows"]
    for key in keys:
        for odd in (None, -1, "é", [[]], {"a": 1}):
            base = {} if key in ("text", "file") else {"puzzle": FLIP if key == "flips" else PIX}
            response = client.post(f"/api/{operation}", json=good | base | {key: odd})
            assert response.status_code == 200 or (response.status_code == 400 and response.json()["error"])


def test_open_keeps_unknown_keys_and_drops_the_solution(post):
    record = LOOP | {"source": {"page": 3}, "solution": [[1, 1], [0, 0]], "title": "\ud800"}
    opened = post("open", text=json.dumps(record))["puzzle"]
    assert opened == LOOP | {"source": {"page": 3}, "title": "\ud800"}
    assert json.loads(post("texts", puzzle=opened)["texts"][0]["text"]) == opened


@pytest.mark.parametrize("shape", ["[{}, {}]", "{}\n{}\n"])
def test_the_first_of_several_puzzles_opens_and_says_so(post, shape):
    opened = post("open", text=shape.format(json.dumps(LOOP | {"page": 3}), json.dumps(PIX)))
    assert opened["puzzle"] == LOOP | {"page": 3}
    assert opened["warnings"] == ["there is more than one puzzle here: this is the first"]
    post("open", 400, text=shape.format(json.dumps(LOOP), "oops"))


def test_numbers_that_javascript_would_refuse_become_null(post):
    assert post("open", text=json.dumps(LOOP | {"rating": float("nan")}))["puzzle"] == LOOP | {"rating": None}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_a_spreadsheet_saves_it(post, encoding):
    file = encoded("3,3\r\n,\r\n".encode(encoding))
    assert "choose the genre" in post("open", 400, file=file)["error"]
    assert post("open", file=file, genre="loopy")["puzzle"] == LOOP


def test_a_workbook_opens(post):
    book = openpyxl.Workbook()
    book.active.append([2, -3])
    book.active.append([-3, 5])
    book.save(file := io.BytesIO())
    assert post("open", file=encoded(file.getvalue()), genre="gridflip")["puzzle"]["values"] == FLIP["values"]


def test_long_integers_survive_javascript(post):
    opened = post("open", puzzle={"genre": "gridflip", "values": [[2**60 + 1, 1]]})
    assert opened["puzzle"]["values"] == opened["view"]["values"] == [[str(2**60 + 1), 1]]
    assert str(2**60 + 2) in post("check", puzzle=opened["puzzle"], flips={"rows": []})["text"]


def test_the_view_says_what_each_clue_counts(post):
    view = post("open", puzzle=PIX)["view"]
    assert (view["gesture"], view["slot_kind"], view["fixed"]) == ("paint", "cell", {})
    assert view["counted"] == {"0": [0, 1, 3, 4], "2": [1, 2, 4, 5]}


@pytest.mark.parametrize("tiling", TILINGS)
def test_every_tiling_has_a_mark_for_every_edge(post, tiling):
    view = post("blank", genre="slitherlink", size=3, tiling=tiling)["view"]
    assert len(view["stamp_of"]) == len(view["edge_points"])
    for number in view["stamp_of"]:
        cross, line = view["stamps"][number]["marks"]
        assert ('class="cross"' in cross, 'class="loop"' in line) == (True, True)


def test_check_and_hint_point_at_a_wrong_mark(post):
    played = PIX | {"marks": [{"cell": [0, 2], "value": 1}]}
    for operation in ("check", "hint"):
        found = post(operation, puzzle=played)
        assert (found["status"], found["wrong"], found["title"]) == ("mistake", [[2, 1]], "1 wrong mark")
        assert 'class="wrong"' in found["layer"]


def test_only_the_last_stage_of_a_hint_shows_the_move(post):
    found = post("hint", puzzle=PIX)
    assert found["stages"] == list(cluegrid.hint(cluegrid.from_dict(PIX)).stages)
    assert found["label"] == "easy"
    assert ['class="new"' in layer for layer in found["layers"]] == [False, False, True]


def test_gridflip_is_judged_by_its_sums_and_its_total(post):
    puzzle = {"genre": "gridflip", "values": [[5, 1, 1], [1, 5, 1], [1, 1, 5]]}
    assert post("check", puzzle=puzzle, flips={"rows": [0]})["status"] == "mistake"
    assert "21, is not the least" in post("check", puzzle=puzzle, flips={"rows": []})["text"]
    assert post("check", puzzle=puzzle, flips=post("solve", puzzle=puzzle)["solution"])["status"] == "solved"
    assert "does not apply" in post("hint", 400, puzzle=puzzle)["error"]


def test_running_out_of_time_proves_nothing(post):
    assert post("hint", 503, puzzle=LOOP, timeout=0)["status"] == "timeout"
    assert post("audit", puzzle=LOOP, timeout=0)["status"] == "timeout"
    chance = random.Random(1)
    grid = {"genre": "gridflip", "values": [[chance.randint(1, 99) for _ in range(40)] for _ in range(40)]}
    assert post("check", puzzle=grid, flips={"rows": []}, timeout=0)["status"] == "on-track"


def test_exports(client, post):
    texts = {entry["format"]: entry for entry in post("texts", puzzle=PIX | {"title": "<b>"})["texts"]}
    assert "codingame" not in texts
    assert cluegrid.parse(texts["grid"]["text"]) == cluegrid.from_dict(PIX)
    played = PIX | {"title": "<b>", "marks": [{"cell": [0, 0], "value": 1}]}
    warned = {entry["format"] for entry in post("texts", puzzle=played)["texts"] if entry["warnings"]}
    assert "grid" in warned
    assert "json" not in warned
    assert client.post("/api/picture", json={"puzzle": played, "format": "pdf"}).content.startswith(b"%PDF")
    assert "&lt;b&gt;" in client.post("/api/picture", json={"puzzle": played, "format": "svg"}).text


def test_a_picture_that_had_to_change_says_so(post):
    image = Image.new("1", (2, 2), 1)
    image.putpixel((0, 0), 0)
    image.save(file := io.BytesIO(), "png")
    for _ in range(2):  # Python shows a warning only once, unless told otherwise.
        assert len(post("generate", genre="fillapix", picture=encoded(file.getvalue()))["warnings"]) == 1


def test_each_request_gets_its_own_warnings(post, monkeypatch):
    together = threading.Barrier(4, timeout=10)

    def warn(body, deadline):
        together.wait()
        warnings.warn(body["name"], cluegrid.PuzzleWarning, stacklevel=1)
        together.wait()
        return {}

    monkeypatch.setitem(web.OPERATIONS, "warn", warn)
    with ThreadPoolExecutor(4) as pool:
        heard = pool.map(lambda name: post("warn", name=name)["warnings"], "abcd")
    assert list(heard) == [["a"], ["b"], ["c"], ["d"]]


def test_a_search_blocks_nobody_and_ends_when_its_client_leaves(monkeypatch):
    chance, started, deadlines = random.Random(1), threading.Event(), []
    endless = {
        "genre": "gridflip",
        "values": [[chance.randint(-99, 99) for _ in range(45)] for _ in range(45)],
    }
    solve = web.OPERATIONS["solve"]

    def watched(body, deadline):
        deadlines.append(deadline)
        started.set()
        return solve(body, deadline)

    monkeypatch.setitem(web.OPERATIONS, "solve", watched)
    app = web.create_app()

    def request(operation, puzzle):
        inbox, outbox = asyncio.Queue(), asyncio.Queue()
        inbox.put_nowait({"type": "http.request", "body": json.dumps({"puzzle": puzzle}).encode()})
        headers = [(b"host", b"localhost"), (b"content-type", b"application/json")]
        scope = {"type": "http", "method": "POST", "path": f"/api/{operation}", "headers": headers}
        return inbox, outbox, asyncio.ensure_future(app(scope, inbox.get, outbox.put))

    async def scenario():
        inbox, _, slow = request("solve", endless)
        await asyncio.to_thread(started.wait, 10)
        _, outbox, quick = request("hint", PIX)
        await quick
        assert (outbox.get_nowait()["status"], slow.done(), deadlines[0].expired) == (200, False, False)
        inbox.put_nowait({"type": "http.disconnect"})
        await asyncio.wait_for(slow, MAX_SECONDS / 2)

    asyncio.run(scenario())


def test_a_genre_with_no_part_for_the_page_is_played_by_its_model(client, post):
    entry = next(
        entry for entry in client.get("/api/genres").json()["genres"] if entry["name"] == "minesweeper"
    )
    assert (entry["title"], entry["gesture"]) == ("Minesweeper", "paint")
    assert {"hint", "explain", "audit", "blank"} <= set(entry["operations"])
    puzzle = post("blank", genre="minesweeper", size="1x3")["puzzle"] | {"clues": [[None, 2, None]]}
    view = post("open", puzzle=puzzle | {"total": 2})["view"]
    assert (view["fixed"], view["notes"]) == ({"1": 0}, ["The board holds 2 mines."])
    marks = [{"cell": [0, col], "value": 1} for col in (0, 2)]
    assert post("check", puzzle=puzzle | {"marks": marks})["status"] == "solved"


def test_the_page_says_what_a_book_would_of_a_puzzle(post):
    assert post("open", puzzle=LOOP)["view"]["notes"] == []
    assert post("open", puzzle=LOOP | {"full": True})["view"]["notes"] == ["The loop must visit every dot."]


def test_slow_searches_hold_up_nobody_and_one_too_many_is_refused(monkeypatch):
    slow = 40  # More than a default pool of threads has on any machine.
    arrived, leave = threading.Semaphore(0), threading.Event()

    def wait(body, deadline):
        arrived.release()
        return {"released": leave.wait(60)}

    monkeypatch.setitem(web.OPERATIONS, "wait", wait)
    monkeypatch.setattr(web, "MAX_AT_ONCE", slow + 1)
    with TestClient(web.create_app(), base_url="http://localhost") as client, ThreadPoolExecutor(50) as pool:

        def status_behind(count):
            for _ in range(count):
                pool.submit(client.post, "/api/wait", json={})
                assert arrived.acquire(timeout=20)
            return client.post("/api/check", json={"puzzle": PIX}).status_code

        try:
            assert (status_behind(slow), status_behind(1)) == (200, 503)
        finally:
            leave.set()


@pytest.mark.parametrize("genre", ["fillapix", "shikaku", "slitherlink", "minesweeper"])
def test_every_format_keeps_the_marks_or_says_so_in_the_page_s_words(post, genre):
    puzzle = cluegrid.from_dict({"genre": genre, "clues": [[2, None], [None, None], [None, 2]]})
    slot = 1 if puzzle.slots.kind == "cell" else puzzle.board.horizontal(1, 0)
    puzzle = puzzle.replace(marks=[puzzle.slots.mark(slot, 1), puzzle.slots.mark(slot + 1, 0)])
    for entry in post("texts", puzzle=puzzle.to_dict())["texts"]:
        said = " ".join(entry["warnings"])
        assert "mark" in said or cluegrid.parse(entry["text"], genre=genre).marks == puzzle.marks
        assert not re.search(rf"--|json|\"|^{entry['format']}", said)


@pytest.mark.parametrize(
    "text", ["1 2\n3 .", '{"clues": [[1]]}', "Shikaku or Slitherlink\n2 .\n. 2", "3x3:i"]
)
def test_errors_do_not_speak_of_the_command_line(post, text):
    error = post("open", 400, text=text)["error"]
    assert "choose the genre" in error
    assert not re.search("--|Python", error)


def test_a_picture_shows_the_flips(client):
    body = {"puzzle": FLIP, "flips": {"rows": [0, 1], "cols": [1]}, "format": "svg"}
    svg = client.post("/api/picture", json=body).text
    assert re.findall(r">(−?\d)<", svg)[:4] == ["−2", "−3", "3", "5"]
    assert svg.partition('class="arrow"')[2].count("<path") == 3


def test_flips_that_make_no_sense_stay_an_unknown_key(post):
    opened = post("open", puzzle=FLIP | {"flips": "many"})
    assert (opened["puzzle"]["flips"], "flips" in opened) == ("many", False)


def test_every_dot_that_a_sentence_names_carries_its_number(post):
    def unnumbered(words, layer):
        return set(re.findall(r"dot (\d+)", words)) - set(
            re.findall(r">(\d+)<", layer.partition("dot-number")[2])
        )

    puzzle = cluegrid.generate("slitherlink", 3, level=2, seed=1, tiling="cairo").replace(solution=None)
    frames = post("explain", puzzle=puzzle.to_dict())["frames"]
    assert any("dot " in frame["text"] for frame in frames)
    assert not any(unnumbered(frame["text"], frame["layer"]) for frame in frames)
    for step in cluegrid.explain(puzzle).steps[:12]:
        found = post("hint", puzzle=puzzle.to_dict())
        for stage, layer in enumerate(found["layers"]):
            assert not unnumbered(" ".join(found["stages"][: stage + 1]), layer)
        puzzle = puzzle.replace(marks=[*puzzle.marks, *step.marks])
    point = max(range(puzzle.board.point_count), key=lambda point: len(puzzle.board.point_edges[point]))
    branch = [puzzle.slots.mark(edge, 1) for edge in puzzle.board.point_edges[point]]
    found = post("check", puzzle=puzzle.replace(marks=branch).to_dict())
    assert f"dot {point}" in " ".join(found["violations"][:3])
    assert not unnumbered(" ".join(found["violations"][:3]), found["layer"])


@pytest.mark.parametrize(
    ("clues", "title"),
    [
        ([[2, None, None], [None] * 3], "Not finished"),
        ([["?", 2, None], [None, None, None], [None, None, 1]], "Not finished"),
        ([[3, None], [None, 1]], "No solution"),
    ],
)
def test_only_a_draft_with_enough_clues_has_any_starred(post, clues, title):
    found = post("audit", puzzle={"genre": "shikaku", "clues": clues})
    assert (found["title"], "clashing" in found["layer"]) == (title, title == "No solution")


def test_an_error_keeps_its_cause_though_the_text_looks_like_an_option(post):
    assert "--a" in post("open", 400, text="3 . .\n3 --a\n. . 3", genre="slitherlink")["error"]


def test_a_bare_grid_is_told_once_to_choose_its_genre(post):
    assert post("open", 400, text="1 .\n. 1")["error"].count("choose") == 1


def test_every_form_of_every_genre_has_an_empty_board_of_its_usual_size(client, post):
    for genre in client.get("/api/genres").json()["genres"]:
        for form in (None, *genre["forms"]) if "blank" in genre["operations"] else ():
            size = post("sizes", genre=genre["name"], form=form)["size"]
            blank = post("blank", genre=genre["name"], form=form, size=size)
            view = post("draft", puzzle=blank["puzzle"])["view"]
            assert [view["rows"], view["cols"]] == size and view["layers"] == blank["view"]["layers"]


def test_new_knows_which_boards_are_square_and_what_settings_go_with_a_size(post):
    squares = [post("sizes", genre=name)["square"] for name in ("sudoku", "starbattle", "hashi", "gridflip")]
    assert squares == [True, True, False, False]
    assert post("blank", genre="sudoku", size=6)["puzzle"]["box"] == [2, 3]
    assert post("blank", genre="starbattle", form="two-not-touch", size=9)["puzzle"]["stars"] == 2


def test_a_draft_that_its_genre_refuses_is_still_drawn(post):
    shown = post("draft", puzzle={"genre": "sudoku", "regions": [[0, 0], [0, 1]], "clues": [[1, None]] * 2})
    assert "has 3 cells, but needs 2" in shown["problem"]
    assert shown["view"]["clues"] == [1, None, 1, None] and 'class="outline"' in shown["view"]["cover"]


@pytest.mark.parametrize(
    ("operation", "body", "words"),
    [
        ("draft", {}, "needs a"),
        ("draft", {"puzzle": {"genre": "gridflip", "values": [[1]]}}, "does not apply"),
        ("draft", {"puzzle": {"genre": "sudoku", "size": [200, 200]}}, "limit"),
        ("draft", {"puzzle": {"genre": "sudoku", "clues": [["a"]]}}, "not a clue"),
        ("blank", {"genre": "sudoku", "size": 7}, "box"),
        ("sizes", {"genre": "sudoku", "form": ["queens"]}, "no form"),
    ],
)
def test_a_bad_draft_is_refused_with_its_cause(client, operation, body, words):
    response = client.post(f"/api/{operation}", json=body)
    assert response.status_code == 400 and words in response.json()["error"]


def test_a_step_lights_as_many_bridges_as_it_is_sure_of(post):
    def lit(*row):
        layer = post("hint", puzzle={"genre": "hashi", "clues": [row]})["layers"][2]
        return re.search(r'class="new-bridge"[^>]*><path d="([^"]*)"', layer)[1].count("M")

    assert (lit(1, None, 1), lit(2, None, 2)) == (1, 2)


def test_a_blank_may_be_unfinished_but_not_of_a_size_that_its_genre_refuses(post):
    blank = post("blank", genre="dominosa", size=[3, 4])["puzzle"]
    assert "every cell needs a number" in post("draft", puzzle=blank)["problem"]
    post("blank", 400, genre="binairo", size=[5, 5])
    assert not post("sizes", genre="binairo")["square"]


def test_a_count_of_0_leaves_its_cells_free_to_be_marked(post):
    tents = {"genre": "tents", "clues": [["tree", None], [None, None]], "sides": {"left": [1, 0]}}
    assert post("open", puzzle=tents)["view"]["fixed"] == {"0": 0}


def test_a_given_ship_part_needs_no_mark_and_gets_no_hint(post):
    ships = {"genre": "battleships", "clues": [["left", None, None]], "sides": {}, "fleet": [2]}
    assert [1, 1] in post("hint", puzzle=ships)["awaited"]
    assert [0, 1] not in post("hint", puzzle=ships)["awaited"]
    assert post("check", puzzle=ships | {"marks": [{"cell": [0, 1], "value": 1}]})["status"] == "solved"


def test_no_hint_is_about_the_borders_of_a_domino_that_is_laid(post):
    puzzle = genre_named("dominosa").example
    board, solution = puzzle.board, cluegrid.solve(puzzle).solution
    joined = genre_named("dominosa").answer.position_of(puzzle, solution).index(0)
    laid = puzzle.replace(marks=[puzzle.slots.mark(joined, 0)])
    rim = {edge for cell in board.edge_cells[joined] for edge in board.cell_edges[cell]}
    awaited = post("hint", puzzle=laid.to_dict())["awaited"]
    assert awaited
    assert rim.isdisjoint(slot for slot, _ in awaited)


@pytest.mark.parametrize(
    ("draft", "said"),
    [
        (
            {"genre": "skyscrapers", "sides": {"left": [1, 1, None], "top": [None] * 3}},
            "2 boxed clues cannot",
        ),
        ({"genre": "slant", "clues": [[1, 1], [None, None]]}, "2 starred clues cannot"),
        (
            {"genre": "skyscrapers", "clues": [[1, None], [None, None]], "sides": {"left": [1, None]}},
            "2 boxed or starred clues cannot",
        ),
    ],
)
def test_clashing_clues_are_called_what_they_look_like(post, draft, said):
    assert said in post("audit", puzzle=draft)["text"]


def test_a_useful_hint_is_given_only_if_asked_for(post):
    puzzle = {"genre": "fillapix", "clues": [[0, None, None, 0, None, 1]]}
    assert post("hint", puzzle=puzzle)["marks"] == [[0, 0], [1, 0]]
    found = post("hint", puzzle=puzzle, useful=True)
    assert found["marks"] == found["awaited"] == [[5, 1]]
    assert ['class="assumed"' in layer for layer in found["layers"]] == [False, True, True]
    assert found["layers"][2].count("<circle") == 1
    assert "true or false" in post("hint", 400, puzzle=puzzle, useful="yes")["error"]


def test_a_chain_comes_in_pieces_and_unless_it_is_compact_also_whole(post, monkeypatch):
    monkeypatch.setattr("cluegrid.service.stepping.explain", lambda *_, **__: TREE)
    whole, compact = (post("explain", puzzle=TREE.puzzle.to_dict(), compact=on) for on in (False, True))
    chain = compact["frames"][1]["chain"]
    assert [(link["text"], link["depth"]) for link in chain] == READING_ORDER
    assert 'class="clashing"' in "".join(compact["pieces"][piece] for piece in chain[4]["lit"])
    assert "layer" not in chain[4]
    assert 'class="supposed"' in whole["frames"][1]["chain"][4]["layer"]


def test_a_long_chain_makes_no_huge_answer(post, monkeypatch):
    monkeypatch.setattr("cluegrid.service.stepping.explain", lambda *_, **__: long_chain(500))
    assert len(json.dumps(post("explain", puzzle=long_chain(500).puzzle.to_dict()))) < 500 * 4000


def test_odds_take_safe_cells_as_opened_and_trust_no_flag(post):
    puzzle = {"genre": "minesweeper", "clues": [[None, 1, None]]}
    flagged, opened = (puzzle | {"marks": [{"cell": [0, 0], "value": value}]} for value in (1, 0))
    assert post("odds", puzzle=puzzle)["odds"] == post("odds", puzzle=flagged)["odds"] == [[0.5, None, 0.5]]
    assert post("odds", puzzle=opened)["odds"] == [[None, None, 1]]
    assert "does not apply" in post("odds", 400, puzzle=PIX)["error"]
