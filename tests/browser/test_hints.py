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
    made = {mark for part in found.parts for mark in part.step.marks}
    assert set(player.marks) == {*found.puzzle.marks, *made}
