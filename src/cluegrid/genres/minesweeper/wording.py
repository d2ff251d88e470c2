"""Chances of mines, as people read them."""

from collections.abc import Iterable

from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from .odds import Odds


def percent(chance: float) -> str:
    """A whole number. Nothing but a certainty is 0 or 100."""
    if 0 < chance <= 0.005:
        return "<1"
    return ">99" if 0.995 <= chance < 1 else f"{100 * chance:.0f}"


def closely(chance: float) -> str:
    """'12.5%', 'less than 0.1%'."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "less than 0.1%" if chance < 0.5 else "more than 99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"


def flagged_aside(puzzle: CluePuzzle, cells: Iterable[int]) -> str:
    """A sentence to follow the advice to open these cells, if any of them has a flag."""
    flagged = [puzzle.board.cell_name(cell) for cell in cells if puzzle.position[cell] == 1]
    flags = "those flags" if flagged[1:] else "that flag"
    return f" You have flagged {in_words(flagged)}, so take {flags} off first." if flagged else ""


def odds_table(found: Odds) -> str:
    """Open cells have their numbers in brackets."""
    assert found.odds is not None
    (rows, cols), lines = found.puzzle.size, []
    margin, width = len(f"r{rows}"), max(4, len(f" c{cols}"))
    lines.append(" " * margin + "".join(f"c{col + 1}".rjust(width) for col in range(cols)))
    for row, (clues, chances) in enumerate(zip(found.puzzle.clues, found.odds, strict=True)):
        cells = (
            percent(chance) if chance is not None else f"[{clue}]"
            for clue, chance in zip(clues, chances, strict=True)
        )
        lines.append(f"r{row + 1}".ljust(margin) + "".join(cell.rjust(width) for cell in cells))
    return "\n".join(lines)


def advice(found: Odds) -> str:
    """Must I guess, and where?"""
    if found.odds is None:
        return "No solution: no layout of mines fits this board."
    if found.safest is None:
        return "No cell is covered, so there is nothing to guess."
    board, chances = found.puzzle.board, [chance for row in found.odds for chance in row]
    least = chances[best := board.cell_index(found.safest)]
    tied = [cell for cell, chance in enumerate(chances) if chance == least]
    assert least is not None
    if least == 1:
        return "Every covered cell is a mine, so there is nothing left to open."
    if least == 0:
        safe = f"{in_words(list(map(board.cell_name, tied)))} {'are' if tied[1:] else 'is'} safe"
        return f"You need not guess: {safe}.{flagged_aside(found.puzzle, tied)}"
    others = f" It ties with {plural(len(tied) - 1, 'other cell')}." * (len(tied) > 1)
    move = f"Open {board.cell_name(best)}, whose chance of a mine is {closely(least)}."
    return f"You must guess. {move}{others}{flagged_aside(found.puzzle, [best])}"
