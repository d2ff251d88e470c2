import json
import pickle

import pytest
from conftest import ROOT
from independent import Referee

import cluegrid
from cluegrid.genres import genre_named

PIX = cluegrid.read(ROOT / "examples/fillapix.txt")


def hints_without_crosses(puzzle):
    while (found := cluegrid.hint(puzzle, useful=True)).step:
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
        assert step["level"] == max(part.step.level for part in found.parts)
        assert all(earlier.level > 1 for earlier in found.before)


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
