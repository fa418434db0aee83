"""Charts of the sections that have one."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from .ratios import Table
from .rows import NO_LTO, Row
from .sections import CORPUS, SCALING
from .simulation import SIMULATED_CORES, seconds_figure
from .system import BenchError

PACKAGES = ("python3-matplotlib",)

# Text stays text, and ids are fixed, so that the same results give the same small file.
STYLE = {"svg.fonttype": "none", "svg.hashsalt": "slto", "font.size": 9,
         "axes.spines.top": False, "axes.spines.right": False, "legend.frameon": False}
STOCK_COLOURS = {"full": "#4d4d4d", "thin": "#e69f00", "thin-jemalloc": "#f3d18a"}
SLTO_COLOURS = {"full": "#0072b2", "thin": "#56b4e9"}
_OTHER_COLOUR = "#b3b3b3"


def draw_chart(section: str, table: Table, folder: Path) -> Path | None:
    """Returns the SVG file, if the section has a chart and the table has its figures."""
    if section not in _CHARTS:
        return None
    name, needed, draw = _CHARTS[section]
    drawn = {program: {row: figures for row, figures in rows.items()
                       if needed in figures and row != NO_LTO} for program, rows in table.items()}
    if not all(drawn.values()):
        return None
    try:
        import matplotlib.figure  # type: ignore[import]  # Late: this run may have installed it.
    except ImportError:
        raise BenchError(f"this Python cannot import matplotlib ({PACKAGES[0]})") from None
    with matplotlib.rc_context(STYLE):
        figure = matplotlib.figure.Figure(figsize=(9, 3.4), layout="constrained")
        draw(figure, drawn)
        figure.savefig(folder / name, metadata={"Date": None})
    return folder / name


def _link_times(figure: Any, table: Table) -> None:
    axes = figure.subplots()
    rows = _rows(table)
    width = 0.85 / len(rows)
    for position, row in enumerate(rows):
        offset = (position - (len(rows) - 1) / 2) * width
        ratios = {index + offset: measured[row]["link_wall_vs_thin"]
                  for index, measured in enumerate(table.values()) if row in measured}
        bars = axes.bar(list(ratios), list(ratios.values()), width, color=_colour(row),
                        label=row.label)
        axes.bar_label(bars, fmt="%.2f", fontsize=7)
    axes.margins(x=0.01)
    axes.set_xticks(range(len(table)), list(table))
    axes.set_title("Link wall time over stock ThinLTO's (lower is better)")
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.08), ncols=len(rows))


def _scaling(figure: Any, table: Table) -> None:
    panels = figure.subplots(1, len(table), sharey=True, squeeze=False)[0]
    lines = {}
    for axes, (program, rows) in zip(panels, table.items()):
        for row, figures in rows.items():
            (lines[row.label],) = axes.loglog(
                SIMULATED_CORES, [figures[seconds_figure(cores)] for cores in SIMULATED_CORES],
                marker=".", color=_colour(row))
        axes.set_xticks(SIMULATED_CORES[1::2], map(str, SIMULATED_CORES[1::2]))
        axes.locator_params(axis="y", subs=(1, 2, 5))
        axes.yaxis.set_major_formatter("{x:g}")
        axes.minorticks_off()
        axes.grid(alpha=0.3)
        axes.set(title=program, xlabel="cores")
    panels[0].set_ylabel("seconds")
    panels[0].legend(lines.values(), lines.keys(), loc="upper right", fontsize=8)
    figure.suptitle("Simulated link time, from measured job times (lower is better)")


def _rows(table: Table) -> list[Row]:
    # A row that failed on some program keeps its place in the order.
    return max((list(rows) for rows in table.values()), key=len)


def _colour(row: Row) -> str:
    if row.uses_slto:
        return SLTO_COLOURS[row.variant.name]
    return STOCK_COLOURS.get(row.name, _OTHER_COLOUR)


# By section: the file's name, the figure that a row needs in order to appear, and the drawing.
_CHARTS: dict[str, tuple[str, str, Callable[[Any, Table], None]]] = {
    CORPUS.name: ("link-time.svg", "link_wall_vs_thin", _link_times),
    SCALING.name: ("scaling.svg", seconds_figure(1), _scaling),
}
