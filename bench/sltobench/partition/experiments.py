"""Each partitioner's cuts of a link's graph, and the program that it links."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass

from ..instructions import count_instructions
from ..measure import TEXT_SECTIONS, section_bytes
from ..rows import ROWS
from ..scale.linking import Linker, with_flags
from ..study import corpus_link
from ..system import progress, run
from ..workloads import workload_for

PARTITIONERS = ("auto", "metis", "centers", "file")
_SLTO = ROWS["slto-thin"]


@dataclass(frozen=True)
class Cut:
    """Past `program`, one of the cuts in `slto partition --json`."""
    program: str
    k: int
    graph: str
    partitioner: str
    clusters: int
    metrics: dict[str, float]
    imported_instructions: int
    seconds: float


@dataclass(frozen=True)
class Outcome:
    program: str
    partitioner: str
    link_s: float
    jobs: int
    imported_instructions: int
    text_bytes: int
    executed_instructions: int
    workload_digest: str


def measure_cuts(arguments: argparse.Namespace, linker: Linker) -> Iterator[Cut]:
    record, study = linker.scratch / "record", linker.scratch / "cuts.json"
    for program in arguments.programs:
        progress(f"cutting {program}")
        linker.measure_partial(with_flags(_SLTO, f"--slto-record={record}", "--slto-only-job=0"),
                               corpus_link(program, arguments.threads))
        run([linker.settings.tool, "partition", record, "-k", ",".join(map(str, arguments.k)),
             f"--json={study}"], linker.scratch)
        for cut in json.loads(study.read_text())["cuts"]:
            del cut["cluster_of"]
            yield Cut(program, **cut)


def measure_links(arguments: argparse.Namespace, linker: Linker) -> Iterator[Outcome]:
    for program in arguments.programs:
        link, workload = corpus_link(program, arguments.threads), workload_for(program)
        # Or the first partitioner alone would wait for the disk.
        linker.measure_partial(with_flags(_SLTO, "--slto-only-job=0"), link)
        for partitioner in PARTITIONERS:
            progress(f"linking and running {program} ({partitioner})")
            sample = linker.measure(with_flags(_SLTO, f"--slto-partitioner={partitioner}"), link)
            executable = linker.output.replace(linker.scratch / program)
            workload.run(executable)
            digest = workload.digest(executable)
            yield Outcome(program, partitioner, sample.usage.wall_s, sample.statistics["jobs"],
                          sample.statistics["instructions_imported"],
                          section_bytes(executable, TEXT_SECTIONS),
                          count_instructions(executable, workload), digest)
