"""`cluegrid test` plays a user's genre on a page of its own."""

import subprocess
import sys
from pathlib import Path

CANAL = Path(__file__).resolve().parents[2] / "examples" / "canal.py"


def test_the_suite_plays_a_genre_from_a_rules_file(browser):
    command = [sys.executable, "-m", "cluegrid", "test", "--rules", CANAL, "--only", "by_hand"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0 and "1 passed" in done.stdout, done.stdout + done.stderr
