"""Sentences about a corner: the two sides that a clue shares with one of its dots."""

from ...core.board import Board, SquareBoard
from ...engine.reasoning.counts import Fact, Standing
from ...engine.reasoning.events import Event
from ...engine.reasoning.techniques import Techniques
from ...engine.reasoning.words import amount, counted, sentence

_CORNERS = ("top left", "top right", "bottom right", "bottom left")


def dot_name(board: Board, point: int) -> str:
    """'the top left corner of r1c1', which reads better after "at" than the board's own name."""
    return board.point_name(point).removeprefix("the dot at ").replace(" of ", " corner of ")


def corner_name(board: Board, clue: Standing, dot: Standing) -> str:
    if not isinstance(board, SquareBoard):
        return f"its corner ({board.point_name(dot.place)})"
    return f"its {_CORNERS[board.cell_points[clue.place].index(dot.place)]} corner"


def pair_text(words: Techniques, event: Event, clue: Standing, dot: Standing, zero: int | None) -> str:
    """`zero` is a 0 that keeps all other lines away from the dot."""
    name, short = words.count_name(clue), f"The {words.short_name(clue, dot)}"
    corner, result = corner_name(words.board, clue, dot), words.outcome(event, clue)
    shared = clue.shared_with(dot)
    by_dot, by_clue = dot.share(shared), clue.share(shared)
    if by_dot == [0, 1, 2]:
        start = f"{words.demand(clue)}, and its two open sides meet at {corner}"
        return (
            f"{sentence(start)} Whichever is the line, it must go on from there, so {words.outcome(event)}."
        )
    if by_dot == [1]:
        start = f"a line reaches {name} at {corner}, and must go on along one of the two sides there"
        return f"{sentence(start)} {_after_one(clue, short)}, so {result}."
    if by_dot == [0, 1]:
        start = f"a line reaches {name} at {corner}, so at most one of the two sides there is a line"
        exactly = f"{short} needs at least one of them, so the line goes on along one"
        return f"{sentence(start)} {exactly}. {_after_one(clue, short)}, so {result}."
    if by_dot == [0, 2]:
        start = f"no other edge is left to meet {name} at {corner}"
        if len(dot.members) == 2:
            start = f"no other edge meets {name} at {corner}"
        elif zero is not None:
            start = f"{words.puzzle.clue_name(zero)} keeps other lines away from {name} at {corner}"
        start += ", so the two sides there are both lines or both crossed out"
    else:
        start = f"the loop must visit {name} at {corner}, and needs at least one of the two sides there"
    limit = "needs at least one of them" if 2 in by_clue else f"has room for only {words.more(clue)}"
    return f"{sentence(start)} {short} {limit}, so {result}."


def _after_one(clue: Standing, short: str) -> str:
    """What is left for a clue that has exactly one line at a corner."""
    if not (rest := clue.needs[0] - 1):
        return f"That uses up {short.lower()}"
    return f"{short} then needs {counted(rest)} more and has just {counted(rest, 'other open side')}"


def clue_to_dot(words: Techniques, fact: Fact, continues: bool) -> str:
    clue, dot = fact.teller, fact.hearer
    has = f"{_lines(fact)} at {corner_name(words.board, clue, dot)}"
    if not fact.follows:
        return sentence(f"{words.demand(clue)} from {counted(len(clue.open), 'open side')}, so it has {has}")
    return f"That leaves {'it' if continues else words.count_name(clue)} {has}."


def dot_to_clue(words: Techniques, fact: Fact, continues: bool) -> str:
    dot, clue = fact.teller, fact.hearer
    name, corner = words.count_name(clue), corner_name(words.board, clue, dot)
    if fact.follows:
        return sentence(f"{'across that dot,' if continues else 'so'} {name} has {_lines(fact)} at {corner}")
    others = set(dot.open).difference(clue.members)
    if dot.ones > fact.marked:
        why = f"a line comes in there{'' if others else ' and has nowhere else to go'}"
    else:
        why = "the loop must visit that dot" if others else "no other line can reach that dot"
    return sentence(f"{name} has {_lines(fact)} at {corner}, since {why}")


def _lines(fact: Fact) -> str:
    return amount([fact.marked + number for number in fact.amounts], 2, "line")
