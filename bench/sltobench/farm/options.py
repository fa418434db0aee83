"""The command line."""

import argparse
from collections.abc import Collection
from pathlib import Path

from ..options import add_linker_options, among, at_least, name_list, positive
from ..scale.options import add_program_options
from ..sources import PROGRAMS
from ..system import cache_root
from .overhead import DISTRIBUTORS


def parse_arguments(experiments: Collection[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/farm", description="Measures links through a build farm. See docs/farm.md.")
    action = parser.add_mutually_exclusive_group(required=True).add_argument
    action("--experiments", type=among(experiments), metavar="A,B",
           help=f"any of {', '.join(experiments)}")
    action("--from-json", type=Path, metavar="FILE", help="report an earlier run again")
    add_linker_options(parser)
    add = parser.add_argument
    add("--json", type=Path, default=cache_root() / "farm.json", metavar="FILE",
        help="where the samples go (default: farm.json in the cache)")
    add("--program", choices=PROGRAMS, default="gdb", help="for overhead and bytes (default: gdb)")
    add("--distributors", type=among(DISTRIBUTORS), default=list(DISTRIBUTORS), metavar="A,B",
        help=f"for overhead (default: {','.join(DISTRIBUTORS)})")
    add("--repeat", type=at_least(1), default=1, metavar="N",
        help="links per row of overhead (default: 1)")
    add_program_options(parser)
    add("--sample", type=at_least(3), default=60, metavar="N",
        help="jobs that simulate draws and runs for each linker, by --seed (default: 60)")
    add("--final-link-share", type=positive, default=0.1, metavar="F",
        help="the fraction of full size at which it measures the final link (default: 0.1)")

    assume = parser.add_argument_group(
        "what simulate assumes", "These apply to --from-json too.").add_argument
    assume("--workers", type=_counts, default=[16, 64, 256, 1024], metavar="N,M",
           help="sizes of the farm, in cores (default: 16,64,256,1024)")
    assume("--link-cores", type=at_least(1), default=16, metavar="N",
           help="cores of the link machine (default: 16)")
    assume("--gigabits", type=positive, default=10.0, metavar="F",
           help="bandwidth out of the link machine, in Gbit/s (default: 10)")
    assume("--start-ms", type=at_least(0), default=50, metavar="N",
           help="how long the farm takes to start each job (default: 50)")
    return parser.parse_args()


def _counts(text: str) -> list[int]:
    return [at_least(1)(word) for word in name_list(text)]
