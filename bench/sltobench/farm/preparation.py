"""Each linker up to the moment when jobs can start, and the jobs that it declares."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from ..capture import Link
from ..rows import ROWS, replay
from ..scale.linking import Linker, with_flags
from ..schedule import SLTO_STATISTICS, trace_spans
from ..system import BenchError, progress
from ..variants import CLANG


@dataclass(frozen=True)
class Job:
    command: list[str]
    size: int  # Of its first input, the bitcode that it owns.
    declared_bytes: int


@dataclass(frozen=True)
class Preparation:
    linker: str
    jobs: list[Job]
    distinct_bytes: int
    serial_s: float
    parallel_s: float  # Summed over threads.


@dataclass(frozen=True)
class Traffic:
    program: str
    linker: str
    jobs: int
    declared_bytes: int
    distinct_bytes: int


def traffic_of(program: str, preparation: Preparation) -> Traffic:
    return Traffic(program, preparation.linker, len(preparation.jobs),
                   sum(job.declared_bytes for job in preparation.jobs), preparation.distinct_bytes)


def _prepare_dtlto(linker: Linker, link: Link) -> Preparation:
    """The distributor fails at once. With any --save-temps, lld leaves what it was given."""
    progress("writing DTLTO's jobs")
    folder = linker.scratch / "dtlto"
    folder.mkdir()
    trace = folder / "trace.json"
    row = with_flags(ROWS["thin"], f"--thinlto-distributor={shutil.which('false')}",
                     f"--thinlto-remote-compiler={shutil.which(CLANG.cc)}", "--save-temps=prelink",
                     f"--time-trace={trace}")
    try:
        replay(row, link, linker.settings, folder / "program")
    except BenchError as error:
        if "distributor execution failed" not in str(error):
            raise
    spans = trace_spans(trace)
    wall_s = spans("Execute DTLTO distributor")[0][0] - spans("ExecuteLinker")[0][0]
    _, parallel_s = spans("Total Emit individual index for DTLTO")[0]
    (manifest,) = folder.glob("*.dist-file.json")
    return Preparation("DTLTO", *_read_manifest(manifest, link.folder),
                       wall_s - parallel_s / linker.settings.threads, parallel_s)


def _prepare_slto(linker: Linker, link: Link) -> Preparation:
    progress("writing slto's jobs")
    folder, report = linker.scratch / "slto", linker.scratch / "preparation.json"
    row = with_flags(ROWS["slto-thin"], f"--slto-write-jobs={folder}",
                     *(flag.format(report) for flag in SLTO_STATISTICS.flags))
    usage = replay(row, link, linker.settings, linker.output)
    statistics = json.loads(report.read_text())
    # Before slto's phases, lld reads the inputs and resolves their symbols.
    lld_s = usage.wall_s - sum(phase["wall_seconds"] for phase in statistics["phases"].values())
    return Preparation("slto", *_read_manifest(folder / "jobs.json", link.folder),
                       lld_s + statistics["serial_seconds"],
                       statistics["cpu_seconds"] - statistics["serial_seconds"])


def _read_manifest(path: Path, cwd: Path) -> tuple[list[Job], int]:
    """Returns the jobs, and the bytes of all their inputs with each file counted once."""
    manifest = json.loads(path.read_text())
    common = manifest["common"]
    inputs = [{*job["inputs"], *common["inputs"]} for job in manifest["jobs"]]
    sizes = {name: (cwd / name).stat().st_size for name in set[str]().union(*inputs)}
    return [Job([*common["args"], *job["args"]], sizes[job["inputs"][0]],
                sum(sizes[name] for name in names))
            for job, names in zip(manifest["jobs"], inputs)], sum(sizes.values())


# The first is the baseline of the tables.
PREPARERS = (_prepare_dtlto, _prepare_slto)
