"""Time solve(from_dict(record)) on every genre beside its peers, and judge every answer.

    python benchmarks/genres.py [--every-peer] [--plot FILE] [SET...]

peers_programs.py says how peers are found, and docs/performance.md has the method.
"""

import argparse
import gc
import multiprocessing
import runpy
import statistics
from pathlib import Path
from typing import NamedTuple

from harness import SHARED, cpu_ms, figure, lines, records, table
from peers_programs import Cspuz, Pbnsolve
from peers_solvers import PuzzlekitByText, Yardstick, attempts

import cluegrid
from cluegrid.genres import BUILT_IN, GUESSED, genre_named

YARDSTICKS = ("slitherlink", "fillapix", "shikaku", "tilings", "minimal")
SUDOKU_FORMS = {"killer": "cages", "jigsaw": "regions"}
NEWER = sorted([*(name for name in BUILT_IN if name not in GUESSED), *SUDOKU_FORMS])
PEERS = {peer.name: peer for peer in (Cspuz, PuzzlekitByText, Pbnsolve)}
SECONDS, PEER_SECONDS = 10, 5
CONTENDING = 3
"""A peer is run unless its recorded median and total are both this many times another's."""
OTHER_WORK_BYTES = 2**24
QUICK_SET_MS = 500


class Row(NamedTuple):
    name: str
    times: list[float]
    unsolved: list[str]
    peer: str = ""
    median: float = 0
    """This and the next two say how many times faster than the fastest peer cluegrid is."""
    total: float = 0
    cold: float = 0


def puzzles_of(name):
    if name in YARDSTICKS:
        return records(name)
    genre = genre_named(name).name
    if not (SHARED / "genres" / "corpus" / f"{genre}.jsonl").exists():
        return [r for r in lines("fixtures/puzzlink") + lines("fixtures/tatham") if r["genre"] == genre]
    return [record for record in lines(f"corpus/{genre}") if form_of(record) == name]


def form_of(record):
    forms = [name for name, key in SUDOKU_FORMS.items() if key in record and record["genre"] == "sudoku"]
    return [*forms, record["genre"]][0]


def solve_record(record):
    return cluegrid.solve(cluegrid.from_dict(record), timeout=SECONDS)


def judge(record, found, obeys):
    expected = record.get("expected", {})
    if record["genre"] in GUESSED:
        assert found["status"] == expected["status"], record["id"]
        assert found["solution"] == expected.get("solution", found["solution"]), record["id"]
        return
    assert obeys(record, found["solution"]), record["id"]
    if found["status"] == "unique":
        published = expected.get("solution")
        assert published in (None, found["solution"]) or not obeys(record, published), record["id"]
    else:
        assert found["other"] != found["solution"] and obeys(record, found["other"]), record["id"]


def time_ours(puzzles, cold):
    """By id, (CPU ms, status). With `cold`, other work empties the processor's caches before each puzzle."""
    for genre in {record["genre"] for record in puzzles}:
        cluegrid.solve(genre_named(genre).example)  # Imports are start-up, not solving.
    other_work, timed = bytearray(b"x") * OTHER_WORK_BYTES * cold, []
    gc.collect()
    gc.freeze()  # The corpus is the benchmark's memory, so the collector should not walk it.
    for record in puzzles:
        other_work.reverse()
        timed.append(cpu_ms(solve_record, record))
    obeys = runpy.run_path(str(SHARED / "genres" / "referee.py"))["obeys"]
    for record, (_, result) in zip(puzzles, timed, strict=True):
        if result.status != "timeout":
            judge(record, result.to_dict(), obeys)
    return {result.puzzle.id: (milliseconds, result.status) for milliseconds, result in timed}


