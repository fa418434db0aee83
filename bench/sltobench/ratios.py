"""A result's figures, with its ratios to stock lld's."""

import statistics
from collections.abc import Sequence

from .experiment import Result
from .rows import STOCK_FULL, STOCK_THIN, Row

Figures = dict[str, float]
Table = dict[str, dict[Row, Figures]]  # By program, then by row.

# Each ratio's figure, and the rows whose lowest value divides it.
_RATIOS = {
    "link_wall_vs_thin": ("link_wall_s", (STOCK_THIN,)),
    "text_vs_full": ("text_bytes", (STOCK_FULL,)),
    "instructions_vs_full": ("instructions", (STOCK_FULL,)),
    "instructions_vs_best": ("instructions", (STOCK_FULL, STOCK_THIN)),
}


def tabulate(results: Sequence[Result]) -> Table:
    table: Table = {}
    for result in results:
        table.setdefault(result.program, {})[result.row] = result.figures()
    for rows in table.values():
        for ratio, (figure, baselines) in _RATIOS.items():
            if all(figure in rows.get(row, {}) for row in baselines):
                best = min(rows[row][figure] for row in baselines)
                for figures in rows.values():
                    if figure in figures:
                        figures[ratio] = figures[figure] / best
    return table


def geometric_means(table: Table) -> dict[Row, Figures]:
    """A mean is given only where every program has the ratio."""
    programs = list(table.values())
    return {row: {ratio: statistics.geometric_mean(rows[row][ratio] for rows in programs)
                  for ratio in _RATIOS if all(ratio in rows[row] for rows in programs)}
            for row in programs[0]}
