"""Texts written by the programs that own the formats."""

import json
import re
import warnings

import pytest

import cluegrid
from cluegrid import PuzzleError
from cluegrid.core.tilings import APERIODIC
from cluegrid.formats.penpa_packing import expand, unpack

FILES = [
    f"{format}_{genre}"
    for format in ("puzzlink", "pzprv3", "tatham_id", "tatham_save", "penpa")
    for genre in ("slitherlink", "shikaku", "fillapix")
    if genre != "fillapix" or not format.startswith("p") or format == "penpa"
]


@pytest.fixture
def fixtures(shared):
    folder = shared / "formats" / "fixtures"
    return lambda name: list(map(json.loads, (folder / f"{name}.jsonl").read_text().splitlines()))


def marks_in(progress, genre):
    def cells(key):
        rows = enumerate(progress.get(key, ()))
        return [(r, c, int(value > 0)) for r, row in rows for c, value in enumerate(row) if value]

    inner = genre == "shikaku"
    return (
        {((r, c), value) for r, c, value in cells("cells")}
        | {(((r + inner, c), (r + inner, c + 1)), value) for r, c, value in cells("h")}
        | {(((r, c + inner), (r + 1, c + inner)), value) for r, c, value in cells("v")}
    )


@pytest.mark.parametrize("name", FILES)
def test_every_fixture_is_read(fixtures, name):
    for fixture in fixtures(name):
        genre, note = fixture["genre"], fixture.get("note", "")
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            puzzle = cluegrid.parse(
                fixture["text"], genre if name.startswith(("penpa", "tatham_id")) else None
            )
        doubts = ["variant"] * ("variant" in fixture) + ["cut short"] * ("blanks left off" in note)
        painted = sum(colour != 0 for row in fixture.get("progress", {}).get("colours", ()) for colour in row)
        doubts += ["may not mean inside and outside"] * (painted > 0)  # The fixtures' paint is random.
        assert len(caught) == len(doubts), note
        assert all(doubt in str(each.message) for doubt, each in zip(doubts, caught, strict=True)), note
        assert (puzzle.genre, puzzle.to_dict()["clues"]) == (genre, fixture["clues"]), note
        assert getattr(puzzle, "full", False) == fixture.get("full", False)
        marks = {(mark.edge or mark.cell, mark.value) for mark in puzzle.marks}
        assert marks == marks_in(fixture.get("progress", {}), genre), note
        assert puzzle.solution == (cluegrid.solve(puzzle).solution if "answer" in fixture else None)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", FILES)
def test_without_a_genre_no_fixture_is_misread(fixtures, name):
    for fixture in fixtures(name):
        try:
            assert cluegrid.parse(fixture["text"]).genre == fixture["genre"]
        except PuzzleError as error:
            assert "--genre" in str(error) and fixture["genre"] in str(error)


@pytest.mark.parametrize("name", [name for name in FILES if name.startswith(("pu", "pz", "tatham_id"))])
def test_writers_spell_as_the_owners_do(fixtures, name):
    usual = ("generated", "altered: ?", "altered: long", "altered: number", "altered: full")
    plain = [each for each in fixtures(name) if each.get("note", "generated").startswith(usual)]
    assert len(plain) > 5
    for each in plain:
        written = cluegrid.dumps(cluegrid.parse(each["text"], each["genre"]), each["format"])
        assert written.split("?")[-1].rstrip() == each["text"].split("?")[-1].rstrip()


@pytest.mark.parametrize("genre", ["slitherlink", "shikaku", "fillapix"])
def test_penpa_links_are_laid_out_as_its_own(fixtures, genre):
    def contents(link):
        data, answer = link.split("&p=")[1].split("&a=")
        lines = expand(unpack(data)).split("\n")
        lines[2] = lines[2].replace('["",8]', '["",1]')  # Our shading is a lighter grey.
        return lines[0].split(",")[:11], lines[1:3], json.loads(lines[3]), lines[4:6], unpack(answer)

    links = [each["text"] for each in fixtures(f"penpa_{genre}") if each["note"] == "solve with answer check"]
    assert links
    for link in links:
        assert contents(cluegrid.dumps(cluegrid.parse(link, genre), "penpa")) == contents(link)


def test_loopy_tilings(fixtures):
    for fixture in fixtures("loopy_tilings"):
        drawn = cluegrid.Slitherlink(fixture["clues"], vertices=fixture["vertices"], faces=fixture["faces"])
        if fixture["tiling"] in APERIODIC:
            with pytest.raises(PuzzleError, match=f"aperiodic tiling {fixture['tiling']}"):
                cluegrid.parse(fixture["id"])
            with pytest.raises(PuzzleError, match="periodic"):
                cluegrid.dumps(drawn, "tatham")
            continue
        puzzle = cluegrid.parse(fixture["id"])
        assert puzzle.cell_clues == drawn.cell_clues
        assert cluegrid.dumps(puzzle, "tatham") == cluegrid.dumps(drawn, "tatham") == fixture["id"]
        save = cluegrid.dumps(puzzle, "tatham-save").replace("ES :1:1", "ES :1:2").replace("S:1:1", "S:1:2")
        move = fixture["solve_move"]
        assert cluegrid.check(cluegrid.parse(f"{save}\nSOLVE   :{len(move)}:{move}")).status == "solved"


@pytest.fixture
def spelt(shared):
    """The fixtures of more genres, each with the puzzle of its record."""

    def load(format):
        lines = (shared / "genres" / "fixtures" / f"{format}.jsonl").read_text().splitlines()
        assert lines
        return [(record.pop("input"), cluegrid.from_dict(record)) for record in map(json.loads, lines)]

    return load


@pytest.mark.filterwarnings("error")
def test_links_of_more_genres_are_read_and_spelt_as_the_owner_does(spelt):
    for link, puzzle in spelt("puzzlink"):
        if link.endswith(".0"):  # One was posted with these characters after it.
            with pytest.warns(cluegrid.PuzzleWarning, match="goes on after its last cell"):
                assert cluegrid.parse(link) == puzzle
            link = link.removesuffix(".0")
        assert cluegrid.parse(link) == puzzle, link
        ours = cluegrid.dumps(puzzle, "puzzlink")
        # A genre may have another name, and a flag may change only how it looks.
        assert re.search(r"/\d.*", ours)[0] == re.search(r"/\d.*", link)[0]
        assert cluegrid.parse(ours) == puzzle


@pytest.mark.filterwarnings("error")
def test_ids_of_more_genres_are_read_and_spelt_as_the_owner_does(spelt):
    for game_id, puzzle in spelt("tatham"):
        assert cluegrid.parse(game_id, puzzle.genre) == puzzle, game_id
        assert cluegrid.dumps(puzzle, "tatham") == game_id
        assert cluegrid.parse(cluegrid.dumps(puzzle, "tatham-link")) == puzzle


@pytest.mark.filterwarnings("error")
def test_ids_of_more_genres_are_not_guessed(spelt):
    for game_id, _ in spelt("tatham"):
        with pytest.raises((PuzzleError, cluegrid.PuzzleWarning), match="--genre"):
            cluegrid.parse(game_id)
