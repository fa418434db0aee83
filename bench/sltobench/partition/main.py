"""The command line, and the check on the results."""

import argparse

from ..options import among, counts
from ..sources import PROGRAMS
from ..study import Experiment, run_study, study_parser
from ..system import BenchError, exit_status
from . import report
from .experiments import Cut, Outcome, measure_cuts, measure_links

_EXPERIMENTS = {
    "cuts": Experiment(Cut, measure_cuts, lambda cuts, _: report.cuts(cuts)),
    "links": Experiment(Outcome, measure_links, lambda outcomes, _: report.links(outcomes)),
}


def main() -> int:
    return exit_status(lambda: _benchmark(_parse_arguments()))


def _parse_arguments() -> argparse.Namespace:
    parser = study_parser("partition", "Compares the partitioners. See docs/partitioning.md.",
                          _EXPERIMENTS)
    add = parser.add_argument
    add("--programs", type=among(PROGRAMS), default=["gold", "gdb"], metavar="A,B",
        help=f"any of {', '.join(PROGRAMS)} (default: gold,gdb)")
    add("-k", type=counts, default=[4, 16, 64], metavar="K,L",
        help="numbers of clusters, for cuts (default: 4,16,64)")
    return parser.parse_args()


def _benchmark(arguments: argparse.Namespace) -> None:
    digests: dict[str, str] = {}
    for outcome in run_study("partition", _EXPERIMENTS, arguments).get("links", []):
        if digests.setdefault(outcome.program, outcome.workload_digest) != outcome.workload_digest:
            raise BenchError(f"{outcome.program} answers its workload differently when linked with "
                             f"{outcome.partitioner}")
