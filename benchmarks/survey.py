"""The Nonograms of Jan Wolter's survey, beside pbnsolve if CLUEGRID_PBNSOLVE names it."""

import argparse
import runpy

from genres import judge
from harness import SHARED, cpu_ms, figure, lines, table
from peers_programs import Pbnsolve

import cluegrid


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[""], help="the ends of the puzzles' ids")
    parser.add_argument("--limit", type=float, default=300, help="seconds for cluegrid")
    parser.add_argument("--peer-limit", type=float, default=20, help="seconds for pbnsolve")
    options, rows = parser.parse_args(), []
    obeys = runpy.run_path(str(SHARED / "genres" / "referee.py"))["obeys"]
    for record in lines("corpus/nonogram-survey"):
        if not record["id"].endswith(tuple(options.names)):
            continue
        milliseconds, result = cpu_ms(cluegrid.solve, cluegrid.from_dict(record), options.limit)
        if result.status != "timeout":
            judge(record, result.to_dict(), obeys)
        rows.append([record["id"], result.status, figure(milliseconds), "missing"])
        if Pbnsolve.is_installed():
            milliseconds, answer = Pbnsolve().attempt(record, options.peer_limit)
            assert answer is None or result.status in ("timeout", answer["status"]), record["id"]
            rows[-1][-1] = figure(milliseconds) if answer else "unsolved"
    table(["Puzzle", "Status", "CPU ms", "pbnsolve ms"], rows)


if __name__ == "__main__":
    main()
