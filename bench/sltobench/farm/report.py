"""The samples as Markdown. A figure in brackets is the ratio to the baseline's row."""

import statistics
from collections.abc import Callable, Sequence

from ..markdown import render_table, with_ratio
from ..scale.linking import MIB
from .model import Assumptions, JobTimes, estimate_jobs, forecast
from .overhead import IN_PROCESS, SLURM, Trial
from .preparation import Traffic
from .survey import Survey


def overhead(trials: Sequence[Trial]) -> str:
    first = trials[0]
    places = {place: [trial for trial in trials if trial.place == place]
              for place in dict.fromkeys(trial.place for trial in trials)}

    def cell(place: str, figure: Callable[[Trial], float]) -> str:
        value, base = (statistics.median(map(figure, places[each])) for each in (place, IN_PROCESS))
        return with_ratio(value, base, 1)

    lines = [[place,
              "identical" if all(trial.sha256 == first.sha256 for trial in own) else "DIFFERS",
              cell(place, lambda trial: trial.wall_s),
              "" if place == SLURM else cell(place, lambda trial: trial.cpu_s),
              cell(place, lambda trial: trial.busy_s)] for place, own in places.items()]
    return (f"## {first.program} on {first.cores} cores, median of {len(places[IN_PROCESS])}\n\n"
            + render_table(["Jobs run", "Output", "Link s", "CPU s", "Cores busy s"], lines, 2))


def traffic(rows: Sequence[Traffic]) -> str:
    base = rows[0]
    lines = [[row.linker, f"{row.jobs:,}",
              with_ratio(row.declared_bytes / MIB, base.declared_bytes / MIB, 1),
              with_ratio(row.distinct_bytes / MIB, base.distinct_bytes / MIB, 1)] for row in rows]
    return (f"## The jobs' inputs, for {base.program}\n\n"
            + render_table(["Linker", "Jobs", "Summed over jobs, MiB", "Distinct MiB"], lines, 1))


def simulation(surveys: Sequence[Survey], assumed: Assumptions) -> str:
    estimates = [(survey, estimate_jobs(survey)) for survey in surveys]
    first = surveys[0]
    return "\n\n".join([
        traffic(surveys), "## What the simulation starts from", _measured(estimates),
        f"The final link is lld on slto's objects, measured at {first.final_link_share:.1%} of this"
        " size and scaled up.",
        f"## Simulated: a link machine with {assumed.link_cores} cores and {assumed.gigabits:g}"
        f" Gbit/s, and {1000 * assumed.start_s:g} ms to start a job",
        _simulated(estimates, assumed)])


def _measured(estimates: Sequence[tuple[Survey, JobTimes]]) -> str:
    lines = [[survey.linker, f"{survey.serial_s:.1f}", f"{survey.parallel_s:.1f}",
              str(len(dict([*survey.drawn, *survey.largest]))),
              f"{sum(times.seconds):.0f} ± {times.total_error_s:.0f}", f"{max(times.seconds):.2f}",
              f"{survey.final_link_s:.1f}"] for survey, times in estimates]
    return render_table(["Linker", "Serial preparation s", "Parallel preparation CPU s", "Jobs run",
                         "All jobs s", "Longest job s", "Final link s"], lines, 1)


def _simulated(estimates: Sequence[tuple[Survey, JobTimes]], assumed: Assumptions) -> str:
    lines = []
    for workers in assumed.workers:
        rows = [(survey.linker,
                 forecast(survey, times.seconds, survey.declared_bytes, workers, assumed),
                 forecast(survey, times.seconds, survey.distinct_bytes, workers, assumed))
                for survey, times in estimates]
        _, base, base_once = rows[0]
        lines += [[f"{workers:,}", linker, each.limit, f"{each.preparation_s:.1f}",
                   f"{each.compute_s:.1f}", f"{each.network_s:.1f}",
                   with_ratio(each.total_s, base.total_s, 1),
                   with_ratio(once.total_s, base_once.total_s, 1)] for linker, each, once in rows]
    return render_table(["Workers", "Linker", "Limited by", "Prepare s", "Jobs s", "Network s",
                         "Link s", "Each file sent once, s"], lines, 3)
