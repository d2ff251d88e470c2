"""The share of puzzles that each solver finishes within a given time."""

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullLocator, PercentFormatter

STYLES = {
    "cluegrid": {"color": "#0072b2", "linewidth": 2.6, "zorder": 3},
    "yardstick": {"color": "#555555", "linestyle": "--"},
    "puzzlekit": {"color": "#009e73", "linestyle": "-."},
    "Tatham": {"color": "#d55e00"},
    "CP-SAT": {"color": "#cc79a7", "linestyle": ":", "linewidth": 2},
}
EARLIEST_MS = 0.01
# Without a fixed salt and date, every run would write different bytes.
SETTINGS = {"svg.hashsalt": "cluegrid", "font.size": 10, "axes.spines.top": False, "axes.spines.right": False}


def _duration(milliseconds, _position):
    return f"{milliseconds:g} ms" if milliseconds < 1000 else f"{milliseconds / 1000:g} s"


def _draw_panel(axes, race):
    limit_ms, lines = 1000 * race.limit, {}
    for name in race.outcomes:
        times = sorted(max(time, EARLIEST_MS) for time in race.solved_times(name))
        shares = [solved / len(race.puzzles) for solved in range(len(times) + 1)]
        (lines[name],) = axes.step(
            [EARLIEST_MS, *times, limit_ms], [*shares, shares[-1]], where="post", **STYLES[name]
        )
    axes.set(xscale="log", xlim=(EARLIEST_MS, limit_ms), ylim=(0, 1.03))
    axes.set_title(f"{race.title}, {len(race.puzzles)} puzzles", loc="left", fontweight="bold")
    axes.xaxis.set(major_formatter=FuncFormatter(_duration), minor_locator=NullLocator())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(color="#e6e6e6")
    return lines


def draw(races, path):
    with matplotlib.rc_context(SETTINGS):
        cols = min(2, len(races))
        rows = -(-len(races) // cols)
        figure, lines = Figure(figsize=(9, 0.8 + 2.7 * rows), layout="constrained"), {}
        for number, race in enumerate(races, 1):
            lines |= _draw_panel(figure.add_subplot(rows, cols, number), race)
        figure.legend(lines.values(), lines, loc="outside upper center", ncols=len(lines), frameon=False)
        figure.supxlabel("CPU time allowed for one puzzle (log scale)", fontsize=11)
        figure.supylabel("Share solved", fontsize=11)
        figure.savefig(path, metadata={"Date": None})
