"""Puts the steps together: programs, links, report."""

import argparse
import json
from dataclasses import asdict, replace
from pathlib import Path

from .. import chart
from ..measure import Usage
from ..options import check_json_folder, check_linker, link_settings
from ..packages import TOOL_PACKAGES, install_packages
from ..record import current_conditions
from ..rows import LinkSettings
from ..sources import BINUTILS, PROGRAMS
from ..system import BenchError, exit_status, progress, scratch_folder
from ..variants import THIN, THIN_DEBUG
from .experiments import CURVE, EXPERIMENTS, LINKERS, Setup
from .linking import Linker, Sample
from .options import parse_arguments
from .plot import draw_curve
from .program import Recipe, ensure_program
from .report import problems, table

Results = dict[str, list[Sample]]


def main() -> int:
    return exit_status(lambda: _benchmark(parse_arguments()))


def _benchmark(arguments: argparse.Namespace) -> None:
    settings = link_settings(arguments)
    recipe = Recipe(tuple(arguments.programs), arguments.seed, arguments.scale)
    if arguments.plot:
        install_packages(chart.PACKAGES)
    if not arguments.from_json:
        install_packages({*TOOL_PACKAGES, *BINUTILS.packages,
                          *PROGRAMS[arguments.debug_program].packages,
                          *PROGRAMS[arguments.lazy_program].packages})
    if arguments.generate:
        recipe = replace(recipe, variant=THIN_DEBUG if arguments.debug_info else THIN)
        program = ensure_program(recipe, arguments.generator, settings)
        progress(f"{program.files} files, {program.instructions} live instructions")
        print(program.link.folder)
        return

    results = _read_json(arguments.from_json) if arguments.from_json else {}
    try:
        if arguments.experiments:
            _measure(arguments, recipe, settings, results)
    finally:
        for name, samples in results.items():
            print(f"## {EXPERIMENTS[name].title}\n\n{table(samples)}\n", flush=True)
    if arguments.plot:
        if CURVE not in results:
            raise BenchError(f"--plot needs the experiment {CURVE}")
        draw_curve(results[CURVE], arguments.plot)
    _judge(results)


def _measure(arguments: argparse.Namespace, recipe: Recipe, settings: LinkSettings,
             results: Results) -> None:
    check_linker(settings)
    check_json_folder(arguments.json)
    header = {"conditions": asdict(current_conditions(settings)), "full_size": recipe.name,
              "debug_program": arguments.debug_program, "lazy_program": arguments.lazy_program}
    progress(f"writing samples to {arguments.json}")
    for name in arguments.experiments:
        with scratch_folder() as scratch:
            setup = Setup(Linker(settings, scratch), recipe, arguments.generator,
                          [LINKERS[linker] for linker in arguments.linkers],
                          arguments.debug_program, arguments.lazy_program, arguments.points)
            for sample in EXPERIMENTS[name].run(setup):
                progress(f"{name}: {sample.label}: {sample.usage.wall_s:.1f} s")
                results.setdefault(name, []).append(sample)
                arguments.json.write_text(
                    json.dumps({**header, "results": results}, default=asdict, indent=1))


def _read_json(path: Path) -> Results:
    try:
        return {name: [Sample(**sample | {"usage": Usage(**sample["usage"])}) for sample in samples]
                for name, samples in json.loads(path.read_text())["results"].items()}
    except (AttributeError, KeyError, TypeError, ValueError):
        raise BenchError(f"{path} is not a file of bench/scale's samples") from None


def _judge(results: Results) -> None:
    found = []
    for name, samples in results.items():
        found += [f"{name}: {problem}" for sample in samples for problem in problems(sample)]
        if EXPERIMENTS[name].has_one_output and len({sample.sha256 for sample in samples}) > 1:
            found.append(f"{name}: the output depends on the budget")
    if found:
        raise BenchError("\n".join(found))
