from playwright.sync_api import expect

import cluegrid


def position_where(puzzle, wanted):
    """The useful hint at the first position, on the way to the solution, that has one of the wanted kind."""
    while not wanted(found := cluegrid.hint(puzzle, useful=True)):
        puzzle = puzzle.replace(marks=[*puzzle.marks, *(mark for mark in found.step.marks if mark.value)])
        assert found.step
    return found


def test_stepping_through_a_lead_up_and_its_what_if(player):
    puzzle = cluegrid.generate("fillapix", 8, level=4, seed=1)
    found = position_where(puzzle, lambda found: any(step.substeps for step in found.before))
    player.open(found.puzzle)
    player.press("Hint")
    player.sees(found.stages[0])
    player.press("Tell me more")
    player.press("Tell me more")
    for step in found.before:
        player.sees(step.text)
        if step.substeps:
            player.press("Follow the what-if")
            for link in step.substeps:
                player.sees(link.text)
                expect(player.drawn("supposed", "overlay").first).to_be_attached()
                player.press("Next")
            player.sees(step.text)
        player.press("Next")
    player.sees(found.step.text)
    player.press("Back")
    player.sees(found.before[-1].text)
    player.press("Make the move")
    made = {mark for step in (*found.before, found.step) for mark in step.marks}
    assert set(player.marks) == {*found.puzzle.marks, *made}


def test_making_a_move_colours_the_cells_that_it_argues_by(player):
    puzzles = (cluegrid.generate("slitherlink", 6, level=3, seed=seed) for seed in range(20))
    puzzle = next(each for each in puzzles if any(step.colours for step in cluegrid.explain(each).steps))
    found = position_where(puzzle, lambda found: any(step.colours for step in (*found.before, found.step)))
    player.open(found.puzzle)
    player.press("Hint")
    player.press("Tell me more")
    player.press("Tell me more")
    player.press("Make the move")
    made = {mark for step in (*found.before, found.step) for mark in (*step.marks, *step.colours)}
    assert set(player.marks) == {*found.puzzle.marks, *made}
    player.keys("Control+z")
    assert set(player.marks) == set(found.puzzle.marks)
