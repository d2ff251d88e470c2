"""Time solve(from_dict(record)) on the published puzzles of the genres with layers, and judge every answer.

    python benchmarks/genres.py [GENRE...]

Each puzzle is timed once, in CPU time, in a process whose caches start empty. Peers are compared on the
sample in ../shared/genres/peers.jsonl: puzzlekit is run here, and the others' times are taken from that
file. A peer's unsolved puzzle counts as its limit of 5 s.
"""

import argparse
import contextlib
import gc
import importlib.util
import io
import json
import runpy
import statistics

from harness import SHARED, cpu_ms, figure, table

import cluegrid

GENRES = ("akari", "hashi", "kakuro", "masyu", "nonogram", "nurikabe", "starbattle", "sudoku")
PEERS = ("cspuz", "puzzlekit", "pbnsolve")
SECONDS, PEER_SECONDS = 10, 5
PUZZLEKIT_NAMES = {"regions": "jigsaw_sudoku", "cages": "killer_sudoku"}


def lines(name):
    with (SHARED / "genres" / f"{name}.jsonl").open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def solve_record(record):
    return cluegrid.solve(cluegrid.from_dict(record), timeout=SECONDS)


def puzzlekit_ms(record):
    import puzzlekit

    forms = [name for key, name in PUZZLEKIT_NAMES.items() if key in record and record["genre"] == "sudoku"]
    options = {"time_limit_sec": PEER_SECONDS, "num_workers": 1, "linearization_level": 0}
    with contextlib.redirect_stdout(io.StringIO()):
        milliseconds, result = cpu_ms(puzzlekit.solve, record["text"], [*forms, record["genre"]][0], options)
    return milliseconds if result.is_solved else None


def ratios(ours, sample, peer):
    """How many times faster we are, in median and in total."""
    theirs = {name: times[peer] or 1000 * PEER_SECONDS for name, times in sample.items() if peer in times}
    if not theirs:
        return ""
    mine = [ours[name] for name in theirs]
    return ", ".join(f"{figure(how(theirs.values()) / how(mine))}x" for how in (statistics.median, sum))


def time_ours(records, obeys):
    cluegrid.genres.genre_named(records[0]["genre"])  # imports are start-up, not solving
    gc.collect()
    gc.freeze()  # The corpus is the benchmark's memory, so the collector should not walk it.
    times, unsolved = {}, []
    for record in records:
        times[record["id"]], result = cpu_ms(solve_record, record)
        found = result.to_dict()
        if found["status"] == "timeout":
            unsolved.append(record["id"])
        else:
            assert obeys(record, found["solution"]), record["id"]
            assert found["status"] == "unique" or obeys(record, found["other"]), record["id"]
    return times, unsolved


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=GENRES)
    obeys, peers = runpy.run_path(str(SHARED / "genres" / "referee.py"))["obeys"], lines("peers")
    cluegrid.solve(cluegrid.Shikaku([[1]]))
    corpus = {genre: lines(f"corpus/{genre}") for genre in parser.parse_args().genres}
    timed, rows = {genre: time_ours(records, obeys) for genre, records in corpus.items()}, []
    for genre, (ours, unsolved) in timed.items():
        sample = {each["id"]: each["ms"] for each in peers if each["id"] in ours and each["set"] == genre}
        rerun = [record for record in corpus[genre] if "puzzlekit" in sample.get(record["id"], ())]
        for record in rerun[:1] + rerun if importlib.util.find_spec("puzzlekit") else ():
            try:
                sample[record["id"]]["puzzlekit"] = puzzlekit_ms(record)
            except ValueError:  # It reads no ? clues, which says nothing of its speed.
                sample[record["id"]].pop("puzzlekit", None)
        solved = [time for name, time in ours.items() if name not in unsolved]
        quick = f"{sum(time <= 1000 for time in solved)} of {len(ours)}"
        times = [figure(statistics.median(ours.values())), figure(max(solved))]
        rows.append(
            [genre, *times, quick, *(ratios(ours, sample, peer) for peer in PEERS), " ".join(unsolved)]
        )
    table(["Genre", "Median ms", "Worst ms", "Within 1 s", *PEERS, f"Unsolved in {SECONDS} s"], rows)


if __name__ == "__main__":
    main()
