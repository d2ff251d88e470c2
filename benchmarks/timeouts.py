"""How long each command takes with --timeout, on the largest boards allowed.

The times are of whole processes, from start-up to exit. None should pass the timeout by more than a second.
"""

import argparse
import json
import random
import tempfile
from contextlib import chdir
from pathlib import Path

from harness import CLUEGRID, figure, run_process, table

SIDE, FLIP_SIDE, FLORET_SIDE = 500, 1000, 200
ON_CLUES = ["solve", "solve --json", "solve --all", "count", "check", "hint", "explain", "grade", "audit"]
DRAWING = ["draw -o out.svg", "draw -o out.png", "draw --solution -o out.pdf", "book -o out.pdf"]
GENERATING = [
    f"fillapix --size {SIDE} --symmetry half-turn",
    f"shikaku --size {SIDE}",
    f"slitherlink --size {SIDE}",
    f"slitherlink --size {FLORET_SIDE} --tiling floret",
    f"gridflip --size {FLIP_SIDE}",
]


def grid(side, cell):
    return [[cell(row, col) for col in range(side)] for row in range(side)]


def boards():
    """(name, record, commands). Some are quick to solve and slow to show, and some the other way round."""
    from cluegrid.core.tilings import face_count

    chance, usual = random.Random(1), ON_CLUES + DRAWING
    threes = grid(SIDE, lambda row, col: 3 if (row + col) % 2 == 0 else None)
    yield "Slitherlink of threes", {"genre": "slitherlink", "clues": threes}, usual
    yield "Blank Slitherlink", {"genre": "slitherlink", "clues": grid(SIDE, lambda *_: None)}, usual
    floret = {"tiling": "floret", "size": [FLORET_SIDE] * 2}
    clues = [None] * face_count("floret", FLORET_SIDE, FLORET_SIDE)
    yield "Floret", {"genre": "slitherlink", "clues": clues} | floret, usual
    zeros = grid(SIDE, lambda *_: 0)
    yield "Fill-a-Pix of zeros", {"genre": "fillapix", "clues": zeros}, usual
    mines = grid(SIDE, lambda row, col: 1 if row % 2 == col % 2 == 0 else None)
    yield "Minesweeper", {"genre": "minesweeper", "clues": mines, "total": 30_000}, usual
    areas = grid(SIDE, lambda row, col: 100 if row % 10 == col % 10 == 4 else None)
    yield "Shikaku", {"genre": "shikaku", "clues": areas}, [*usual, "candidates"]
    values = grid(FLIP_SIDE, lambda *_: chance.randint(-99, 99))
    flipping = ["solve", "solve --json", "solve --jobs 1024", "reach board.json", *DRAWING]
    yield "Gridflip", {"genre": "gridflip", "values": values}, flipping


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeout", type=float, default=1)
    parser.add_argument("--only", default="", help="only the rows that hold these words")
    arguments, rows = parser.parse_args(), []

    def measure(name, command, *more):
        if arguments.only in f"{name} {command}":
            line = [*command.split(), *more, "--timeout", str(arguments.timeout)]
            wall, cpu, _ = run_process(CLUEGRID, *line, statuses=(0, 1, 2, 3))
            rows.append([name, f"`{command}`", figure(wall), figure(cpu), f"{wall - arguments.timeout:+.2f}"])

    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name, record, commands in boards():
            Path("board.json").write_text(json.dumps(record))
            for command in commands:
                measure(name, command, "board.json")
        for request in GENERATING:
            measure("New", f"generate {request}", "--seed", "1")
    table(["Board", "Command", "Wall s", "CPU s", "Past the timeout, s"], rows)


if __name__ == "__main__":
    main()
