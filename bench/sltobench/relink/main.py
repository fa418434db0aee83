"""Puts the steps together: links, edits, measurements, report."""

import argparse
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from ..capture import Link
from ..corpus import ensure_links
from ..options import check_json_folder, check_linker, link_settings
from ..packages import TOOL_PACKAGES, install_packages
from ..record import current_conditions
from ..system import BenchError, cache_root, exit_status, progress
from ..variants import THIN, Variant
from .edits import kind_of
from .experiment import Experiment, Plan, Result, copy_link
from .options import EDITABLE, LINKERS, LTO_VARIANTS, parse_arguments
from .report import markdown, write_json
from .samples import SLTO
from .store import ensure_edits
from .summary import compare_outputs


def main() -> int:
    return exit_status(lambda: _benchmark(parse_arguments()))


def _benchmark(arguments: argparse.Namespace) -> None:
    programs = {name: EDITABLE[name] for name in arguments.programs}
    variants = [LTO_VARIANTS[name] for name in arguments.variants]
    linkers = {name: LINKERS[name] for name in arguments.linkers}
    if idle := set(variants).difference(*linkers.values()):
        raise BenchError(f"only slto has a cache for {idle.pop().name}")
    settings = link_settings(arguments)
    if not arguments.build_only and SLTO in linkers:
        check_linker(settings)
    json_path = arguments.json or cache_root() / "relink.json"
    check_json_folder(json_path)

    install_packages(set(TOOL_PACKAGES).union(*(source.packages for source in programs.values())))
    links = ensure_links(programs, {THIN, *variants}, arguments.threads)
    numbers = arguments.only or range(1, arguments.edits + 1)
    results = [Result(program, variant, ensure_edits(program, links[program, THIN], variant,
                                                     arguments.seed, numbers))
               for program in programs for variant in variants]
    if arguments.keep:
        for result in results:
            _keep_links(result, links[result.program, result.variant], arguments.keep)
    if arguments.build_only:
        for result in results:
            for each in result.edits:
                print(f"{result.name} {each.number} ({kind_of(each.number)}): "
                      f"{each.edit.description}")
        return

    plan = Plan(settings, list(linkers), arguments.fills, arguments.unchanged, arguments.verify,
                arguments.keep)
    try:
        _measure(results, links, plan, arguments.seed, json_path)
    finally:
        print(markdown(results), flush=True)
    if different := [f"{result.name}, {sample.describe()}" for result in results
                     for sample, is_same in compare_outputs(result.samples) if not is_same]:
        raise BenchError("\n".join(["outputs differ from the clean link's:", *different]))


def _keep_links(result: Result, link: Link, keep: Path) -> None:
    copy_link(link, None, keep / result.name / "base")
    for edit in result.edits:
        copy_link(link, edit, keep / result.name / str(edit.number))


def _measure(results: Sequence[Result], links: Mapping[tuple[str, Variant], Link], plan: Plan,
             seed: int, json_path: Path) -> None:
    conditions = {"conditions": asdict(current_conditions(plan.settings)), "seed": seed}
    progress(f"writing samples to {json_path}")
    for result in results:
        linkers = [linker for linker in plan.linkers if result.variant in LINKERS[linker]]
        with tempfile.TemporaryDirectory(prefix="slto-bench-") as scratch:
            experiment = Experiment(result, links[result.program, result.variant], linkers, plan,
                                    Path(scratch))
            for sample in experiment.run():
                progress(f"{result.name}, {sample.describe()}")
                result.samples.append(sample)
                write_json(json_path, conditions, results)