def in_new_process(function, *arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def steadily_timed(puzzles):
    """A quick set is over within one hiccup of the machine, so each puzzle gets its median of a few runs."""
    runs = [in_new_process(time_ours, puzzles, False)]
    if sum(milliseconds for milliseconds, _ in runs[0].values()) < QUICK_SET_MS:
        runs += [in_new_process(time_ours, puzzles, False) for _ in range(2)]
    return {id: statistics.median_low(run[id] for run in runs) for id in runs[0]}


def contenders(recorded, every_peer):
    times = {name: [each[name] or 1000 * PEER_SECONDS for each in recorded] for name in recorded[0]}
    least = {how: min(map(how, times.values())) for how in (statistics.median, sum)}
    for name, theirs in times.items():
        if every_peer or any(how(theirs) < CONTENDING * best for how, best in least.items()):
            yield PEERS[name], theirs


def time_peer(peer, sample, ours):
    """A puzzle that it does not solve, or about whose uniqueness it is wrong, counts as the limit."""
    done = zip(sample, attempts(peer, sample, PEER_SECONDS), strict=True)
    return [
        min(milliseconds, 1000 * PEER_SECONDS)
        if answer is not None and answer.get("status") in (None, ours[record["id"]][1])
        else 1000 * PEER_SECONDS
        for record, (milliseconds, answer) in done
    ]


def race(name, every_peer):
    puzzles = puzzles_of(name)
    ours = steadily_timed(puzzles)
    row = Row(
        name, [ms for ms, _ in ours.values()], [id for id, (_, was) in ours.items() if was == "timeout"]
    )
    recorded = {each["id"]: each["ms"] for each in lines("peers") if each["set"] == name}
    if name in YARDSTICKS:
        sample, theirs = puzzles, {Yardstick.name: time_peer(Yardstick, puzzles, ours)}
    elif sample := [record for record in puzzles if record["id"] in recorded]:
        theirs = {}
        for peer, times in contenders([recorded[record["id"]] for record in sample], every_peer):
            if peer.is_installed():
                theirs[peer.name] = time_peer(peer, sample, ours)
                now, then = (figure(statistics.median(each)) for each in (theirs[peer.name], times))
                print(f"- {name}: {peer.name} takes {now} ms at the median, and {then} was recorded")
            else:
                theirs[f"{peer.name}, as recorded"] = times
    else:
        return row
    mine = [ours[record["id"]][0] for record in sample]
    cold = [ms for ms, _ in in_new_process(time_ours, sample, True).values()]
    fastest = min(theirs, key=lambda peer: statistics.median(theirs[peer]))
    median = statistics.median(theirs[fastest])
    return row._replace(
        peer=fastest,
        median=median / statistics.median(mine),
        total=min(map(sum, theirs.values())) / sum(mine),
        cold=median / statistics.median(cold),
    )


def shown(row):
    worst = f"over {1000 * SECONDS:,}" if row.unsolved else figure(max(row.times))
    ratios = [f"{figure(ratio)}x" if row.peer else "" for ratio in (row.median, row.total, row.cold)]
    return [row.name, len(row.times), figure(statistics.median(row.times)), worst, row.peer, *ratios]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=[*YARDSTICKS, *NEWER])
    parser.add_argument("--every-peer", action="store_true", help="also run those known to be far slower")
    parser.add_argument("--plot", type=Path, help="the SVG file to draw the ratios in")
    options = parser.parse_args()
    rows = [race(name, options.every_peer) for name in options.sets]
    print()
    header = ["Set", "Puzzles", "Median ms", "Worst ms", "Fastest peer", "Median", "Total", "Cold"]
    table(header, map(shown, rows))
    if newer := [row for row in rows if row.peer and row.name in NEWER]:
        medians, totals, colds = (
            figure(statistics.geometric_mean(c)) for c in [*zip(*newer, strict=True)][-3:]
        )
        print(f"The newer genres' geometric means: {medians}x in median, {totals}x in total, {colds}x cold.")
    times = [time for row in rows for time in row.times]
    print(f"{sum(time <= 1000 for time in times):,} of {len(times):,} puzzles take under a second.")
    print(f"Unsolved in {SECONDS} s:", " ".join(id for row in rows for id in row.unsolved) or "none")
    if options.plot:
        from genres_plot import draw

        draw([row for row in rows if row.peer], options.plot)


if __name__ == "__main__":
    main()
