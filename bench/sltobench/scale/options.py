"""The command line."""

import argparse
import shlex
from pathlib import Path

from ..options import among, at_least, positive
from ..sources import PROGRAMS
from ..system import CHECKOUT, cache_root
from .experiments import EXPERIMENTS, LINKERS

# A copy must be all bitcode, and write the same bytes on every run.
_COPYABLE = ["as", "gold"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/scale", description="Measures memory and large links. See docs/memory.md.")
    action = parser.add_mutually_exclusive_group(required=True).add_argument
    action("--experiments", type=among(EXPERIMENTS), metavar="A,B",
           help=f"any of {', '.join(EXPERIMENTS)}")
    action("--generate", action="store_true",
           help="only generate the program at --scale, and print its folder")
    action("--from-json", type=Path, metavar="FILE", help="report an earlier run again")
    add_program_options(parser)
    add = parser.add_argument
    add("--debug-info", action="store_true", help="with --generate, keep debug info")
    add("--debug-program", choices=PROGRAMS, default="gdb", help="for debug (default: gdb)")
    add("--lazy-program", choices=PROGRAMS, default="gold", help="for lazy (default: gold)")
    add("--linkers", type=among(LINKERS), default=list(LINKERS), metavar="A,B",
        help=f"for full and relink (default: {','.join(LINKERS)})")
    add("--points", type=at_least(1), default=4, metavar="N",
        help="budgets for curve (default: 4)")
    add("--threads", type=at_least(1), default=2, metavar="N",
        help="threads for every linker (default: 2)")
    add("--slto", type=Path, default=CHECKOUT / "build" / "bin" / "ld.slto", metavar="PATH",
        help="the linker to measure (default: build/bin/ld.slto)")
    add("--slto-flags", type=shlex.split, default=[], metavar="FLAGS", help="more flags for slto")
    add("--json", type=Path, default=cache_root() / "scale.json", metavar="FILE",
        help="where the samples go (default: scale.json in the cache)")
    add("--plot", type=Path, metavar="FILE", help="draw curve's plot, as SVG")
    return parser.parse_args()


def add_program_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--scale", type=positive, default=1.0, metavar="F",
        help="the fraction of 36,000 files that counts as full size (default: 1)")
    add("--seed", type=at_least(0), default=1, metavar="N", help="the generator's (default: 1)")
    add("--programs", type=among(_COPYABLE), default=_COPYABLE, metavar="A,B",
        help=f"the programs to copy (default: {','.join(_COPYABLE)})")
    add("--generator", type=Path, metavar="PATH",
        help="an slto-generate to use (default: build one in the cache)")
