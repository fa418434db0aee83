"""The command line, and which programs each experiment takes."""

import argparse
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from ..options import among, at_least
from ..scale.linking import Linker
from ..study import Experiment, run_study, study_parser
from ..system import BenchError, cache_root, exit_status, progress
from . import loops, passes, strategies
from .subject import CORPUS, KERNELS, PROGRAMS, Subject, made


def main() -> int:
    return exit_status(_benchmark)


def _benchmark() -> None:
    failures: list[str] = []
    experiments = _experiments(failures)
    run_study("tune", experiments, _parse_arguments(experiments))
    if failures:
        raise BenchError("the tables lack these:\n" + "\n".join(failures))


def _experiments(failures: list[str]) -> dict[str, Experiment]:
    def on(known: Collection[str], measure: Callable[[Subject], object],
           usual: Collection[str] = ()) -> Callable[[argparse.Namespace, Linker], Iterator[object]]:
        def measure_each(arguments: argparse.Namespace, linker: Linker) -> Iterator[object]:
            names = [name for name in arguments.programs or usual or known if name in known]
            if not names:
                progress(f"skipping an experiment that takes only {', '.join(known)}")
            for name in names:
                # One program's failure should not cost the rest of a long run.
                try:
                    yield measure(Subject(name, linker.settings, arguments))
                except BenchError as error:
                    progress(f"{name} failed: {error}")
                    failures.append(f"{name}: {error}")
        return measure_each

    sampled = [*PROGRAMS, *CORPUS]
    return {
        "base": Experiment(passes.Lesson, on(PROGRAMS, passes.learn), passes.render_lessons),
        "passes": Experiment(passes.Sequences, on(PROGRAMS, passes.compare_methods),
                             passes.render_methods),
        "samples": Experiment(strategies.Sampled, on(sampled, strategies.sample),
                              strategies.render_sampled),
        "strategies": Experiment(strategies.Estimate, strategies.estimate,
                                 strategies.render_estimates),
        "unseen": Experiment(strategies.Unseen, on(sampled, strategies.try_unseen),
                             strategies.render_unseen),
        "loops": Experiment(loops.Contest, on(KERNELS, loops.contest), loops.render_contests),
        "designs": Experiment(loops.Timed, on(KERNELS, loops.compare_designs, loops.DESIGN_KERNELS),
                              loops.render_designs),
        "threads": Experiment(loops.Timed, on(KERNELS, loops.use_threads), loops.render_threads),
    }


def _parse_arguments(experiments: Collection[str]) -> argparse.Namespace:
    parser = study_parser("tune", "Measures slto tune. See docs/tuning-results.md.", experiments)
    add = parser.add_argument
    add("--programs", type=among([*PROGRAMS, *CORPUS, *KERNELS]), metavar="A,B",
        help=f"folders of bench/programs/* and bench/nests, or {', '.join(CORPUS)} (default: all "
        f"that an experiment takes; for designs, {','.join(loops.DESIGN_KERNELS)})")
    add("--work", type=Path, default=cache_root() / "tune", metavar="DIR",
        help="where products stay; a search whose file is there is not repeated, even with "
        "another build of slto (default: tune in the cache)")
    add("--base", type=Path, metavar="FILE",
        help="the knowledge base that base writes and passes reads (default: in the work folder)")
    add("--small", action="store_true", help="compile with -DSMALL, and work in DIR/small")
    add("--runs", type=at_least(1), metavar="N",
        help="timed runs of each build (default: 15 for passes, 9 for designs, and otherwise 3)")
    for name, least, default, purpose in (
            ("base-trials", 1, 60, "sequences that base tries on each program"),
            ("tries", 1, 20, "sequences that passes tries with each method"),
            ("sample-trials", 5, 15, "links that samples times for each small program"),
            ("loop-trials", 1, 30, "trials of each whole search of loops"),
            ("tile-trials", 1, 14, "trials of each search for tile sizes")):
        add(f"--{name}", type=at_least(least), default=default, metavar="N",
            help=f"{purpose} (default: {default})")
    arguments = parser.parse_args()
    arguments.work = made(arguments.work.absolute() / ("small" if arguments.small else ""))
    arguments.base = (arguments.base or arguments.work / "knowledge.yaml").absolute()
    return arguments
