"""Puts the steps together: packages, links, measurements, report."""

import argparse
import tempfile
from collections.abc import Mapping
from pathlib import Path

from . import chart
from .browser import ensure_browser_links
from .capture import Link
from .corpus import ensure_links
from .experiment import Plan, measure_program
from .options import check_linker, link_settings, parse_arguments
from .packages import TOOL_PACKAGES, install_packages
from .record import Record, current_conditions, read_json, write_json
from .report import report
from .rows import Row
from .sections import CORPUS, KERNELS
from .selection import Task, select_tasks
from .sources import GOLD_LIBRARY
from .system import BenchError, cache_root, exit_status, progress
from .variants import GCC

_SOURCES = {**CORPUS.programs, **KERNELS.programs}


def main() -> int:
    return exit_status(lambda: _benchmark(parse_arguments()))


def _benchmark(arguments: argparse.Namespace) -> None:
    if arguments.charts or arguments.update_docs:
        install_packages(chart.PACKAGES)
    record = read_json(arguments.from_json) if arguments.from_json else _measure(arguments)
    if record:
        report(record, arguments.charts, arguments.update_docs)
        _judge(record)


def _measure(arguments: argparse.Namespace) -> Record | None:
    tasks = select_tasks(arguments.sections, arguments.programs, arguments.rows, arguments.skip,
                         arguments.repeat)
    settings = link_settings(arguments)
    uses_slto = any(row.uses_slto for task in tasks.values() for row in task.rows)
    if not arguments.build_only and uses_slto:
        check_linker(settings)

    install_packages(_packages(tasks))
    links = {program: _ensure_links(program, task, arguments.threads)
             for program, task in tasks.items()}
    if arguments.build_only:
        print(*dict.fromkeys(link.folder for rows in links.values() for link in rows.values()),
              sep="\n")
        return None

    record = Record(current_conditions(settings), arguments.sections, [])
    json_path = arguments.json or cache_root() / "results.json"
    with tempfile.TemporaryDirectory(prefix="slto-bench-") as scratch:
        plan = Plan(settings, arguments.runs, arguments.cachegrind,
                    Path(arguments.keep or scratch).resolve())
        for program, task in tasks.items():
            record.results.extend(measure_program(program, task, links[program], plan))
            write_json(json_path, record)  # Each time, so that an interrupted run keeps its part.
    progress(f"wrote {json_path}")
    return record


def _ensure_links(program: str, task: Task, jobs: int) -> dict[Row, Link]:
    variants = {row.variant for row in task.rows}
    libraries = {variant for variant in variants if variant.is_library}
    links = {**ensure_links({program: _SOURCES[program]}, variants - libraries, jobs),
             **ensure_browser_links(libraries, jobs)}
    return {row: links[program, row.variant] for row in task.rows}


def _judge(record: Record) -> None:
    failed = []
    for result in record.results:
        name = f"{result.program} ({result.row.name})"
        # GCC's row shares neither objects nor tools with slto, so it can show no fault of slto's.
        if result.error and result.row.variant.toolchain == GCC:
            progress(f"warning: {name} failed, and has no figures")
        elif result.error:
            failed.append(name)
    if failed:
        raise BenchError(f"failed: {', '.join(failed)}")


def _packages(tasks: Mapping[str, Task]) -> set[str]:
    packages = set(TOOL_PACKAGES)
    for program, task in tasks.items():
        for row in task.rows:
            source = GOLD_LIBRARY if row.variant.is_library else _SOURCES[program]
            packages.update(source.packages, row.packages)
    return packages
