"""One link with its jobs in process and through each distributor, all on the same cores."""

import os
import pickle
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..capture import Link
from ..packages import install_packages
from ..rows import ROWS
from ..scale.linking import Linker, with_flags
from ..system import BENCH, CHECKOUT, BenchError, progress, run

IN_PROCESS, SLURM = "in process", "slurm"
# With the option that says how many jobs run at once.
DISTRIBUTORS = {"local": "--jobs", SLURM: "--tasks"}
_CLUSTER_PACKAGES = ("iproute2", "munge", "slurm-client", "slurmctld", "slurmd")


@dataclass(frozen=True)
class Plan:
    program: str
    link: Link
    linker: Linker
    distributors: Sequence[str]
    repeat: int


@dataclass(frozen=True)
class Trial:
    program: str
    place: str
    cores: int
    wall_s: float
    cpu_s: float  # Of the linker and its children, which Slurm's jobs are not.
    busy_s: float  # Of everything on those cores.
    sha256: str


def measure(plan: Plan) -> list[Trial]:
    """With Slurm, every link runs inside the cluster, so that the rows can take turns."""
    allowed, wanted = os.sched_getaffinity(0), plan.linker.settings.threads
    if len(allowed) < wanted:
        raise BenchError(f"overhead needs a core for each of {wanted} threads")
    progress(f"overhead: linking {plan.program} {plan.repeat * (1 + len(plan.distributors))} times")
    os.sched_setaffinity(0, sorted(allowed)[:wanted])
    try:
        return _run_in_cluster(plan) if SLURM in plan.distributors else run_trials(plan)
    finally:
        os.sched_setaffinity(0, allowed)


def _run_in_cluster(plan: Plan) -> list[Trial]:
    install_packages(_CLUSTER_PACKAGES)
    exchange = plan.linker.scratch / "exchange"
    exchange.write_bytes(pickle.dumps(plan))
    run([CHECKOUT / "test" / "slurm" / "with-cluster", sys.executable, "-m",
         f"{__package__}.in_cluster", exchange], BENCH)
    trials: list[Trial] = pickle.loads(exchange.read_bytes())
    return trials


def run_trials(plan: Plan) -> list[Trial]:
    return [_trial(plan, place) for _ in range(plan.repeat)
            for place in (IN_PROCESS, *plan.distributors)]


def _trial(plan: Plan, place: str) -> Trial:
    settings, row = plan.linker.settings, ROWS["slto-thin"]
    if place != IN_PROCESS:
        program = settings.slto.resolve().with_name(f"slto-distribute-{place}")
        row = with_flags(row, f"--thinlto-distributor={program}",
                         f"--thinlto-distributor-arg={DISTRIBUTORS[place]}={settings.threads}")
    busy_before = _busy_seconds()
    sample = plan.linker.measure(row, plan.link)
    busy_s = _busy_seconds() - busy_before
    if place != IN_PROCESS and not sample.statistics["jobs_sent"]:
        raise BenchError(f"overhead: no job went to the {place} distributor")
    return Trial(plan.program, place, settings.threads, sample.usage.wall_s, sample.usage.cpu_s,
                 busy_s, sample.sha256)


def _busy_seconds() -> float:
    """How long this process's cores have worked since the machine started."""
    names = {f"cpu{core}" for core in os.sched_getaffinity(0)}
    ticks = 0
    for name, *counts in map(str.split, Path("/proc/stat").read_text().splitlines()):
        if name in names:
            user, nice, system, _idle, _waiting, hard_irq, soft_irq = map(int, counts[:7])
            ticks += user + nice + system + hard_irq + soft_irq
    return ticks / os.sysconf("SC_CLK_TCK")
