"""How many times faster than its fastest peer cluegrid is in each genre."""

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import FixedLocator, NullLocator, StrMethodFormatter

STYLES = {
    "median": {"color": "#0072b2", "marker": "o", "zorder": 3},
    "total": {"color": "#d55e00", "marker": "|", "s": 110, "linewidth": 2, "zorder": 4},
    "cold": {"facecolor": "white", "edgecolor": "#555555", "marker": "o", "zorder": 2},
}
LABELS = {"median": "Median", "total": "Total", "cold": "Median, with cold caches"}
# Without a fixed salt and date, every run would write different bytes.
SETTINGS = {"svg.hashsalt": "cluegrid", "font.size": 10, "axes.spines.top": False, "axes.spines.right": False}


def draw(rows, path):
    rows = sorted(rows, key=lambda row: row.median)
    names = [f"{row.name} ({row.peer})" for row in rows]
    with matplotlib.rc_context(SETTINGS):
        figure = Figure(figsize=(8, 1.2 + 0.22 * len(rows)), layout="constrained")
        axes = figure.add_subplot(xscale="log", axisbelow=True, ymargin=0.02)
        for measure, style in STYLES.items():
            axes.scatter([getattr(row, measure) for row in rows], names, label=LABELS[measure], **style)
        axes.axvline(1, color="black", linewidth=1)
        axes.xaxis.set(
            major_locator=FixedLocator([0.3, 1, 3, 10, 30, 100, 300, 1000]),
            major_formatter=StrMethodFormatter("{x:g}x"),
            minor_locator=NullLocator(),
        )
        axes.set_xlabel("Times faster than the fastest peer (log scale). Left of the line, the peer wins.")
        axes.grid(color="#e6e6e6")
        figure.legend(loc="outside upper center", ncols=len(STYLES), frameon=False)
        figure.savefig(path, metadata={"Date": None})
