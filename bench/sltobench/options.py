"""The command line."""

import argparse
import os
import shlex
from collections.abc import Callable
from pathlib import Path

from .rows import CORPUS_ROWS, ROWS
from .sources import PROGRAMS
from .system import CHECKOUT


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/run", description="Compares slto with stock LTO. See docs/performance.md.")
    add = parser.add_argument
    add("--kernels", action="store_true", help="measure the small programs, not the corpus")
    add("--quick", action="store_true", help="only as, objdump and gold, each linked once")
    add("--programs", type=_names, metavar="A,B",
        help=f"any of {', '.join(PROGRAMS)}; with --kernels, folders of bench/kernels")
    add("--rows", type=_names, metavar="A,B",
        help=f"any of {', '.join(ROWS)} (default: {','.join(CORPUS_ROWS)}); "
        "none is always measured, as the reference")
    add("--repeat", type=_at_least(1), metavar="N",
        help="links per row (default: 3, or 1 with --quick or --kernels)")
    add("--runs", type=_at_least(0), default=5, metavar="N",
        help="workload runs per row; 0 also skips the check and cachegrind (default: 5)")
    add("--no-cachegrind", dest="cachegrind", action="store_false",
        help="do not count executed instructions")
    add("--threads", type=_at_least(1), default=len(os.sched_getaffinity(0)), metavar="N",
        help="threads for every linker and for compiling (default: all cores)")
    add("--slto", type=Path, default=CHECKOUT / "build/bin/ld.slto", metavar="PATH",
        help="the linker to measure (default: build/bin/ld.slto)")
    add("--slto-flags", type=shlex.split, default=[], metavar="FLAGS",
        help="more flags for it, written as --slto-flags='--a --b'")
    add("--json", type=Path, metavar="FILE",
        help="where to write the JSON (default: results.json in the cache)")
    add("--keep", type=Path, metavar="DIR",
        help="leave executables and their output in DIR/PROGRAM/ROW")
    add("--build-only", action="store_true", help="build the links and print their folders")
    arguments = parser.parse_args()
    if arguments.kernels and arguments.quick:
        parser.error("--quick is a part of the corpus, and cannot go with --kernels")
    return arguments


def _names(text: str) -> list[str]:
    return text.split(",")


def _at_least(minimum: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if int(text) < minimum:
            raise argparse.ArgumentTypeError(f"must be at least {minimum}")
        return int(text)
    return count
