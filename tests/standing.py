"""Whether steps stand alone: search must find no way round a step, with only the clues that it cites."""

import cluegrid
from cluegrid.core.deadline import Deadline
from cluegrid.engine.model import NO_LIMIT
from cluegrid.rules.base import genre_of

# What an uncited clue becomes, where its place is part of the board.
_HIDDEN = {"akari": "#", "kakuro": "#", "hashi": "?", "nurikabe": "?", "canal": "?"}
_HIDDEN |= {"shakashaka": "#", "yajilin": "#"}
_ALL_RULES = {"dominosa", "numberlink"}


def with_only(puzzle, step):
    record, cited = puzzle.to_dict(), {(each.layer, each.place) for each in step.cites}
    record.pop("marks", None)
    for row, clues in enumerate(() if puzzle.genre in _ALL_RULES else record.get("clues", ())):
        for col, clue in enumerate(clues):
            if (
                clue not in (None, "tree")
                and (row, col) not in step.clues
                and ("clues", (row, col)) not in cited
            ):
                clues[col] = _HIDDEN.get(puzzle.genre)
    if "less" in record:
        record["less"] = [pair for pair in record["less"] if ("less", tuple(map(tuple, pair))) in cited]
    for side, clues in record.get("sides", {}).items():
        clues[:] = [clue if ("sides", (side, line)) in cited else None for line, clue in enumerate(clues)]
    for cage in record.get("cages", ()):
        if ("cages", tuple(map(tuple, cage["cells"]))) not in cited:
            cage["total"] = None
    return genre_of(puzzle).from_dict(record)


def model_of(puzzle):
    """With what the rules imply, without which search takes for ever to rule out a checkerboard."""
    genre = genre_of(puzzle)
    model = genre.model(puzzle, Deadline(), for_marks=True)
    for rule in genre.sheet.implied:
        for _, constraints in rule.instances(puzzle):
            for each in constraints:
                each.compile(model)
    return model


def assert_steps_stand_alone(puzzle, steps, every=1):
    made = list(map(puzzle.slots.literal_of, puzzle.marks))
    for number, step in enumerate(steps):
        marks = list(map(puzzle.slots.literal_of, step.marks))
        assert marks and not set(marks) & set(made), step
        assert step.text.endswith(".") and 1 <= step.level <= 5
        if number % every == 0 or step.level in (2, 3, 4):
            assert is_forced(with_only(puzzle, step), puzzle.slots, made, marks), step
        made += marks


def is_forced(bare, slots, made, marks):
    """With fewer clues, a place may have more values than in the puzzle's own `slots`, or fewer."""
    width, solver = bare.slots.width, model_of(bare).solver()

    def moved(some):
        parts = ((*divmod(mark >> 1, slots.width), mark & 1) for mark in some)
        return [2 * (place * width + choice) + value for place, choice, value in parts if choice < width]

    solver.add_clause([mark ^ 1 for mark in moved(marks)])
    return solver.solve(moved(made), NO_LIMIT) is False


def assert_explained(puzzle, every=1):
    found = cluegrid.explain(puzzle)
    assert_steps_stand_alone(puzzle, found.steps, every)
    marks = [*puzzle.marks, *(mark for step in found.steps for mark in step.marks)]
    status = cluegrid.check(puzzle, {"marks": marks}).status
    assert status != "mistake"
    if found.status == "solved" and marks:
        assert status == "solved"
    return found
