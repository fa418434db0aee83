"""Links one program in every row, runs the results and checks their output."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from .capture import Link
from .instructions import count_instructions
from .measure import DEBUG_SECTIONS, TEXT_SECTIONS, section_bytes
from .result import Result
from .rows import NO_LTO, LinkSettings, Row, replay
from .selection import Task
from .system import BenchError, progress
from .workloads import workload_for


@dataclass(frozen=True)
class Plan:
    settings: LinkSettings
    runs: int
    cachegrind: bool
    scratch: Path

    def executable(self, result: Result) -> Path:
        # Executables share a name, since some programs print theirs.
        return self.scratch / result.program / result.row.name / result.program


def measure_program(program: str, task: Task, links: Mapping[Row, Link],
                    plan: Plan) -> list[Result]:
    results = [Result(program, row, links[row].compile_cpu_s) for row in task.rows]
    _interleave(results, task.repeat, lambda result: _link(result, links[result.row], plan))
    if plan.runs:
        _run_workload(results, task, plan)
    return results


def _link(result: Result, link: Link, plan: Plan) -> None:
    executable, row = plan.executable(result), result.row
    executable.parent.mkdir(parents=True, exist_ok=True)
    executable.unlink(missing_ok=True)
    report = executable.with_name("link-report.json")
    if row.probe:
        row = replace(row, flags=(*row.flags, *(flag.format(report) for flag in row.probe.flags)))
    usage = replay(row, link, plan.settings, executable)
    progress(f"linked {result.program} ({row.name}) in {usage.wall_s:.2f} s")
    result.links.append(usage)
    if row.probe:
        result.schedules.append(row.probe.read(report, usage.wall_s))
    result.text_bytes = section_bytes(executable, TEXT_SECTIONS)
    result.debug_bytes = section_bytes(executable, DEBUG_SECTIONS)


def _run_workload(results: list[Result], task: Task, plan: Plan) -> None:
    reference = next(result for result in results if result.row == NO_LTO)
    workloads = {row: workload_for(reference.program, row.variant) for row in task.rows}
    workloads[NO_LTO].run(plan.executable(reference))
    expected = workloads[NO_LTO].digest(plan.executable(reference))

    def run(result: Result) -> None:
        workload, executable = workloads[result.row], plan.executable(result)
        result.workload = workload.command(executable)
        result.runs.append(workload.run(executable))
        if workload.digest(executable) != expected:
            raise BenchError("the output differs from the non-LTO build's; --keep DIR keeps both")

    def count(result: Result) -> None:
        if result.row in task.counted:
            result.instructions = count_instructions(plan.executable(result), workloads[result.row])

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
