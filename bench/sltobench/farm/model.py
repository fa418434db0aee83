"""What a surveyed link would take on a farm: preparation, then the jobs, then the final link."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from ..simulation import last_finish
from .survey import Survey

# A job that takes this much of its stage is the limit: more workers would hardly help.
_STRAGGLER_SHARE = 0.9


@dataclass(frozen=True)
class Assumptions:
    workers: Sequence[int]
    link_cores: int
    gigabits: float
    start_s: float


@dataclass(frozen=True)
class JobTimes:
    seconds: list[float]
    total_error_s: float  # The standard error of their sum.


def estimate_jobs(survey: Survey) -> JobTimes:
    """A line through the drawn jobs gives the time of those that did not run."""
    sizes = [survey.sizes[number] for number, _ in survey.drawn]
    times = [seconds for _, seconds in survey.drawn]
    slope, intercept = (statistics.linear_regression(sizes, times) if len(set(sizes)) > 1
                        else (0, statistics.fmean(times)))
    spread = statistics.pstdev(time - slope * size for size, time in zip(sizes, times))
    measured = dict([*survey.drawn, *survey.largest])
    # The largest jobs have run, so the line is not trusted beyond what was seen.
    least, most = min(measured.values()), max(measured.values())
    return JobTimes([measured.get(number, min(max(intercept + slope * size, least), most))
                     for number, size in enumerate(survey.sizes)],
                    survey.jobs * spread * math.sqrt(1 / len(times) - 1 / survey.jobs))


@dataclass(frozen=True)
class Forecast:
    preparation_s: float
    compute_s: float
    network_s: float
    total_s: float
    limit: str  # The longest part.


def forecast(survey: Survey, job_s: Sequence[float], sent_bytes: int, workers: int,
             assumed: Assumptions) -> Forecast:
    """Sending overlaps with compiling, so the slower of the two counts."""
    parallel_s = survey.parallel_s / assumed.link_cores
    compute_s = last_finish([assumed.start_s + seconds for seconds in job_s], workers)
    network_s = 8 * sent_bytes / (assumed.gigabits * 1e9)
    if network_s > compute_s:
        stage = "network"
    elif assumed.start_s + max(job_s) > _STRAGGLER_SHARE * compute_s:
        stage = "longest job"
    else:
        stage = "workers"
    parts = {"serial preparation": survey.serial_s, "link machine's cores": parallel_s,
             stage: max(compute_s, network_s), "final link": survey.final_link_s}
    return Forecast(survey.serial_s + parallel_s, compute_s, network_s, sum(parts.values()),
                    max(parts, key=parts.__getitem__))
