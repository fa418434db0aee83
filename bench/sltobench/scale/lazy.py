"""What reading bitcode costs when each job loads its own bodies, and when one module takes all."""

from collections.abc import Iterator
from dataclasses import replace

from ..annotate.inputs import annotated_copy
from ..capture import Link
from ..rows import ROWS
from .linking import Linker, Sample, with_flags

_SLTO = ROWS["slto-full"]
_EAGER = with_flags(replace(ROWS["full"], label="stock full LTO, merging only"),
                    "--lto-O0", "--lto-emit-llvm", "--disable-verify")


def measure_loading(linker: Linker, link: Link) -> Iterator[Sample]:
    """After the whole link come some that write what they loaded as bitcode, and stop."""
    yield linker.measure(replace(_SLTO, label="slto, the whole link"), link)
    yield _load_jobs(linker, link, "plain")
    with annotated_copy(linker, link) as copy:
        yield _load_jobs(linker, copy, "annotated")
    yield linker.measure_partial(_EAGER, link)


def _load_jobs(linker: Linker, link: Link, inputs: str) -> Sample:
    sample = linker.measure_partial(
        with_flags(replace(_SLTO, label=f"slto, loading only, {inputs} files"),
                   f"--slto-write-jobs={linker.scratch / f'{inputs}-jobs'}"), link)
    # Nothing is compiled, so the phase of the jobs is making packs, loading and writing.
    return replace(sample, loading_s=sum(sample.statistics["phases"][phase]["cpu_seconds"]
                                         for phase in ("annotate", "jobs")))
