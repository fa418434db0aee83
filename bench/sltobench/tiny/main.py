"""The command line and the report."""

import argparse
from collections.abc import Sequence
from statistics import median

from ..markdown import render_table, with_ratio
from ..options import at_least
from ..study import Experiment, run_study, study_parser
from ..system import exit_status
from .links import Timing, measure_links


def main() -> int:
    return exit_status(_benchmark)


def _benchmark() -> None:
    experiments = {"link": Experiment(Timing, measure_links, _render)}
    parser = study_parser("tiny", "Measures links as small as configure's against stock lld's.",
                          experiments)
    parser.add_argument("--runs", type=at_least(1), default=100, metavar="N",
                        help="links by each linker of each kind of object (default: 100)")
    run_study("tiny", experiments, parser.parse_args())


def _render(timings: Sequence[Timing], _: argparse.Namespace) -> str:
    groups: dict[str, dict[str, list[Timing]]] = {}
    for timing in timings:
        groups.setdefault(timing.variant, {}).setdefault(timing.linker, []).append(timing)

    def cells(by_linker: dict[str, list[Timing]], field: str) -> list[str]:
        lld, slto = (1000 * median(getattr(timing, field) for timing in by_linker[name])
                     for name in ("lld", "slto"))
        return [f"{lld:.1f}", with_ratio(slto, lld, 1)]

    return "Median milliseconds (ratio to lld):\n\n" + render_table(
        ["LTO", "Wall, lld", "Wall, slto", "CPU, lld", "CPU, slto"],
        [[variant, *cells(by_linker, "wall_s"), *cells(by_linker, "cpu_s")]
         for variant, by_linker in groups.items() if len(by_linker) == 2], 1)
