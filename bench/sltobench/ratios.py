"""A result's figures, with its ratios to stock lld's."""

import statistics
from collections.abc import Mapping, Sequence

from .result import Result
from .rows import ROWS, STOCK_FULL, STOCK_THIN, THIN_TRACED, Row
from .simulation import REPORTED_CORES, simulate, speedup_figure

Figures = dict[str, float]
Table = dict[str, dict[Row, Figures]]  # By program, then by row.

# Each ratio's figure, and the rows whose lowest value divides it.
_RATIOS = {
    "link_wall_vs_thin": ("link_wall_s", (STOCK_THIN,)),
    "text_vs_full": ("text_bytes", (STOCK_FULL,)),
    "debug_vs_thin": ("debug_bytes", (STOCK_THIN,)),
    "instructions_vs_full": ("instructions", (STOCK_FULL,)),
    "instructions_vs_best": ("instructions", (STOCK_FULL, STOCK_THIN)),
}
_AVERAGED = (*_RATIOS, *map(speedup_figure, REPORTED_CORES))


def tabulate(results: Sequence[Result]) -> Table:
    table: Table = {}
    for result in results:
        table.setdefault(result.program, {})[result.row] = result.figures()
    for result in results:
        _add_ratios(result.row, table[result.program])
        _add_simulation(result, table[result.program])
    return table


def _add_ratios(row: Row, rows: Mapping[Row, Figures]) -> None:
    for ratio, (figure, baselines) in _RATIOS.items():
        values = [rows.get(ROWS[baseline.name + row.shape], {}).get(figure, 0)
                  for baseline in baselines]
        if all(values) and rows[row].get(figure):
            rows[row][ratio] = rows[row][figure] / min(values)


def _add_simulation(result: Result, rows: Mapping[Row, Figures]) -> None:
    schedule = result.median_schedule()
    if schedule and result.row != THIN_TRACED:
        rows[result.row].update(simulate(schedule))
    elif schedule and (untraced := rows.get(STOCK_THIN)):
        # Tracing slows ThinLTO down, so the traced link only tells how the time divides.
        untraced.update(simulate(schedule,
                                 untraced["link_wall_s"] / rows[THIN_TRACED]["link_wall_s"]))


def geometric_means(table: Table) -> dict[Row, Figures]:
    """A mean is given only where every program has the ratio."""
    programs = list(table.values())
    return {row: {ratio: statistics.geometric_mean(rows[row][ratio] for rows in programs)
                  for ratio in _AVERAGED if all(ratio in rows[row] for rows in programs)}
            for row in programs[0]}
