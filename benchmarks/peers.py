"""Race cluegrid against other solvers on one seeded sample of the corpus, checking every answer."""

import argparse
import math
import random
import statistics
import subprocess
from collections import Counter
from typing import NamedTuple

import peers_tatham as tatham
from harness import cpu_ms, figure, records, table
from peers_solvers import PATIENCE, Cluegrid, CpSat, Puzzlekit, Yardstick, attempts

import cluegrid
from cluegrid.core.marks import OPEN
from cluegrid.rules.base import genre_of

TITLES = {
    "slitherlink": "Slitherlink",
    "fillapix": "Fill-a-Pix",
    "shikaku": "Shikaku",
    "gridflip": "Gridflip",
}
LEAST_GRIDFLIP_CELLS = 100  # the corpus's smaller grids are test cases that would time only overheads

METHOD = """\
Times are CPU milliseconds on one thread, without imports. The median and p95 rank the whole sample, with
unsolved puzzles last. "Proves" says whether a solver always settles uniqueness, or for Gridflip optimality.
puzzlekit runs with one worker and `linearization_level` 0, which suits it better than its default.
"""


class Outcome(NamedTuple):
    verdict: str
    milliseconds: float = math.inf
    """Infinite unless the verdict is "solved"."""


def agrees(record, answer):
    """An ambiguous puzzle has no expected solution, so there the rules decide."""
    expected = record["expected"]
    if any(expected[key] != answer[key] for key in answer.keys() & expected.keys()):
        return False
    if "solution" in answer and "solution" not in expected:
        return cluegrid.check(cluegrid.from_dict(record), answer["solution"]).status == "solved"
    return True


def game_agrees(record, game):
    """Whether a finished game drew the expected solution. An ambiguous puzzle has none to compare with."""
    if (solution := record["expected"].get("solution")) is None:
        return True
    position = genre_of(game).answer.position_of(game, solution)
    return all(position[slot] == value for slot, value in enumerate(game.position) if value != OPEN)


class Race:
    """Every solver of one genre, on the same puzzles."""

    def __init__(self, genre, puzzles, limit):
        self.genre, self.title, self.puzzles, self.limit = genre, TITLES[genre], puzzles, limit
        self.outcomes, self.proves, self.missing, self.tatham_timings = {}, {}, [], {}

    def run(self):
        for solver in (Cluegrid, Yardstick, CpSat if self.genre == "gridflip" else Puzzlekit):
            if not solver.is_installed():
                self.missing.append(solver.name)
                continue
            results = zip(self.puzzles, attempts(solver, self.puzzles, self.limit), strict=True)
            self.outcomes[solver.name] = [self._judged(record, *result) for record, result in results]
            self.proves[solver.name] = solver.proves
        if self.genre in tatham.GAMES:
            if program := tatham.installed_program(tatham.GAMES[self.genre]):
                self.outcomes["Tatham"] = [self._tatham(program, n) for n in range(len(self.puzzles))]
                self.proves["Tatham"] = False
            else:
                self.missing.append("Tatham")

    def _judged(self, record, milliseconds, answer):
        if answer is not None and not agrees(record, answer):
            return Outcome("wrong")
        if answer is None or milliseconds > 1000 * self.limit:
            return Outcome("out of time")
        return Outcome("solved", milliseconds)

    def _tatham(self, program, number):
        record = self.puzzles[number]
        try:
            game_id = cluegrid.dumps(cluegrid.from_dict(record), "tatham") + "\n"
            alone_ms, game = tatham.saved_game(program, game_id, PATIENCE * self.limit)
        except cluegrid.PuzzleError:
            return Outcome("beyond his formats")
        except subprocess.TimeoutExpired:
            return Outcome("out of time")
        if game is None or cluegrid.check(game).status != "solved":
            return Outcome("gave up")
        if not game_agrees(record, game):
            return Outcome("wrong")
        timing = tatham.timing(program, game_id, alone_ms)
        if timing.solving_ms > 1000 * self.limit:
            return Outcome("out of time")
        self.tatham_timings[number] = timing
        return Outcome("solved", timing.solving_ms)

    def solved_times(self, name):
        return [outcome.milliseconds for outcome in self.outcomes[name] if outcome.verdict == "solved"]


