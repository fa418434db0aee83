"""Links one program in every row, runs the results and checks their output."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .capture import Link
from .instructions import count_instructions
from .measure import Usage, text_bytes
from .rows import NO_LTO, LinkSettings, Row, replay
from .system import BenchError, progress
from .workloads import workload_for


@dataclass(frozen=True)
class Plan:
    rows: Sequence[Row]  # Holds NO_LTO, whose output is the reference.
    settings: LinkSettings
    repeat: int
    runs: int
    cachegrind: bool
    scratch: Path


@dataclass
class Result:
    program: str
    row: Row
    executable: Path
    compile_cpu_s: float
    links: list[Usage] = field(default_factory=list)
    runs: list[Usage] = field(default_factory=list)
    workload: list[str] | None = None
    text_bytes: int | None = None
    instructions: int | None = None
    error: str | None = None

    def figures(self) -> dict[str, float]:
        """What was measured, by name. A row that failed has no figures."""
        if self.error:
            return {}
        link_cpu_s = statistics.median(link.cpu_s for link in self.links)
        figures = {
            "link_wall_s": statistics.median(link.wall_s for link in self.links),
            "link_cpu_s": link_cpu_s,
            "compile_cpu_s": self.compile_cpu_s,
            "build_cpu_s": self.compile_cpu_s + link_cpu_s,
            "peak_rss_bytes": max(link.peak_rss_bytes for link in self.links),
            "text_bytes": self.text_bytes,
            "run_s": min((run.wall_s for run in self.runs), default=None),
            "instructions": self.instructions,
        }
        return {name: value for name, value in figures.items() if value is not None}


def measure_program(program: str, links: Mapping[Row, Link], plan: Plan) -> list[Result]:
    # Executables share a name, since some programs print theirs.
    results = [Result(program, row, plan.scratch / program / row.name / program,
                      links[row].compile_cpu_s) for row in plan.rows]

    def link(result: Result) -> None:
        result.executable.parent.mkdir(parents=True, exist_ok=True)
        result.executable.unlink(missing_ok=True)
        usage = replay(result.row, links[result.row], plan.settings, result.executable)
        progress(f"linked {program} ({result.row.name}) in {usage.wall_s:.2f} s")
        result.links.append(usage)
        result.text_bytes = text_bytes(result.executable)

    _interleave(results, plan.repeat, link)
    if plan.runs:
        _run_workload(program, results, plan)
    return results


def _run_workload(program: str, results: list[Result], plan: Plan) -> None:
    workload = workload_for(program)
    reference = next(result for result in results if result.row == NO_LTO)
    workload.run(reference.executable)
    expected = workload.digest(reference.executable)

    def run(result: Result) -> None:
        result.workload = workload.command(result.executable)
        result.runs.append(workload.run(result.executable))
        if workload.digest(result.executable) != expected:
            raise BenchError("the output differs from the non-LTO build's; --keep DIR keeps both")

    def count(result: Result) -> None:
        result.instructions = count_instructions(result.executable, workload)

    _interleave(results, plan.runs, run)
    if plan.cachegrind:
        _interleave(results, 1, count)


def _interleave(results: list[Result], rounds: int, step: Callable[[Result], None]) -> None:
    """Rows take turns, each round starting one row later, so that drift favours none."""
    for turn in range(rounds):
        first = turn % len(results)
        for result in results[first:] + results[:first]:
            if result.error:
                continue
            try:
                step(result)
            except BenchError as error:
                if result.row == NO_LTO:
                    raise
                result.error = str(error)
                progress(f"{result.program} ({result.row.name}) failed: {error}")
