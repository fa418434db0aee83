"""The results as Markdown tables."""

from collections.abc import Sequence

from .columns import INSTRUCTIONS, INSTRUCTIONS_VS_BEST, Column
from .ratios import Figures, Table, geometric_means
from .rows import Row


def row_table(table: Table, columns: Sequence[Column]) -> str:
    def line(name: str, row: Row, figures: Figures) -> list[str]:
        label = row.label if figures else f"{row.label}: FAILED"
        return [name, label, *(column.cell(figures) for column in columns)]

    lines = [line(program, *entry) for program, rows in table.items() for entry in rows.items()]
    if len(table) > 1:
        lines += [line("geomean", row, means)
                  for row, means in geometric_means(table).items() if means]
    return render_table(["Program", "Row", *(column.title for column in columns)], lines, 2)


def kernel_table(table: Table) -> str:
    def cell(figures: Figures) -> str:
        if not figures:
            return "FAILED"
        count, ratio = INSTRUCTIONS.cell(figures), INSTRUCTIONS_VS_BEST.cell(figures)
        return f"{count} ({ratio})" if ratio else count

    means = geometric_means(table)
    lines = [[kernel, *map(cell, rows.values())] for kernel, rows in table.items()]
    if len(table) > 1:
        lines.append(["geomean", *map(INSTRUCTIONS_VS_BEST.cell, means.values())])
    return ("Millions of executed instructions (ratio to the better stock backend)\n\n"
            + render_table(["Kernel", *(row.label for row in means)], lines, 1))


def render_table(header: Sequence[str], lines: Sequence[Sequence[str]], labels: int) -> str:
    """The first `labels` columns are aligned left, and the others right."""
    widths = [max(map(len, column)) for column in zip(header, *lines)]
    rule = ["-" * (width - 1) + ("-" if i < labels else ":") for i, width in enumerate(widths)]
    return "\n".join(
        "| " + " | ".join(cell.ljust(width) if i < labels else cell.rjust(width)
                          for i, (cell, width) in enumerate(zip(line, widths))) + " |"
        for line in (header, rule, *lines))


def with_ratio(value: float, base: float | None, decimals: int, ratio_decimals: int = 2) -> str:
    return f"{value:.{decimals}f}" + (f" ({value / base:.{ratio_decimals}f})" if base else "")
