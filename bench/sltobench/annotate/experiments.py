"""What annotations add to files and to compiling, and what they change in a link."""

import argparse
import random
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..build import build_tree
from ..capture import Link, compile_logs, compiled_inputs
from ..measure import fine_seconds
from ..rows import ROWS
from ..scale.linking import Linker
from ..sources import PROGRAMS
from ..study import corpus_link
from ..system import BenchError, Command, progress, run
from ..variants import FULL, THIN, THIN_DEBUG, Variant
from .inputs import annotated_copy, bitcode_sizes

VARIANTS = {variant.name: variant for variant in (THIN, FULL, THIN_DEBUG)}


@dataclass(frozen=True)
class Growth:
    program: str
    variant: str
    files: int
    plain_bytes: int
    annotated_bytes: int


@dataclass(frozen=True)
class Launches:
    """The seconds are CPU time."""
    program: str
    variant: str
    files: int  # Those drawn, which the next two fields are about.
    compile_s: float
    added_s: float
    program_compile_s: float


@dataclass(frozen=True)
class LinkPair:
    """Each list has the plain link's figure, and then the annotated one's."""
    program: str
    sha256: list[str]
    files_scanned: list[int]
    annotate_s: list[float]
    link_s: list[float]

    @property
    def is_identical(self) -> bool:
        return len(set(self.sha256)) == 1


def measure_growth(arguments: argparse.Namespace, linker: Linker) -> Iterator[Growth]:
    for program, variant, link in _links(arguments):
        progress(f"annotating {program} ({variant.name})")
        plain = bitcode_sizes(link)
        with annotated_copy(linker, link) as copy:
            yield Growth(program, variant.name, len(plain), sum(plain), sum(bitcode_sizes(copy)))


def measure_launches(arguments: argparse.Namespace, linker: Linker) -> Iterator[Launches]:
    # The first process would pay for reading its libraries from disk.
    run([linker.settings.tool, "--help"], linker.scratch)
    for program, variant, link in _links(arguments):
        progress(f"launching on files of {program} ({variant.name})")
        logs = compile_logs(build_tree(PROGRAMS[program], variant))
        random.Random(arguments.seed).shuffle(logs)
        drawn = dict(islice(compiled_inputs(link.cwd, link.command, logs), arguments.sample))
        if not drawn:
            raise BenchError(f"the build tree of {program} ({variant.name}) has no objects")
        yield Launches(program, variant.name, len(drawn), sum(drawn.values()),
                       sum(_launcher_seconds(linker, path) for path in drawn), link.compile_cpu_s)


def measure_links(arguments: argparse.Namespace, linker: Linker) -> Iterator[LinkPair]:
    for program in arguments.link_programs:
        progress(f"linking {program} from plain and from annotated files")
        link = corpus_link(program, arguments.threads)
        with annotated_copy(linker, link) as copy:
            pair = [linker.measure(ROWS["slto-thin"], inputs) for inputs in (link, copy)]
        yield LinkPair(program, [each.sha256 for each in pair],
                       [each.statistics["files_scanned"] for each in pair],
                       [each.statistics["phases"]["annotate"]["wall_seconds"] for each in pair],
                       [each.usage.wall_s for each in pair])


def _links(arguments: argparse.Namespace) -> Iterator[tuple[str, Variant, Link]]:
    for variant in map(VARIANTS.__getitem__, arguments.variants):
        for program in arguments.programs:
            yield program, variant, corpus_link(program, arguments.threads, variant)


def _launcher_seconds(linker: Linker, compiled: Path) -> float:
    """cp stands in for the compiler. Without -o, the launcher looks for the source's stem.o."""
    source, output = linker.scratch / "unit.plain", linker.scratch / "unit.o"
    shutil.copy(compiled, source)

    def cpu_seconds(launcher: Command) -> float:
        output.unlink(missing_ok=True)
        return fine_seconds([*launcher, "cp", source.name, output.name], linker.scratch)[1]

    alone, launched = cpu_seconds([]), cpu_seconds([linker.settings.tool, "annotate", "--"])
    if output.stat().st_size <= source.stat().st_size:
        raise BenchError(f"the launcher did not annotate a copy of {compiled}")
    return launched - alone
