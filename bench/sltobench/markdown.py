"""The results as Markdown tables."""

from collections.abc import Sequence
from dataclasses import dataclass

from .ratios import Figures, Table, geometric_means
from .rows import Row


@dataclass(frozen=True)
class _Column:
    title: str
    figure: str
    decimals: int
    unit: float = 1

    def cell(self, figures: Figures) -> str:
        value = figures.get(self.figure)
        return "" if value is None else f"{value / self.unit:.{self.decimals}f}"


_INSTRUCTIONS = _Column("Instr. M", "instructions", 1, 1e6)
_VS_BEST = _Column("vs best", "instructions_vs_best", 3)
_CORPUS_COLUMNS = (
    _Column("Link s", "link_wall_s", 2), _Column("vs thin", "link_wall_vs_thin", 2),
    _Column("Link CPU s", "link_cpu_s", 2), _Column("Build CPU s", "build_cpu_s", 1),
    _Column("RSS MiB", "peak_rss_bytes", 0, 2**20),
    _Column("Text KiB", "text_bytes", 0, 2**10), _Column("vs full", "text_vs_full", 3),
    _Column("Run s", "run_s", 3), _INSTRUCTIONS, _Column("vs full", "instructions_vs_full", 3),
)


def corpus_table(table: Table) -> str:
    def line(name: str, row: Row, figures: Figures) -> list[str]:
        label = row.label if figures else f"{row.label}: FAILED"
        return [name, label, *(column.cell(figures) for column in _CORPUS_COLUMNS)]

    lines = [line(program, *entry) for program, rows in table.items() for entry in rows.items()]
    if len(table) > 1:
        lines += [line("geomean", row, means)
                  for row, means in geometric_means(table).items() if means]
    return _render(["Program", "Row", *(column.title for column in _CORPUS_COLUMNS)], lines, 2)


def kernel_table(table: Table) -> str:
    def cell(figures: Figures) -> str:
        if not figures:
            return "FAILED"
        count, ratio = _INSTRUCTIONS.cell(figures), _VS_BEST.cell(figures)
        return f"{count} ({ratio})" if ratio else count

    means = geometric_means(table)
    lines = [[kernel, *map(cell, rows.values())] for kernel, rows in table.items()]
    if len(table) > 1:
        lines.append(["geomean", *map(_VS_BEST.cell, means.values())])
    return ("Millions of executed instructions (ratio to the better stock backend)\n\n"
            + _render(["Kernel", *(row.label for row in means)], lines, 1))


def _render(header: Sequence[str], lines: Sequence[Sequence[str]], labels: int) -> str:
    """The first `labels` columns are aligned left, and the others right."""
    widths = [max(map(len, column)) for column in zip(header, *lines)]
    rule = ["-" * (width - 1) + ("-" if i < labels else ":") for i, width in enumerate(widths)]
    return "\n".join(
        "| " + " | ".join(cell.ljust(width) if i < labels else cell.rjust(width)
                          for i, (cell, width) in enumerate(zip(line, widths))) + " |"
        for line in (header, rule, *lines))
