"""What was measured of one program in one row."""

import statistics
from dataclasses import dataclass, field

from .measure import Usage
from .rows import Row
from .schedule import Schedule


@dataclass
class Result:
    program: str
    row: Row
    compile_cpu_s: float
    links: list[Usage] = field(default_factory=list)
    schedules: list[Schedule] = field(default_factory=list)  # One per link, if the row has a probe.
    runs: list[Usage] = field(default_factory=list)
    workload: list[str] | None = None
    text_bytes: int | None = None
    debug_bytes: int | None = None
    instructions: int | None = None
    error: str | None = None

    def median_schedule(self) -> Schedule | None:
        """That of the link whose wall time is the median."""
        if self.error or not self.schedules:
            return None
        walls = [link.wall_s for link in self.links]
        return self.schedules[walls.index(statistics.median_low(walls))]

    def figures(self) -> dict[str, float]:
        """What was measured, by name. A row that failed has no figures."""
        if self.error:
            return {}
        link_cpu_s = statistics.median(link.cpu_s for link in self.links)
        schedule = self.median_schedule()
        figures = {
            "link_wall_s": statistics.median(link.wall_s for link in self.links),
            "link_cpu_s": link_cpu_s,
            "compile_cpu_s": self.compile_cpu_s,
            "build_cpu_s": self.compile_cpu_s + link_cpu_s,
            "peak_rss_bytes": max(link.peak_rss_bytes for link in self.links),
            "serial_share": schedule.serial_share if schedule else None,
            "text_bytes": self.text_bytes,
            "debug_bytes": self.debug_bytes,
            "run_s": min((run.wall_s for run in self.runs), default=None),
            "instructions": self.instructions,
        }
        return {name: value for name, value in figures.items() if value is not None}
