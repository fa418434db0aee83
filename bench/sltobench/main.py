"""Puts the steps together: packages, links, measurements, report."""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from .corpus import ensure_links
from .experiment import Plan, measure_program
from .kernels import find_kernels
from .markdown import corpus_table, kernel_table
from .options import parse_arguments
from .ratios import tabulate
from .record import write_json
from .rows import CORPUS_ROWS, KERNEL_ROWS, NO_LTO, ROWS, LinkSettings, Row
from .sources import BINUTILS, GOOGLETEST, PROGRAMS, Source
from .system import CHECKOUT, BenchError, cache_root, progress

_TOOL_PACKAGES = ("binutils", "clang-22", "g++", "lld-22", "llvm-22", "make", "time", "valgrind")
_Item = TypeVar("_Item")


def main() -> int:
    try:
        _benchmark(parse_arguments())
        return 0
    except (BenchError, OSError) as error:
        progress(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        return 130


def _benchmark(arguments: argparse.Namespace) -> None:
    known = find_kernels() if arguments.kernels else PROGRAMS
    default_programs = list(BINUTILS.outputs) if arguments.quick else list(known)
    programs = _choose("program", known, arguments.programs or default_programs)
    row_names = arguments.rows or (KERNEL_ROWS if arguments.kernels else CORPUS_ROWS)
    rows = list(_choose("row", ROWS, [NO_LTO.name, *row_names]).values())
    # Not resolve(): lld tells its flavour from the name that it is run by.
    slto = arguments.slto.absolute()
    if not arguments.build_only and any(row.uses_slto for row in rows) and not slto.is_file():
        raise BenchError(f"{slto} does not exist: build it, or give --slto or --rows")
    json_path = arguments.json or cache_root() / "results.json"
    if arguments.json and not json_path.parent.is_dir():
        raise BenchError(f"--json: there is no folder {json_path.parent}")

    _install_packages(programs.values(), rows)
    links = ensure_links(programs, {row.variant for row in rows}, arguments.threads)
    if arguments.build_only:
        print(*(link.folder for link in links.values()), sep="\n")
        return

    with tempfile.TemporaryDirectory(prefix="slto-bench-") as scratch:
        plan = Plan(rows, LinkSettings(arguments.threads, slto, tuple(arguments.slto_flags)),
                    repeat=arguments.repeat or (1 if arguments.quick or arguments.kernels else 3),
                    runs=arguments.runs, cachegrind=arguments.cachegrind,
                    scratch=Path(arguments.keep or scratch).resolve())
        results = [result for program in programs for result in measure_program(
            program, {row: links[program, row.variant] for row in rows}, plan)]
        table = tabulate(results)
        print(kernel_table(table) if arguments.kernels else corpus_table(table), flush=True)
        write_json(json_path, plan, results, table)
    progress(f"wrote {json_path}")
    if failed := [f"{result.program} ({result.row.name})" for result in results if result.error]:
        raise BenchError(f"failed: {', '.join(failed)}")


def _choose(kind: str, known: Mapping[str, _Item], names: Iterable[str]) -> dict[str, _Item]:
    try:
        return {name: known[name] for name in names}
    except KeyError as error:
        raise BenchError(f"unknown {kind} {error}; choose from {', '.join(known)}") from None


def _install_packages(sources: Iterable[Source], rows: Sequence[Row]) -> None:
    # The workloads' input is compiled from GoogleTest, whichever programs are chosen.
    users: list[Source | Row] = [GOOGLETEST, *sources, *rows]
    packages = {*_TOOL_PACKAGES, *(package for user in users for package in user.packages)}
    installer = CHECKOUT / "scripts" / "install-packages"
    if subprocess.run([installer, *sorted(packages)], stdout=sys.stderr).returncode != 0:
        raise BenchError("could not install the packages that the benchmark needs")
