"""`cluegrid test` passes a sound genre of a user's, and catches each fault that is put into it."""

import re
import subprocess
import sys

import pytest
from conftest import ROOT
from registry import own_registry

from cluegrid import rules as r
from cluegrid.genres import register
from cluegrid.rules import codecs as c
from cluegrid.rules.constraint import Constraint
from cluegrid.testing import helping, solving, spelling

CANAL = (ROOT / "examples" / "canal.py").read_text(encoding="utf-8")


def command_run(*arguments):
    command = [sys.executable, "-m", "cluegrid", "test", "--no-browser", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture
def canal():
    """The manual's genre, declared afresh: its genre, its answer and its layer."""
    exec(CANAL, names := {"__name__": __name__})
    with own_registry():
        register(names["canal"])
        yield names["canal"], names["water"], names["number"]


def test_the_command_passes_the_manuals_genres_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = command_run(
        "--rules", ROOT / "examples" / "canal.py", "--rules", ROOT / "examples" / "diagonal.py"
    )
    assert done.returncode == 0 and re.search(r"\b[23]\d passed", done.stdout), done.stdout + done.stderr
    assert not list(tmp_path.iterdir())


def test_the_command_fails_on_an_example_with_two_solutions(tmp_path):
    (file := tmp_path / "loose.py").write_text(CANAL.replace("5 . . 2", ". . . 2"), encoding="utf-8")
    done = command_run("--rules", file, "--only", "example")
    assert done.returncode == 1 and 'solving the example gives "multiple"' in done.stdout


def test_what_cannot_be_tested_is_bad_input(run, tmp_path, monkeypatch):
    (file := tmp_path / "bare.py").write_text(re.sub("    example=.*", "", CANAL), encoding="utf-8")
    with own_registry():
        assert "canal has none: give it example=" in run("test", "--rules", file).stderr
    assert run("test", "sudoko").exit_code == 2
    monkeypatch.setitem(sys.modules, "pytest", None)
    assert "needs the testing extra (pytest is missing)" in run("test", "sudoku").stderr


def test_a_false_implied_rule_is_caught(canal):
    genre, water, _ = canal

    @genre.implied("The example's top row is not all water, so none is.")
    def dry_top(puzzle):
        return r.count(water[r.rows.of(puzzle)[0]], r.at_most(puzzle.size[1] - 1))

    solving.test_the_example_has_one_solution(genre)
    with pytest.raises(AssertionError, match='"dry-top" does not follow from the rules'):
        solving.test_what_is_said_to_follow_from_the_rules_does(genre)
    with pytest.raises(AssertionError, match="brute force finds, but search misses"):
        solving.test_search_agrees_with_brute_force(genre)


def wet_left(genre, water, number, cites):
    @genre.deduction("A large number has water on its left.")
    def wet_left(puzzle):
        for cell, amount in number.of(puzzle).items():
            if amount != "?" and amount > 3 and cell.col:
                yield r.because(water[cell.step(r.LEFT)], "it is large", level=1, clues=[cell] * cites)

    return genre


def test_a_false_deduction_is_caught_though_it_is_true_on_the_examples_board(canal):
    with pytest.raises(AssertionError, match='"wet-left" does not follow from the rules'):
        solving.test_what_is_said_to_follow_from_the_rules_does(wet_left(*canal, cites=True))


def test_a_step_that_does_not_cite_its_clue_is_caught(canal):
    with pytest.raises(AssertionError, match="a step does not follow from its clues: wet-left"):
        helping.test_steps_stand_alone_and_go_as_far_as_they_can(wet_left(*canal, cites=False))


def test_a_false_objection_is_caught(canal):
    genre, _, number = canal
    genre.impossible(lambda puzzle: "it has too few clues" if len(number.of(puzzle)) < 3 else None)
    with pytest.raises(AssertionError, match="is called impossible: it has too few clues"):
        solving.test_what_is_said_to_follow_from_the_rules_does(genre)


def test_a_primitive_that_compiles_to_less_than_it_says_is_caught(canal):
    genre, water, _ = canal

    class Forgetful(Constraint):
        faults = r.no_shape(water, [(0, 0), (0, 1), (0, 2), (0, 3)]).faults

        def compile(self, model):
            pass

    genre.rule("No four in a row.")(lambda: Forgetful())
    with pytest.raises(AssertionError, match=r"search gives .*, but"):
        solving.test_loose_boards_have_only_right_solutions(genre)


@pytest.mark.parametrize("is_faulty", [False, True])
def test_a_codec_that_loses_a_clue_is_caught(canal, is_faulty):
    genre, _, number = canal

    class Cells(c.Cells):
        def write(self, puzzle, *more):
            return super().write(puzzle.with_cell_clues([*puzzle.cell_clues[:-1], None]), *more)

    genre.codecs(
        lambda: [c.Puzzlink("canal", (Cells if is_faulty else c.Cells)(number, c.Runs("g", c.Hex())))]
    )
    if is_faulty:
        with pytest.raises(AssertionError, match="which reads back as"):
            spelling.test_links_round_trip(genre)
    else:
        spelling.test_links_round_trip(genre)
