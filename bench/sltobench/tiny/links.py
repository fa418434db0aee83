"""Links of one function, by stock lld and slto in turn."""

import argparse
import resource
import shlex
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..scale.linking import Linker
from ..system import failure, run
from ..variants import FULL, NONE, STOCK_LLD, THIN, Variant

_SOURCE = '#include <stdio.h>\nint main(void) { return fopen("conftest.out", "w") == 0; }\n'


@dataclass(frozen=True)
class Timing:
    variant: str
    linker: str  # "lld" or "slto".
    wall_s: float
    cpu_s: float


def measure_links(arguments: argparse.Namespace, linker: Linker) -> Iterator[Timing]:
    settings = linker.settings
    programs = [("lld", [STOCK_LLD]), ("slto", [str(settings.slto), *settings.slto_flags])]
    for variant in (NONE, THIN, FULL):
        words = [*_linker_arguments(variant, linker.scratch), f"--threads={settings.threads}"]
        # The first round warms the page cache.
        for turn in range(arguments.runs + 1):
            programs.reverse()
            for name, program in programs:
                wall_s, cpu_s = _time([*program, *words], linker.scratch)
                if turn > 0:
                    yield Timing(variant.name, name, wall_s, cpu_s)


def _linker_arguments(variant: Variant, folder: Path) -> list[str]:
    """What the driver passes. Its own time would hide the difference."""
    (folder / "conftest.c").write_text(_SOURCE)
    driver = [variant.toolchain.cc, *variant.flags]
    run([*driver, "-c", "conftest.c"], folder)
    commands = subprocess.check_output([*driver, "-###", "-fuse-ld=lld", "conftest.o"], cwd=folder,
                                       stderr=subprocess.STDOUT, text=True)
    return shlex.split(commands.splitlines()[-1])[1:]


def _time(command: list[str], folder: Path) -> tuple[float, float]:
    """GNU time counts in steps of 10 ms, which is half of such a link."""
    (folder / "a.out").unlink(missing_ok=True)
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    wall_s, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    if result.returncode != 0:
        raise failure(command, folder, result.returncode, result.stderr)
    return wall_s, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
