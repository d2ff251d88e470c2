"""Inputs that the corpus lacks: none that takes over 20 ms may be slower than the yardstick."""

import argparse
import multiprocessing
import random

from harness import cpu_ms, load_yardstick, records, table

import cluegrid

NOTICED_MS = 20
TIMEOUT = 20
GENRES = ("slitherlink", "fillapix", "shikaku")


def turned(record, rng):
    clues = record["clues"]
    for way in range(8):
        clues = [list(row) for row in zip(*clues[::-1], strict=True)] if way != 4 else clues[::-1]
        yield way, clues


def sparse(record, rng):
    gone = "?" if record["genre"] == "shikaku" else None
    for kept in (0.9, 0.7, 0.5, 0.3, 0.1):
        yield (
            kept,
            [[c if c is None or rng.random() < kept else gone for c in row] for row in record["clues"]],
        )


def falsified(record, rng):
    for attempt in range(2):
        clues = [list(row) for row in record["clues"]]
        places = [(r, c) for r, row in enumerate(clues) for c, clue in enumerate(row) if clue is not None]
        (r, c), (r2, c2) = rng.choice(places), rng.choice(places)
        if record["genre"] == "shikaku":  # one false area never adds up, so swap two
            clues[r][c], clues[r2][c2] = clues[r2][c2], clues[r][c]
        else:
            clues[r][c] += 1 if clues[r][c] == 0 or (clues[r][c] < 3 and rng.random() < 0.5) else -1
        yield attempt, clues


def variants(genre, vary, seed):
    rng = random.Random(seed)
    for record in records(genre):
        for label, clues in vary(record, rng):
            yield {"id": f"{record['id']}/{label}", "genre": genre, "clues": clues}


def ties(seed):
    rng = random.Random(seed)
    for rows, cols in [(12, 12), (14, 14), (16, 16), (18, 18), (20, 20), (22, 22), (40, 12), (100, 10)]:
        for name, entries in [
            ("zeros", [0]),
            ("ones", [-1, 1]),
            ("ties", [-1, 0, 1]),
            ("few", [-1, 0, 0, 0, 1]),
        ]:
            values = [[rng.choice(entries) for _ in range(cols)] for _ in range(rows)]
            yield {"id": f"{name}-{rows}x{cols}", "genre": "gridflip", "values": values}


def yardstick_ms(record):
    return cpu_ms(load_yardstick().answer, record)[0]


def yardstick_is_faster(record, milliseconds):
    """It runs in a process of its own, which is stopped once it has clearly lost."""
    with multiprocessing.get_context("fork").Pool(1) as pool:
        try:
            theirs = pool.apply_async(yardstick_ms, [record]).get(0.5 + 3 * milliseconds / 1000)
        except multiprocessing.TimeoutError:
            return None
    return theirs if theirs < milliseconds else None


def row(name, inputs):
    times, lost = [], []
    for record in inputs:
        milliseconds, result = cpu_ms(
            lambda record=record: cluegrid.solve(cluegrid.from_dict(record), TIMEOUT)
        )
        if result.solution is not None:
            assert cluegrid.check(result.puzzle, result).status == "solved", record["id"]
        times.append(milliseconds)
        if milliseconds > NOTICED_MS and (theirs := yardstick_is_faster(record, milliseconds)):
            lost.append(f"{record['id']} ({milliseconds:.0f} ms against {theirs:.0f})")
    noticed = sum(time > NOTICED_MS for time in times)
    return [name, len(times), f"{sum(times):.0f}", f"{max(times):.0f}", noticed, "; ".join(lost) or "none"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=[*GENRES, "gridflip"])
    parser.add_argument("--seed", type=int, default=0)
    arguments, rows = parser.parse_args(), []
    load_yardstick()  # so that each forked process finds its libraries loaded
    for genre in arguments.genres:
        cluegrid.solve(cluegrid.parse("[[1]]", genre))  # imports are start-up, not solving
        if genre == "gridflip":
            rows.append(row("gridflip, ties", ties(arguments.seed)))
            continue
        for vary in (turned, sparse, falsified):
            rows.append(row(f"{genre}, {vary.__name__}", variants(genre, vary, arguments.seed)))
    table(
        ["Inputs", "Puzzles", "Total ms", "Worst ms", "Over 20 ms", "Of those, slower than the yardstick"],
        rows,
    )


if __name__ == "__main__":
    main()
