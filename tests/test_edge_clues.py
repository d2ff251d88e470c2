"""Clues between two cells, in genres that a user declares."""

import re
import subprocess
import sys

import edge_genres
import pytest
from edge_genres import between, dot, kropki, likes, sums
from registry import own_registry

import cluegrid
from cluegrid import rules as r
from cluegrid.batches.distinct import fingerprint
from cluegrid.draw.pictures import scene_of, to_svg
from cluegrid.draw.terminal import as_text
from cluegrid.engine.reasoning.steps import Cite
from cluegrid.formats import dumps
from cluegrid.genres import register
from cluegrid.operations.audit_words import repair_in_words
from cluegrid.rules.layers.edge_clues import UNSAID
from cluegrid.rules.layers.signs import neighbouring
from cluegrid.rules.trials import with_layers
from cluegrid.testing.standing import _is_forced


@pytest.fixture(autouse=True)
def registered():
    with own_registry():
        for genre in kropki, sums, likes:
            register(genre)
        yield


def made(genre, clues, size=(4, 4)):
    return genre.from_dict({"size": size, "between": between(clues)})


def test_genres_with_and_without_a_rule_about_blanks_pass_the_suite():
    arguments = ["test", "--no-browser", "--rules", edge_genres.__file__, "kropki", "pair-sums"]
    done = subprocess.run([sys.executable, "-m", "cluegrid", *arguments], capture_output=True, check=False)
    assert done.returncode == 0 and re.search(rb"\n\d\d passed in", done.stdout), done.stdout.decode()


def test_a_record_lists_pairs_in_reading_order():
    puzzle = made(kropki, "1101=B 0001=white 0100=w 2223=.")
    assert puzzle.to_dict()["between"] == between("0001=white 0111=black")
    assert dot.of(puzzle) == {(0, 1): "white", (1, 5): "black"}
    assert len(dot.blanks.entries(puzzle)) == 22
    assert list(dot.showing("black").cites(puzzle)) == [("between", ((0, 1), (1, 1)))]
    assert fingerprint(puzzle) == fingerprint(made(kropki, "0010=w 1011=b"))
    assert fingerprint(puzzle) != fingerprint(made(kropki, "0010=b 1011=w"))


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        (between("0011=w"), "r1c1 and r2c2 do not share a side"),
        (between("0001=w 0100=b"), 'clue 2 of "between": r1c1 and r1c2 already have another clue'),
        (between("0001=q"), "use w for white, b for black"),
        ([[[0, 0], [0, 1]]], 'just "cells" and a "value"'),
        ([{"cells": [[0, 0]], "value": "w"}], '"cells" is two cells'),
    ],
)
def test_a_bad_record_is_refused(clues, cause):
    with pytest.raises(cluegrid.PuzzleError, match=cause):
        kropki.from_dict({"size": [4, 4], "between": clues})


def test_a_kind_with_a_direction_is_refused():
    with pytest.raises(r.DeclarationError, match="takes Numbers or Symbols"):
        r.EdgeClues(r.Arrows(r.Numbers(0, 9)))


@pytest.mark.parametrize(
    ("genre", "text", "clues", "size"),
    [
        (kropki, "Kropki\n. w .   .\n    b\n.   .   .\n.   . b .", "0001=w 0111=b 2122=b", (3, 3)),
        (kropki, ". (white) . .\n. b .\n. . .\n. . .", "0001=w 0111=b", (3, 3)),
        (kropki, ". . .\n. . .\n. . .", "", (3, 3)),
        (sums, ". (3) .\n     (12)\n.     .", "0001=3 0111=12", (2, 2)),
        (likes, ". = .\n.   .\n.   .\nx   =\n.   .", "0001== 2030=x 2131==", (4, 2)),
        (likes, ".\n=\n.", "0010==", (2, 1)),
        (likes, ". . .\n. . .", "", (2, 3)),
    ],
)
def test_clues_are_typed_between_the_cells(genre, text, clues, size):
    assert cluegrid.parse(text, genre.name) == (puzzle := made(genre, clues, size))
    for format in "grid", "csv":
        assert cluegrid.parse(dumps(puzzle, format), genre.name) == puzzle


@pytest.mark.parametrize(
    ("genre", "text", "cause"),
    [
        (kropki, ".   .   .\n  w\n.   .   .\n.   .   .", "line 2.*not in line with one column"),
        (kropki, ". . . w\n. . .\n. . .", "line 1.*needs a cell on each side"),
        (kropki, ". . .\nw 2\n. . .\n. . .", "line 2.*between two rows, where a clue such as w"),
        (sums, ". (99) .\n. .", "line 1.*out of range"),
        (likes, ". = 3\n.   .", "line 1.*a cell is a dot"),
    ],
)
def test_a_slip_in_typing_is_placed(genre, text, cause):
    with pytest.raises(cluegrid.PuzzleError, match=cause):
        cluegrid.parse(text, genre.name)


def test_pictures_show_discs_or_small_text():
    dots, numbers = made(kropki, "0001=w 0111=b", (2, 2)), made(sums, "0001=12 0111=3", (2, 2))
    assert as_text(scene_of(dots)).splitlines()[1:3] == ["│ · ○ · │", "│     ● │"]
    assert to_svg(dots).count("<circle") == 2 and ">12</text>" in to_svg(numbers)
    lines = as_text(scene_of(numbers)).splitlines()
    assert "¹²" in lines[1] and len(set(map(len, lines))) == 1


def test_steps_cite_the_dots_and_the_blanks_that_they_need():
    puzzle, made_so_far, cited = cluegrid.generate("kropki", (5, 5), 2, seed=1), [], set()
    clues, key = dot.of(puzzle), puzzle.board.cell_key
    for step in cluegrid.explain(puzzle).steps:
        places = {cite.place for cite in step.cites if cite.layer == "between"}
        unsaid = {pair: UNSAID for pair in neighbouring.of(puzzle) if tuple(map(key, pair)) not in places}
        marks = list(map(puzzle.slots.literal_of, step.marks))
        assert _is_forced(with_layers(puzzle, between=clues | unsaid), step, made_so_far, marks), step.text
        made_so_far += marks
        cited |= {clues.get(pair) for pair in neighbouring.of(puzzle) if pair not in unsaid}
    assert cited == {"white", "black", None}


def test_no_dot_is_spare_and_a_forgotten_one_is_put_back():
    assert not [each for each in cluegrid.audit(kropki.example).redundant if isinstance(each, Cite)]
    found = cluegrid.audit(kropki.example.replace(between=kropki.example.between[1:]))
    assert found.status == "none" and ((0, 0), (0, 1)) in [cite.place for cite in found.conflict]
    assert repair_in_words(found) == ["add the white dot between r1c1 and r1c2"]
    assert to_svg(found) != to_svg(found.puzzle)


def test_a_board_with_no_dots_is_repaired():
    assert cluegrid.solve(cluegrid.audit(made(kropki, "")).repaired).status == "unique"


def test_a_genre_with_no_other_layer_is_made_and_repaired():
    puzzle = cluegrid.generate("likes", (3, 4), 2, seed=1)
    found = cluegrid.audit(puzzle.replace(between=puzzle.between[:1]))
    assert (cluegrid.solve(puzzle).status, found.status) == ("unique", "multiple")
    assert cluegrid.solve(found.repaired).status == "unique"
