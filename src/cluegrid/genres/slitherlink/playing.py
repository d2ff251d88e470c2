"""What the web page says beside the rule sheet."""

from .puzzle import Slitherlink


def notes(puzzle: Slitherlink) -> list[str]:
    return ["The loop must visit every dot."] if puzzle.full else []
