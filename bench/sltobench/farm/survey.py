"""The measurements from which a farm's link of the generated program is simulated."""

import os
import random
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from ..capture import Link
from ..measure import timed
from ..rows import NO_LTO, ROWS
from ..scale.linking import Linker
from ..scale.objects import finished_objects
from ..scale.program import Generated, Recipe, ensure_program
from ..system import progress
from .preparation import PREPARERS, Job, Traffic, traffic_of

_LARGEST_RUN = 3
_FINAL_LINKS = 3

Timings = list[tuple[int, float]]  # A job's number, and its seconds.


@dataclass(frozen=True)
class Survey(Traffic):
    serial_s: float
    parallel_s: float
    sizes: list[int]
    drawn: Timings
    largest: Timings
    final_link_s: float
    final_link_share: float  # Of the program's instructions, in the link that was measured.


def survey_linkers(linker: Linker, recipe: Recipe, generator: Path | None, sample: int,
                   final_link_share: float) -> list[Survey]:
    program, smaller = (ensure_program(replace(recipe, scale=recipe.scale * share), generator,
                                       linker.settings) for share in (1, final_link_share))
    share = smaller.instructions / program.instructions
    final_link_s = _final_link_seconds(linker, smaller) / share
    # Or the first linker alone would wait for the disk.
    for path in program.link.folder.glob("*/*.o"):
        path.read_bytes()
    surveys = []
    for prepare in PREPARERS:
        preparation = prepare(linker, program.link)
        jobs = preparation.jobs
        sizes = [job.size for job in jobs]
        drawn = random.Random(recipe.seed).sample(range(len(jobs)), min(sample, len(jobs)))
        largest = sorted(range(len(jobs)), key=sizes.__getitem__)[-_LARGEST_RUN:]
        progress(f"running some of {preparation.linker}'s {len(jobs)} jobs")
        # The first process would pay for reading its libraries from disk.
        _run_jobs(jobs, drawn[:1], program.link)
        surveys.append(Survey(
            **asdict(traffic_of(recipe.name, preparation)), serial_s=preparation.serial_s,
            parallel_s=preparation.parallel_s, sizes=sizes,
            drawn=_run_jobs(jobs, drawn, program.link),
            largest=_run_jobs(jobs, largest, program.link),
            final_link_s=final_link_s, final_link_share=share))
    return surveys


def _run_jobs(jobs: list[Job], numbers: list[int], link: Link) -> Timings:
    return [(number, timed(jobs[number].command, link.folder, os.environ).wall_s)
            for number in numbers]


def _final_link_seconds(linker: Linker, program: Generated) -> float:
    progress(f"linking {program.link.folder.name}, for the final link's time")
    objects = finished_objects(linker, ROWS["slto-thin"], program.link)
    return min(linker.measure(NO_LTO, objects).usage.wall_s for _ in range(_FINAL_LINKS))
