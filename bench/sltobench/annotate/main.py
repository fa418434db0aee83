"""The command line, and the checks on the results."""

import argparse

from ..options import among, at_least
from ..sources import PROGRAMS
from ..study import Experiment, run_study, study_parser
from ..system import BenchError, exit_status
from . import report
from .experiments import (VARIANTS, Growth, Launches, LinkPair, measure_growth, measure_launches,
                          measure_links)

_EXPERIMENTS = {
    "size": Experiment(Growth, measure_growth, lambda samples, _: report.growth(samples)),
    "time": Experiment(Launches, measure_launches, lambda samples, _: report.launches(samples)),
    "link": Experiment(LinkPair, measure_links, lambda pairs, _: report.links(pairs)),
}


def main() -> int:
    return exit_status(lambda: _benchmark(_parse_arguments()))


def _parse_arguments() -> argparse.Namespace:
    parser = study_parser("annotate", "Measures embedded annotations. See docs/annotations.md.",
                          _EXPERIMENTS)
    add = parser.add_argument
    add("--programs", type=among(PROGRAMS), default=list(PROGRAMS), metavar="A,B",
        help=f"for size and time (default: {','.join(PROGRAMS)})")
    add("--variants", type=among(VARIANTS), default=list(VARIANTS), metavar="A,B",
        help=f"for size and time (default: {','.join(VARIANTS)})")
    add("--sample", type=at_least(1), default=40, metavar="N",
        help="files that time draws from each program and variant (default: 40)")
    add("--seed", type=at_least(0), default=1, metavar="N", help="for that draw (default: 1)")
    add("--link-programs", type=among(PROGRAMS), default=["as", "gold", "gdb"], metavar="A,B",
        help="for link (default: as,gold,gdb)")
    return parser.parse_args()


def _benchmark(arguments: argparse.Namespace) -> None:
    for pair in run_study("annotate", _EXPERIMENTS, arguments).get("link", []):
        if not pair.is_identical:
            raise BenchError(f"{pair.program}: annotations change the output")
        if pair.files_scanned[-1]:
            raise BenchError(f"{pair.program}: the link scanned annotated files")
