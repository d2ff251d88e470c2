"""Timing Debian's sgt-puzzles, which run only as whole processes, slower to start than to solve."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from harness import run_process, wall_ms

import cluegrid

GAMES = {"slitherlink": "sgt-loopy", "shikaku": "sgt-rect", "fillapix": "sgt-mosaic"}
BATCH_MS, MOST_COPIES, ROUNDS = 100, 200, 3

METHOD = f"""\
A Tatham program first gets each ID alone, and its saved game is checked. If it is solved, the program gets
up to {MOST_COPIES} copies of the ID in one process, with and without `--with-solutions`. His time is the
difference in CPU time (the least of {ROUNDS} runs each) divided by the copies. Counted: his solver,
applying its answer to the board, and the answer's line in the saved game. Not counted: starting the
process, reading the ID, building the board and creating the file; the column "with reading and saving"
leaves out only the start. A difference lost in the noise counts as 0.001 ms. The copies keep the
processor's caches warm for him. Every other solver is timed once, from record to answer, except in the
column "repeated", which is cluegrid's mean over as many copies, the least of {ROUNDS} runs.
"""


class Timing(NamedTuple):
    solving_ms: float
    whole_ms: float
    copies: int


def installed_program(name):
    return shutil.which(name, path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games")


def saved_game(program, game_id, seconds):
    """(wall ms, the game once the program has solved what it can, or None). Raises TimeoutExpired."""
    with tempfile.TemporaryDirectory() as folder:
        command = [program, "--with-solutions", "--save", f"{folder}/game"]
        milliseconds, done = wall_ms(
            subprocess.run, command, input=game_id, capture_output=True, text=True, timeout=seconds
        )
        return milliseconds, None if done.returncode else cluegrid.read(next(Path(folder).iterdir()))


def _batch_ms(program, ids, *flags):
    # In memory where that is possible, since the disk's noise would swamp the difference.
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as folder:
        (path := Path(folder, "ids")).write_text(ids)
        with path.open() as stdin:
            return 1000 * run_process(program, *flags, "--save", f"{folder}/game", stdin=stdin)[1]


def timing(program, game_id, alone_ms):
    """`alone_ms`, the time of a process with one copy, says how many copies make a useful batch."""
    start_ms = min(_batch_ms(program, "") for _ in range(2))
    copies = max(1, min(MOST_COPIES, int(BATCH_MS / max(alone_ms - 2 * start_ms, 0.1))))
    ids = game_id * copies
    rounds = [(_batch_ms(program, ids, "--with-solutions"), _batch_ms(program, ids)) for _ in range(ROUNDS)]
    solving, reading = map(min, zip(*rounds, strict=True))
    # A difference lost in the noise counts in his favour, as a microsecond.
    return Timing(max((solving - reading) / copies, 0.001), max((solving - start_ms) / copies, 0.001), copies)
