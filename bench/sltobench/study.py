"""The frame of a benchmark that is a few experiments, each with a list of samples and a report."""

import argparse
import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from .capture import Link
from .corpus import ensure_links
from .options import add_linker_options, among, check_json_folder, check_linker, link_settings
from .packages import TOOL_PACKAGES, install_packages
from .record import current_conditions
from .scale.linking import Linker
from .sources import PROGRAMS
from .system import BenchError, cache_root, progress, scratch_folder
from .variants import THIN, Variant

Results = dict[str, list[Any]]


@dataclass(frozen=True)
class Experiment:
    sample_type: type  # A dataclass whose fields are JSON's types.
    measure: Callable[[argparse.Namespace, Linker], Iterable[Any]]
    render: Callable[[Sequence[Any], argparse.Namespace], str]


def study_parser(name: str, description: str, experiments: Collection[str],
                 has_default: bool = True) -> argparse.ArgumentParser:
    """If it `has_default`, a command line that names no experiment runs them all."""
    parser = argparse.ArgumentParser(prog=f"bench/{name}", description=description)
    action = parser.add_mutually_exclusive_group(required=not has_default).add_argument
    action("--experiments", type=among(experiments), default=list(experiments), metavar="A,B",
           help=f"any of {', '.join(experiments)}" + (" (default: all)" if has_default else ""))
    action("--from-json", type=Path, metavar="FILE", help="report an earlier run again")
    add_linker_options(parser)
    parser.add_argument("--json", type=Path, default=cache_root() / f"{name}.json", metavar="FILE",
                        help=f"where the samples go (default: {name}.json in the cache)")
    return parser


def corpus_link(program: str, threads: int, variant: Variant = THIN) -> Link:
    install_packages(PROGRAMS[program].packages)
    return ensure_links({program: PROGRAMS[program]}, [variant], threads)[program, variant]


def run_study(name: str, experiments: Mapping[str, Experiment],
              arguments: argparse.Namespace) -> Results:
    """Prints the reports, also of a run that fails part way."""
    results = _read_json(name, experiments, arguments.from_json) if arguments.from_json else {}
    try:
        if not arguments.from_json:
            _measure(experiments, arguments, results)
    finally:
        for experiment, samples in results.items():
            print(experiments[experiment].render(samples, arguments), end="\n\n", flush=True)
    return results


def _measure(experiments: Mapping[str, Experiment], arguments: argparse.Namespace,
             results: Results) -> None:
    settings = link_settings(arguments)
    check_linker(settings)
    check_json_folder(arguments.json)
    install_packages(TOOL_PACKAGES)
    document = {"conditions": current_conditions(settings), "results": results}
    progress(f"writing samples to {arguments.json}")
    for name in arguments.experiments:
        with scratch_folder() as scratch:
            for sample in experiments[name].measure(arguments, Linker(settings, scratch)):
                results.setdefault(name, []).append(sample)
                arguments.json.write_text(json.dumps(document, default=asdict) + "\n")


def _read_json(study: str, experiments: Mapping[str, Experiment], path: Path) -> Results:
    try:
        return {name: [experiments[name].sample_type(**sample) for sample in samples]
                for name, samples in json.loads(path.read_text())["results"].items()}
    except (AttributeError, KeyError, TypeError, ValueError):
        raise BenchError(f"{path} is not a file of bench/{study}'s samples") from None