def shown(milliseconds):
    return "unsolved" if milliseconds == math.inf else figure(milliseconds)


def print_summary(race):
    print(f"### {race.title}: {len(race.puzzles)} puzzles, {race.limit:g} s each\n")
    rows = []
    for name, outcomes in race.outcomes.items():
        times, solved = sorted(outcome.milliseconds for outcome in outcomes), race.solved_times(name)
        failures = Counter(outcome.verdict for outcome in outcomes if outcome.verdict != "solved")
        rows.append(
            [
                name,
                f"{len(solved) / len(times):.0%}",
                shown(statistics.median(times)),
                shown(times[math.ceil(0.95 * len(times)) - 1]),
                shown(max(solved, default=math.inf)),
                "yes" if race.proves[name] else "no",
                ", ".join(f"{count} {verdict}" for verdict, count in failures.items()) or "none",
            ]
        )
    rows += [[name, "missing", *"-----"] for name in race.missing]
    table(["Solver", "Solved", "Median ms", "p95 ms", "Worst solved ms", "Proves", "Unsolved"], rows)


def print_each_grid(race):
    rows = [
        [record["id"], *(shown(outcomes[number].milliseconds) for outcomes in race.outcomes.values())]
        for number, record in enumerate(race.puzzles)
    ]
    table(["Grid", *(f"{name} ms" for name in race.outcomes)], rows)


def repeated_ms(record, copies):
    def batch():
        for _ in range(copies):
            cluegrid.solve(cluegrid.from_dict(record))

    return min(cpu_ms(batch)[0] for _ in range(tatham.ROUNDS)) / copies


def head_to_head(race):
    timings = race.tatham_timings
    his = [timing.solving_ms for timing in timings.values()]
    once = [race.outcomes["cluegrid"][number].milliseconds for number in timings]
    repeated = [repeated_ms(race.puzzles[number], timing.copies) for number, timing in timings.items()]
    columns = his, [timing.whole_ms for timing in timings.values()], once, repeated
    wins = [sum(a < b for a, b in zip(his, ours, strict=True)) for ours in (once, repeated)]
    medians = (shown(statistics.median(column)) for column in columns)
    return [race.title, f"{len(his)} of {len(race.puzzles)}", *medians, f"{wins[0]} ({wins[1]})"]


def print_tatham(races):
    if rows := [head_to_head(race) for race in races if race.tatham_timings]:
        print(f"### Median ms on just the puzzles that Tatham finishes\n\n{tatham.METHOD}")
        times = ["Tatham", "Tatham, with reading and saving", "cluegrid", "cluegrid, repeated"]
        table(["Genre", "Puzzles", *times, "Tatham is faster on (than repeated)"], rows)


def sample(genre, size, seed):
    puzzles = records(genre)
    if genre == "gridflip":
        puzzles = [record for record in puzzles if sum(map(len, record["values"])) >= LEAST_GRIDFLIP_CELLS]
    chosen = random.Random(seed).sample(range(len(puzzles)), min(size, len(puzzles)))
    return [puzzles[number] for number in sorted(chosen)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=TITLES)
    parser.add_argument("--sample", type=int, default=50, help="puzzles of each genre")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--limit", type=float, default=1, help="seconds for a logic puzzle")
    parser.add_argument("--gridflip-limit", type=float, default=5, help="seconds for a Gridflip grid")
    arguments, races = parser.parse_args(), []
    print(METHOD)
    for genre in arguments.genres:
        limit = arguments.gridflip_limit if genre == "gridflip" else arguments.limit
        races.append(race := Race(genre, sample(genre, arguments.sample, arguments.seed), limit))
        race.run()
        print_summary(race)
        if genre == "gridflip":
            print_each_grid(race)
    print_tatham(races)
    if any(outcome.verdict == "wrong" for race in races for outcome in race.outcomes["cluegrid"]):
        raise SystemExit("cluegrid gave a wrong answer")


if __name__ == "__main__":
    main()
