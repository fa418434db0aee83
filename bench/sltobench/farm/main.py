"""Puts the steps together: programs, experiments, report."""

import argparse

from ..capture import Link
from ..packages import install_packages
from ..scale.linking import Linker
from ..scale.program import Recipe
from ..sources import BINUTILS
from ..study import Experiment, corpus_link, run_study
from ..system import BenchError, exit_status
from . import overhead, report
from .model import Assumptions
from .options import parse_arguments
from .preparation import PREPARERS, Traffic, traffic_of
from .survey import Survey, survey_linkers


def _corpus_link(arguments: argparse.Namespace) -> Link:
    return corpus_link(arguments.program, arguments.threads)


def _overhead(arguments: argparse.Namespace, linker: Linker) -> list[overhead.Trial]:
    return overhead.measure(overhead.Plan(arguments.program, _corpus_link(arguments), linker,
                                          arguments.distributors, arguments.repeat))


def _bytes(arguments: argparse.Namespace, linker: Linker) -> list[Traffic]:
    link = _corpus_link(arguments)
    return [traffic_of(arguments.program, prepare(linker, link)) for prepare in PREPARERS]


def _simulate(arguments: argparse.Namespace, linker: Linker) -> list[Survey]:
    install_packages(BINUTILS.packages)
    recipe = Recipe(tuple(arguments.programs), arguments.seed, arguments.scale)
    return survey_linkers(linker, recipe, arguments.generator, arguments.sample,
                          arguments.final_link_share)


def _assumptions(arguments: argparse.Namespace) -> Assumptions:
    return Assumptions(arguments.workers, arguments.link_cores, arguments.gigabits,
                       arguments.start_ms / 1000)


_EXPERIMENTS = {
    "overhead": Experiment(overhead.Trial, _overhead, lambda trials, _: report.overhead(trials)),
    "bytes": Experiment(Traffic, _bytes, lambda rows, _: report.traffic(rows)),
    "simulate": Experiment(Survey, _simulate, lambda surveys, arguments: report.simulation(
        surveys, _assumptions(arguments))),
}


def main() -> int:
    return exit_status(lambda: _benchmark(parse_arguments(_EXPERIMENTS)))


def _benchmark(arguments: argparse.Namespace) -> None:
    results = run_study("farm", _EXPERIMENTS, arguments)
    if len({trial.sha256 for trial in results.get("overhead", [])}) > 1:
        raise BenchError("overhead: the output depends on where the jobs run")
