"""The command line."""

import argparse
from collections.abc import Collection

from ..options import among, at_least, counts, positive
from ..scale.options import add_program_options
from ..sources import PROGRAMS
from ..study import study_parser
from .overhead import DISTRIBUTORS


def parse_arguments(experiments: Collection[str]) -> argparse.Namespace:
    parser = study_parser("farm", "Measures links through a build farm. See docs/farm.md.",
                          experiments, has_default=False)
    add = parser.add_argument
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
    assume("--workers", type=counts, default=[16, 64, 256, 1024], metavar="N,M",
           help="sizes of the farm, in cores (default: 16,64,256,1024)")
    assume("--link-cores", type=at_least(1), default=16, metavar="N",
           help="cores of the link machine (default: 16)")
    assume("--gigabits", type=positive, default=10.0, metavar="F",
           help="bandwidth out of the link machine, in Gbit/s (default: 10)")
    assume("--start-ms", type=at_least(0), default=50, metavar="N",
           help="how long the farm takes to start each job (default: 50)")
    return parser.parse_args()
