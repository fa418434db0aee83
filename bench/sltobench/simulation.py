"""What a link would take on more cores than were measured."""

import heapq
from collections.abc import Sequence

from .schedule import Schedule

REPORTED_CORES = (8, 32, 128)
SIMULATED_CORES = tuple(2**power for power in range(max(REPORTED_CORES).bit_length()))


def seconds_figure(cores: int) -> str:
    return f"simulated_s_at_{cores}"


def speedup_figure(cores: int) -> str:
    return f"simulated_speedup_at_{cores}"


def simulate(schedule: Schedule, scale: float = 1) -> dict[str, float]:
    """Figures by name. `scale` multiplies every measured time."""
    seconds = {cores: scale * (schedule.outside_jobs_s + last_finish(schedule.job_s, cores))
               for cores in SIMULATED_CORES}
    return {
        "jobs": len(schedule.job_s),
        "longest_job_s": scale * max(schedule.job_s),
        "outside_jobs_s": scale * schedule.outside_jobs_s,
        **{seconds_figure(cores): seconds[cores] for cores in SIMULATED_CORES},
        **{speedup_figure(cores): seconds[1] / seconds[cores] for cores in REPORTED_CORES},
    }


def last_finish(job_s: Sequence[float], cores: int) -> float:
    """Each job, longest first, goes to the core that is free first."""
    free_at = [0.0] * cores
    for seconds in sorted(job_s, reverse=True):
        heapq.heapreplace(free_at, free_at[0] + seconds)
    return max(free_at)
