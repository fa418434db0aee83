"""Links of one function, by stock lld and slto in turn."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..measure import fine_seconds
from ..scale.linking import Linker
from ..system import linker_command, run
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
                (linker.scratch / "a.out").unlink(missing_ok=True)
                wall_s, cpu_s = fine_seconds([*program, *words], linker.scratch)
                if turn > 0:
                    yield Timing(variant.name, name, wall_s, cpu_s)


def _linker_arguments(variant: Variant, folder: Path) -> list[str]:
    """What the driver passes. Its own time would hide the difference."""
    (folder / "conftest.c").write_text(_SOURCE)
    driver = [variant.toolchain.cc, *variant.flags]
    run([*driver, "-c", "conftest.c"], folder)
    return linker_command([*driver, "-fuse-ld=lld", "conftest.o"], folder)[1:]
