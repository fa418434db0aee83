"""Puts the steps together: programs, experiments, report."""

import argparse
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ..capture import Link
from ..corpus import ensure_links
from ..main import TOOL_PACKAGES, install_packages
from ..record import current_conditions
from ..rows import LinkSettings
from ..scale.linking import Linker
from ..scale.main import check_paths
from ..scale.program import PACKAGES, Recipe
from ..sources import BINUTILS, GOOGLETEST, PROGRAMS
from ..system import BenchError, exit_status, progress, scratch_folder
from ..variants import THIN
from . import overhead, report
from .model import Assumptions
from .options import parse_arguments
from .preparation import PREPARERS, Traffic, traffic_of
from .survey import Survey, survey_linkers

Results = dict[str, Sequence[Any]]


@dataclass(frozen=True)
class _Experiment:
    sample_type: type
    measure: Callable[[argparse.Namespace, Linker], Sequence[Any]]
    render: Callable[[Sequence[Any], Assumptions], str]


def _corpus_link(arguments: argparse.Namespace) -> Link:
    name = arguments.program
    install_packages(PROGRAMS[name].packages)
    return ensure_links({name: PROGRAMS[name]}, [THIN], arguments.threads)[name, THIN]


def _overhead(arguments: argparse.Namespace, linker: Linker) -> list[overhead.Trial]:
    return overhead.measure(overhead.Plan(arguments.program, _corpus_link(arguments), linker,
                                          arguments.distributors, arguments.repeat))


def _bytes(arguments: argparse.Namespace, linker: Linker) -> list[Traffic]:
    link = _corpus_link(arguments)
    return [traffic_of(arguments.program, prepare(linker, link)) for prepare in PREPARERS]


def _simulate(arguments: argparse.Namespace, linker: Linker) -> list[Survey]:
    install_packages({*PACKAGES, *BINUTILS.packages, *GOOGLETEST.packages})
    recipe = Recipe(tuple(arguments.programs), arguments.seed, arguments.scale)
    return survey_linkers(linker, recipe, arguments.generator, arguments.sample,
                          arguments.final_link_share)


_EXPERIMENTS = {
    "overhead": _Experiment(overhead.Trial, _overhead, lambda trials, _: report.overhead(trials)),
    "bytes": _Experiment(Traffic, _bytes, lambda rows, _: report.traffic(rows)),
    "simulate": _Experiment(Survey, _simulate, report.simulation),
}


def main() -> int:
    return exit_status(lambda: _benchmark(parse_arguments(_EXPERIMENTS)))


def _benchmark(arguments: argparse.Namespace) -> None:
    assumptions = Assumptions(arguments.workers, arguments.link_cores, arguments.gigabits,
                              arguments.start_ms / 1000)
    results = _read_json(arguments.from_json) if arguments.from_json else {}
    try:
        if arguments.experiments:
            _measure(arguments, results)
    finally:
        for name, samples in results.items():
            print(_EXPERIMENTS[name].render(samples, assumptions), end="\n\n", flush=True)
    if len({trial.sha256 for trial in results.get("overhead", [])}) > 1:
        raise BenchError("overhead: the output depends on where the jobs run")


def _measure(arguments: argparse.Namespace, results: Results) -> None:
    settings = LinkSettings(arguments.threads, arguments.slto.absolute(),
                            tuple(arguments.slto_flags))
    check_paths(settings, arguments.json)
    install_packages(TOOL_PACKAGES)
    conditions = current_conditions(settings)
    progress(f"writing samples to {arguments.json}")
    for name in arguments.experiments:
        with scratch_folder() as scratch:
            results[name] = _EXPERIMENTS[name].measure(arguments, Linker(settings, scratch))
        arguments.json.write_text(
            json.dumps({"conditions": conditions, "results": results}, default=asdict) + "\n")


def _read_json(path: Path) -> Results:
    try:
        return {name: [_EXPERIMENTS[name].sample_type(**sample) for sample in samples]
                for name, samples in json.loads(path.read_text())["results"].items()}
    except (AttributeError, KeyError, TypeError, ValueError):
        raise BenchError(f"{path} is not a file of bench/farm's samples") from None
