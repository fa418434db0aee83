"""The samples as Markdown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..markdown import render_table, with_ratio
from .linking import FAILED, MIB, Sample


@dataclass(frozen=True)
class _Column:
    title: str
    figure: Callable[[Sample], float | None]
    decimals: int = 0
    has_ratio: bool = False
    whole: Callable[[Sample], float] | None = None  # For the ratio, if not the same figure.

    def cell(self, sample: Sample, baseline: Sample) -> str:
        value, base = self.figure(sample), (self.whole or self.figure)(baseline)
        if value is None:
            return ""
        return with_ratio(value, base if self.has_ratio else None, self.decimals)


def _statistic(name: str, unit: int = MIB) -> Callable[[Sample], float | None]:
    return lambda sample: sample.statistics[name] / unit if name in sample.statistics else None


def _serial_percent(sample: Sample) -> float | None:
    serial: float | None = sample.statistics.get("serial_seconds")
    return serial and 100 * serial / sample.statistics["cpu_seconds"]


_COLUMNS = (
    _Column("Files", lambda sample: sample.files),
    _Column("Live instr. M", _statistic("instructions_owned", 10**6), 2),
    _Column("Budget MiB", lambda sample: sample.budget_mib),
    _Column("RSS MiB", lambda sample: sample.usage.peak_rss_bytes / MIB, has_ratio=True),
    _Column("Link s", lambda sample: sample.usage.wall_s, 1, has_ratio=True),
    _Column("CPU s", lambda sample: sample.usage.cpu_s, 1, has_ratio=True),
    _Column("Loading CPU s", lambda sample: sample.loading_s, 2, has_ratio=True,
            whole=lambda sample: sample.usage.cpu_s),
    _Column("µs/instr.", lambda sample: sample.instructions
            and 1e6 * sample.usage.wall_s / sample.instructions, 2, has_ratio=True),
    _Column("Serial %", _serial_percent, 2),
    _Column("Debug MiB", lambda sample: sample.debug_bytes / MIB or None, 1, has_ratio=True),
    _Column("Spilled MiB", _statistic("spilled_bytes"), 1),
    _Column("Bodies out MiB", _statistic("spilled_body_bytes"), 1),
    _Column("Bodies in MiB", _statistic("reread_body_bytes"), 1),
    _Column("Objects out MiB", _statistic("spilled_object_bytes"), 1),
)


def problems(sample: Sample) -> list[str]:
    found = []
    if sample.self_check and sample.self_check.startswith(FAILED):
        found.append(f"{sample.label}: the self-check {sample.self_check}")
    if sample.budget_mib and sample.usage.peak_rss_bytes > sample.budget_mib * MIB:
        found.append(f"{sample.label}: the peak is over the budget of {sample.budget_mib} MiB")
    return found


def table(samples: Sequence[Sample]) -> str:
    """Ratios, in brackets, are to the first row."""
    columns = [column for column in _COLUMNS
               if any(column.figure(sample) is not None for sample in samples)]
    lines = [[f"{sample.label}: {FAILED}" if problems(sample) else sample.label,
              *(column.cell(sample, samples[0]) for column in columns)] for sample in samples]
    return render_table(["Link", *(column.title for column in columns)], lines, 1)
