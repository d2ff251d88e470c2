"""Time solve(from_dict(record)) on the published puzzles of the genres with layers, and judge every answer.

    python benchmarks/genres.py [--rerun] [GENRE...]

A genre without a corpus is timed on its fixtures, and the answer to every other fixture is judged too.
Each puzzle is timed once, in CPU time, in a process whose caches start empty. Peers are compared on the
sample in ../shared/genres/peers.jsonl, with the times from that file.
A peer's unsolved puzzle counts as its limit of 5 s.
"""

import argparse
import contextlib
import gc
import io
import json
import runpy
import statistics

from harness import SHARED, cpu_ms, figure, table

import cluegrid
from cluegrid.genres import BUILT_IN, GUESSED

GENRES = [name for name in BUILT_IN if name not in GUESSED]
PEERS = ("cspuz", "puzzlekit", "pbnsolve")
SECONDS, PEER_SECONDS = 10, 5
PUZZLEKIT_NAMES = {"regions": "jigsaw_sudoku", "cages": "killer_sudoku"}


def lines(name):
    with (SHARED / "genres" / f"{name}.jsonl").open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def puzzles_of(genre, fixtures):
    """Those to time, and those that are only judged."""
    own = [record for record in fixtures if record["genre"] == genre]
    has_corpus = (SHARED / "genres" / "corpus" / f"{genre}.jsonl").exists()
    return (lines(f"corpus/{genre}"), own) if has_corpus else (own, [])


def solve_record(record):
    return cluegrid.solve(cluegrid.from_dict(record), timeout=SECONDS)


def puzzlekit_ms(record):
    import puzzlekit

    forms = [name for key, name in PUZZLEKIT_NAMES.items() if key in record and record["genre"] == "sudoku"]
    options = {"time_limit_sec": PEER_SECONDS, "num_workers": 1, "linearization_level": 0}
    with contextlib.redirect_stdout(io.StringIO()):
        milliseconds, result = cpu_ms(puzzlekit.solve, record["text"], [*forms, record["genre"]][0], options)
    return milliseconds if result.is_solved else None


def is_of(genre, timing):
    """Some sets, such as the killers, are named by an alias."""
    return cluegrid.genres.genre_named(timing["set"]).name == genre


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
            if found["status"] == "unique":
                expected = record.get("expected", {}).get("solution")
                assert expected in (None, found["solution"]) or not obeys(record, expected), record["id"]
            else:
                assert found["other"] != found["solution"] and obeys(record, found["other"]), record["id"]
    return times, unsolved


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=GENRES)
    parser.add_argument("--rerun", action="store_true", help="time puzzlekit here, and not from the file")
    options = parser.parse_args()
    obeys, peers = runpy.run_path(str(SHARED / "genres" / "referee.py"))["obeys"], lines("peers")
    cluegrid.solve(cluegrid.Shikaku([[1]]))
    fixtures = lines("fixtures/puzzlink") + lines("fixtures/tatham")
    puzzles = {genre: puzzles_of(genre, fixtures) for genre in options.genres}
    corpus = {genre: records for genre, (records, _) in puzzles.items()}
    timed, rows = {genre: time_ours(records, obeys) for genre, records in corpus.items()}, []
    for genre, (ours, unsolved) in timed.items():
        if others := puzzles[genre][1]:
            unsolved += time_ours(others, obeys)[1]
        sample = {each["id"]: each["ms"] for each in peers if each["id"] in ours and is_of(genre, each)}
        rerun = [record for record in corpus[genre] if "puzzlekit" in sample.get(record["id"], ())]
        for record in rerun[:1] + rerun if options.rerun else ():
            try:
                sample[record["id"]]["puzzlekit"] = puzzlekit_ms(record)
            except ValueError:  # It reads no ? clues, which says nothing of its speed.
                sample[record["id"]].pop("puzzlekit", None)
        solved = [time for name, time in ours.items() if name not in unsolved]
        quick = f"{sum(time <= 1000 for time in solved)} of {len(ours)}"
        times = [figure(statistics.median(ours.values())), figure(max(solved))]
        faster = [ratios(ours, sample, peer) for peer in PEERS]
        rows.append([genre, *times, quick, *faster, " ".join(unsolved)])
    table(["Genre", "Median ms", "Worst ms", "Within 1 s", *PEERS, f"Unsolved in {SECONDS} s"], rows)
    judged = sum(record["genre"] in puzzles for record in fixtures)
    print(f"The referee accepts every answer. Fixtures among the puzzles: {judged:,}.")


if __name__ == "__main__":
    main()
