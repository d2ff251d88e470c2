import json
import pickle

import pytest
from conftest import ROOT
from independent import Referee

import cluegrid
from cluegrid.draw.frames import hint_position
from cluegrid.genres import genre_named
from cluegrid.operations.explain import parts_of
from cluegrid.testing.leading import written_down

PIX = cluegrid.read(ROOT / "examples/fillapix.txt")


def hints_without_crosses(puzzle, **options):
    while (found := cluegrid.hint(puzzle, useful=True, **options)).step:
        yield found
        drawn = [mark for mark in found.step.marks if mark.value and not mark.ruled_out]
        assert set(drawn) - set(puzzle.marks)
        puzzle = puzzle.replace(marks=[*puzzle.marks, *drawn])
    assert found.status == cluegrid.check(puzzle).status == "solved"


def first_with_a_lead_up(puzzle):
    return next(found for found in hints_without_crosses(puzzle) if found.before and found.assumed)


@pytest.mark.parametrize(
    "puzzle",
    [
        PIX,
        cluegrid.read(ROOT / "examples/slitherlink.txt"),
        cluegrid.read(ROOT / "examples/shikaku.txt"),
        cluegrid.generate("shikaku", 8, level=1, seed=1),
        cluegrid.generate("slitherlink", 3, level=3, seed=1, tiling="cairo"),
    ],
)
def test_a_checker_that_knows_only_the_players_marks_can_verify_each_hint(puzzle):
    referee = Referee(puzzle.to_dict())
    for found in hints_without_crosses(puzzle):
        step = found.step.to_dict()
        own = [referee.literal(mark.to_dict()) for mark in found.puzzle.marks]
        assert not any(
            referee.allows(step["clues"], [*own, -referee.literal(mark)]) for mark in step["marks"]
        )
        assert step["level"] == max(part.step.level for part in parts_of(found))
        assert all(earlier.level > 1 for earlier in found.before)


@pytest.mark.parametrize("genre", ["hashi", "dominosa"])
def test_marks_with_a_value_are_enough_to_finish(genre):
    for seed in range(3):
        assert list(hints_without_crosses(cluegrid.generate(genre, (6, 7), level=2, seed=seed)))


def test_at_least_one_bridge_is_told_on_the_way_to_a_number():
    hints = hints_without_crosses(cluegrid.generate("hashi", 7, level=3, seed=1))
    at_least = [mark for found in hints for step in found.before for mark in step.marks if mark.ruled_out]
    assert 0 in {mark.value for mark in at_least}


@pytest.mark.parametrize("assume_unique", [False, True])
def test_lead_ups_may_colour_cells_and_rest_on_one_solution(assume_unique):
    steps = []
    for seed in range(4):
        puzzle = cluegrid.generate("slitherlink", 6, level=3, seed=seed, symmetry="none")
        for found in hints_without_crosses(puzzle, assume_unique=assume_unique):
            assert cluegrid.check(hint_position(found)).status != "mistake"
            steps += (told := [*found.before, found.step])
            if not any("second solution" in step.text for step in told):
                written_down(found.puzzle, found)
    assert any(step.colours for step in steps)
    assert any("second solution" in step.text for step in steps) == assume_unique


@pytest.mark.parametrize("seed", [2, 11])
def test_a_lead_up_has_the_crosses_that_each_of_its_steps_speaks_of(seed):
    """With no clues to leave out, search could do without them."""
    for found in hints_without_crosses(cluegrid.generate("starbattle", 7 + seed % 2, level=3, seed=seed)):
        for number, (step, _) in enumerate(parts_of(found)):
            reached = cluegrid.explain(hint_position(found, number), step.level).steps
            assert step.level > 3 or {mark for each in reached for mark in each.marks} & set(step.marks)


def test_each_shikaku_hint_is_a_whole_rectangle():
    puzzle = cluegrid.generate("shikaku", 8, level=1, seed=2)
    for found in hints_without_crosses(puzzle):
        played = found.puzzle.replace(marks=[*found.puzzle.marks, *found.step.marks])
        assert list(genre_named("shikaku").answer.pieces(played))


def test_crosses_that_the_move_does_not_need_are_left_out():
    found = cluegrid.hint(cluegrid.FillAPix([[0, None, None, 0, None, 1, None, None]]), useful=True)
    assert found.status == "multiple"
    found = cluegrid.hint(cluegrid.FillAPix([[0, None, None, 0, None, 1]]), useful=True)
    assert found.step.marks == (cluegrid.Mark(cell=(0, 5), value=1),)
    assert found.assumed == (cluegrid.Mark(cell=(0, 4), value=0),)
    assert (found.step.clues, found.before, found.stages[0]) == (
        ((0, 3), (0, 5)),
        (),
        "Look at the 1 at r1c6.",
    )


def test_a_safe_cell_is_worth_a_hint():
    found = cluegrid.hint(cluegrid.from_dict({"genre": "minesweeper", "clues": [[0, None]]}), useful=True)
    assert found.step.marks == (cluegrid.Mark(cell=(0, 1), value=0),)


def test_the_command_tells_the_lead_up_in_order(run):
    found = first_with_a_lead_up(PIX)
    record = json.dumps(found.puzzle.to_dict())
    text = " ".join(run("hint", "--useful", input=record).stdout.split())
    assert f"First: {found.before[0].text}" in text
    assert text.index(found.before[-1].text) < text.index(f"Move: {found.step.text}")
    assert json.loads(run("hint", "--useful", "--json", input=record).stdout) == found.to_dict()
    assert found.to_dict().keys() - cluegrid.hint(found.puzzle).to_dict().keys() == {"assumed", "before"}
    assert pickle.loads(pickle.dumps(found)) == found
