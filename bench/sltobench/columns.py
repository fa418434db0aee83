"""The columns of the tables."""

from collections.abc import Mapping
from dataclasses import dataclass

from .simulation import REPORTED_CORES, seconds_figure, speedup_figure


@dataclass(frozen=True)
class Column:
    title: str
    figure: str
    decimals: int
    unit: float = 1

    def cell(self, figures: Mapping[str, float]) -> str:
        value = figures.get(self.figure)
        return "" if value is None else f"{value / self.unit:.{self.decimals}f}"


LINK = (Column("Link s", "link_wall_s", 2), Column("vs thin", "link_wall_vs_thin", 2),
        Column("Link CPU s", "link_cpu_s", 2))
BUILD_CPU = Column("Build CPU s", "build_cpu_s", 1)
RSS = Column("RSS MiB", "peak_rss_bytes", 0, 2**20)
TEXT = Column("Text KiB", "text_bytes", 0, 2**10)
TEXT_VS_FULL = Column("vs full", "text_vs_full", 3)
DEBUG = (Column("Debug MiB", "debug_bytes", 2, 2**20), Column("vs thin", "debug_vs_thin", 3))
RUN = Column("Run s", "run_s", 3)
INSTRUCTIONS = Column("Instr. M", "instructions", 1, 1e6)
INSTRUCTIONS_VS_FULL = Column("vs full", "instructions_vs_full", 3)
INSTRUCTIONS_VS_BEST = Column("vs best", "instructions_vs_best", 3)
SCHEDULE = (Column("Serial %", "serial_share", 2, 0.01), Column("Jobs", "jobs", 0),
            Column("Longest job s", "longest_job_s", 2),
            Column("Outside jobs s", "outside_jobs_s", 2))
SIMULATED = tuple(column for cores in REPORTED_CORES for column in (
    Column(f"Simulated s, {cores} cores", seconds_figure(cores), 2),
    Column("Speed-up", speedup_figure(cores), 1)))
