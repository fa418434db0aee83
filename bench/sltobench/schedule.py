"""How a link's time divides into jobs, as the linker itself reports it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .system import BenchError


@dataclass(frozen=True)
class Schedule:
    job_s: list[float]
    outside_jobs_s: float  # Wall time before the first job and after the last.
    serial_share: float | None = None  # Of the backend's CPU time. Only slto reports it.


@dataclass(frozen=True)
class Probe:
    """Flags that make a linker write a report, whose path stands for {}, and its reader."""
    flags: tuple[str, ...]
    read: Callable[[Path, float], Schedule]  # Also takes the link's wall time.


def _read_statistics(report: Path, wall_s: float) -> Schedule:
    statistics = json.loads(report.read_text())
    return Schedule(statistics["job_seconds"],
                    wall_s - statistics["phases"]["jobs"]["wall_seconds"],
                    statistics["serial_seconds"] / statistics["cpu_seconds"])


def trace_spans(report: Path) -> Callable[[str], list[tuple[float, float]]]:
    """Reads a --time-trace. The result gives the start and end, in seconds, of events by name."""
    events = json.loads(report.read_text())["traceEvents"]

    def spans(name: str) -> list[tuple[float, float]]:
        found = [(event["ts"] / 1e6, (event["ts"] + event["dur"]) / 1e6)
                 for event in events if event["name"] == name]
        if not found:
            raise BenchError(f"{report} has no event named '{name}'")
        return found
    return spans


def _read_trace(report: Path, _wall_s: float) -> Schedule:
    spans = trace_spans(report)
    # Not the wall time, which includes writing the trace.
    link_start, link_end = spans("ExecuteLinker")[0]
    jobs = spans("Run ThinLTO backend thread (in-process)")
    jobs_wall_s = max(end for _, end in jobs) - min(start for start, _ in jobs)
    return Schedule([end - start for start, end in jobs], link_end - link_start - jobs_wall_s)


SLTO_STATISTICS = Probe(("--slto-stats={}",), _read_statistics)
THINLTO_TRACE = Probe(("--time-trace={}", "--time-trace-granularity=5000"), _read_trace)
