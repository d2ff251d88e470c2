"""CPU time to make the example plan's book of 200 puzzles with one command, on one core."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

PLAN = Path(__file__).resolve().parents[1] / "examples" / "book.toml"

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, "-m", "cluegrid", "book", PLAN, "-o", "book.pdf"], cwd=folder, check=True
        )
        size, times = Path(folder, "book.pdf").stat().st_size, os.times()
    print(f"{times.children_user + times.children_system:.1f} s of CPU time, {size / 1e6:.1f} MB")
