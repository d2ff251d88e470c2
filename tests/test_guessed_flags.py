"""Minesweeper marks that fit the numbers without being proved by them."""

import random

import pytest
from test_minesweeper_odds import every_layout

import cluegrid
from cluegrid.core.deadline import Deadline
from cluegrid.genres.minesweeper import sweep
from cluegrid.genres.minesweeper.wording import advice
from cluegrid.service.judging import check_play

HOPEFUL = "Minesweeper\nMines: 2\n1 F #\n# # #"


def games(count):
    """Each has some numbers open, and some marks that are right but may be lucky."""
    rng = random.Random(4)
    for _ in range(count):
        mines = set(rng.sample(range(12), 4))
        clues, marks = [[None] * 4 for _ in range(3)], []
        for cell in range(12):
            row, col = divmod(cell, 4)
            if cell not in mines and rng.random() < 0.4:
                clues[row][col] = sum(abs(at // 4 - row) < 2 > abs(at % 4 - col) for at in mines)
            elif rng.random() < 0.25:
                marks.append({"cell": [row, col], "value": int(cell in mines)})
        yield cluegrid.from_dict({"genre": "mines", "clues": clues, "total": 4, "marks": marks})


def proved_in(puzzle):
    layouts = every_layout(puzzle.replace(marks=None))
    covered = [cell for cell, clue in enumerate(puzzle.cell_clues) if clue is None]
    values = {divmod(cell, 4): {layout[cell] for layout in layouts} for cell in covered}
    return {(cell, min(seen)) for cell, seen in values.items() if len(seen) == 1}


def pairs(marks):
    return {(mark.cell, mark.value) for mark in marks}


@pytest.mark.parametrize(("useful", "tangled"), [(False, False), (True, False), (False, True)])
def test_a_hint_is_proved_if_it_can_be_and_otherwise_warns(useful, tangled, monkeypatch):
    if tangled:
        monkeypatch.setattr(sweep, "_MOST_STATES", 0)
    seen = set()
    for puzzle in games(60):
        proved, hint = proved_in(puzzle), cluegrid.hint(puzzle, useful=useful)
        if hint.step is None:
            assert proved <= pairs(puzzle.marks)
            continue
        is_sure = pairs(hint.step.marks) <= proved
        assert is_sure == bool(proved - pairs(puzzle.marks)) == (not hint.guessed)
        assert is_sure == ("guess" not in hint.stages[0]) == ("guess" not in hint.stages[2])
        assert pairs(hint.guessed) <= pairs(puzzle.marks) - proved
        assert hint.puzzle == puzzle and len(hint.step.text.split()) <= 80
        if hint.guessed and not tangled:
            assert hint.safest == cluegrid.odds(puzzle).safest
        seen.add((is_sure, pairs(puzzle.marks) <= proved))
    assert seen == {(True, True), (True, False), (False, False)}


def test_a_walkthrough_warns_just_if_a_guess_leads_it_to_an_unproved_mark():
    for puzzle in games(40):
        found = cluegrid.explain(puzzle)
        made = pairs(mark for step in found.steps for mark in step.marks)
        assert ("caveat" in found.to_dict()) == bool(made - proved_in(puzzle))


@pytest.mark.parametrize("command", ["hint", "explain"])
def test_the_terminal_warns_once(run, tmp_path, command):
    (path := tmp_path / "game.txt").write_text(HOPEFUL)
    assert " ".join(run(command, str(path)).stdout.split()).count("flag at r1c2 (a mine in 33.3%") == 1


def test_the_safest_cell_is_flagged_only_if_it_must_be_and_the_words_say_so():
    seen = set()
    for puzzle in games(40):
        bare = cluegrid.odds(puzzle.replace(marks=None))
        found = cluegrid.odds(puzzle.replace(marks=[{"cell": bare.safest, "value": 1}]))
        chances = [chance for row in found.odds for chance in row if chance is not None]
        assert found.odds == bare.odds and found.odds[found.safest[0]][found.safest[1]] == min(chances)
        seen.add(is_alone := chances.count(min(chances)) == 1)
        assert (found.safest == bare.safest) == is_alone
        assert ("You have flagged" in advice(found)) == (is_alone or min(chances) == 0)
    assert seen == {True, False}


def test_marks_that_only_clash_are_not_called_wrong(run, tmp_path):
    (path := tmp_path / "game.txt").write_text("Minesweeper\nMines: 3\n1 F F\nF # #")
    said = run("check", str(path)).stdout
    assert "of the marks on r1c2 and r2c1, one must go" in said and "should not" not in said
    assert "fits them all" not in said.partition("Broken rules")[2]
    assert "r2c1" not in run("check", "--count-only", str(path)).stdout
    on_the_page = check_play({"puzzle": cluegrid.parse(path.read_text()).to_dict()}, Deadline(None))
    assert on_the_page["title"] == "These marks cannot all be right"


def test_dots_that_numbers_fence_in_are_opened_cells():
    with pytest.warns(cluegrid.PuzzleWarning, match="read as an opened 0"):
        assert cluegrid.parse(". 1 #\n. 1 #", "mines").clues == ((0, 1, None), (0, 1, None))
    for text in ("1 . #\n1 1 #", ". 3 #\n. 1 #", ". 1 #\n0 1 #"):
        with pytest.warns(cluegrid.PuzzleWarning, match="read as covered cells: write 0"):
            assert cluegrid.parse(text, "mines") == cluegrid.parse(text.replace(".", "#"), "mines")


def test_a_bare_grid_of_flags_is_refused_with_the_title_to_add():
    with pytest.raises(cluegrid.PuzzleError, match="a title line, such as 'Minesweeper'"):
        cluegrid.parse("1 F #\n1 1 #")
