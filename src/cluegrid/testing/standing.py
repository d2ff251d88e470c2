"""Whether steps stand alone: search must find no way round a step, with only the clues that it cites."""

from collections.abc import Iterable, Sequence

from ..core.deadline import Deadline
from ..core.puzzle import CluePuzzle
from ..engine.model import NO_LIMIT, Model
from ..engine.reasoning.steps import Cite, Step
from ..engine.reasoning.summaries import MOST_WORDS
from ..operations.check import check
from ..operations.explain import Explanation, explain
from ..rules.auditing.variations import Variations
from ..rules.genre import declared


def keeping(puzzle: CluePuzzle, kept: Iterable[Cite], in_place: bool = False) -> CluePuzzle:
    """With just these clues. Others leave a block or a "?" if they shape the board, or stay `in_place`."""
    draft, kept = Variations(puzzle, Deadline()), set(kept)
    others = [cite for cite in draft.clues({}) if cite not in kept]
    hidden = {cite: draft.editor(cite).least() for cite in others}
    return draft.twin(hidden if in_place else draft.without(others, {}))


def _model_of(puzzle: CluePuzzle) -> Model:
    """With what the rules imply, without which search takes for ever to rule out a checkerboard."""
    genre = declared(puzzle, "explain")
    model = genre.model(puzzle, Deadline(), for_marks=True)
    for rule in genre.sheet.implied:
        for _, constraints in rule.instances(puzzle):
            for each in constraints:
                each.compile(model)
    return model


def _is_forced(puzzle: CluePuzzle, step: Step, made: Sequence[int], marks: Sequence[int]) -> bool:
    cited = [*step.cites, *(Cite("clues", cell) for cell in step.clues)]
    # A genre's own techniques take the place of every clue as part of the rules.
    fewer = keeping(puzzle, cited, in_place=declared(puzzle, "explain").techniques is not None)
    solver, width = _model_of(fewer).solver(), fewer.slots.width

    def respelt(literals: Sequence[int]) -> list[int]:
        """Fewer clues may allow a place more values, or fewer."""
        parts = ((*divmod(each >> 1, puzzle.slots.width), each & 1) for each in literals)
        return [2 * (place * width + choice) + value for place, choice, value in parts if choice < width]

    if step.technique != "contradiction":
        solver.add_clause([mark ^ 1 for mark in respelt(marks)])
    return solver.solve(respelt(made), NO_LIMIT) is False


def assert_stands(puzzle: CluePuzzle, step: Step, made: Sequence[int], searching: bool = True) -> None:
    """With its runs, link by link. Without `searching`, only its form is checked."""
    marks, told = list(map(puzzle.slots.literal_of, step.marks)), f"{step.technique}: {step.text}"
    assert step.text.endswith(".") and 1 <= step.level <= 5, f"a step is malformed: {told}"
    assert not step.substeps or len(step.text.split()) <= MOST_WORDS, (
        f"a summary has over {MOST_WORDS} words: {told}"
    )
    if searching and step.technique != "suppose":
        assert _is_forced(puzzle, step, made, marks), f"a step does not follow from its clues: {told}"
    disproved, run = list(made), list[int]()
    for before, link in zip([None, *step.substeps], step.substeps, strict=False):
        starts = before is None or before.technique == "contradiction"
        assert starts == (link.technique == "suppose"), f"a run does not start by supposing: {told}"
        assert {*link.clues} <= {*step.clues}, f"a step does not cite the clues of its links: {told}"
        assert_stands(puzzle, link, disproved + run, searching)
        run += map(puzzle.slots.literal_of, link.marks)
        if link.technique == "contradiction":
            disproved.append(run[0] ^ 1)
            run.clear()
    assert not run, f"a run does not end in a contradiction: {told}"


def assert_explained(puzzle: CluePuzzle, every: int = 1) -> Explanation:
    """Of the plainest steps and of the deepest, only one in `every` is searched."""
    found, made = explain(puzzle), list(map(puzzle.slots.literal_of, puzzle.marks))
    for number, step in enumerate(found.steps):
        marks = list(map(puzzle.slots.literal_of, step.marks))
        assert marks and not set(marks) & set(made), f"a step makes no new mark: {step.text}"
        assert_stands(puzzle, step, made, number % every == 0 or step.level in (2, 3, 4))
        made += marks
    played = [*puzzle.marks, *(mark for step in found.steps for mark in step.marks)]
    status = check(puzzle, {"marks": played}).status
    assert status != "mistake", "the steps make a wrong mark"
    assert status == "solved" or found.status != "solved" or not played, "the steps leave it unfinished"
    return found
