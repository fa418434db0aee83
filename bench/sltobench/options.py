"""The command line."""

import argparse
import math
import os
import shlex
from collections.abc import Callable, Collection
from pathlib import Path

from .rows import LinkSettings
from .sections import CORPUS, KERNELS, SECTIONS, Section
from .sources import BINUTILS
from .system import CHECKOUT, BenchError, cache_root


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/run", description="Compares slto with stock LTO. See docs/performance.md.")
    add = parser.add_argument
    sections = parser.add_mutually_exclusive_group().add_argument
    sections("--sections", type=_sections, default=[CORPUS], metavar="A,B",
             help=f"any of {', '.join(SECTIONS)} (default: {CORPUS.name})")
    sections("--all", dest="sections", action="store_const", const=list(SECTIONS.values()),
             help="every section")
    sections("--kernels", dest="sections", action="store_const", const=[KERNELS],
             help="only the small programs")
    add("--quick", action="store_true", help="only as, objdump and gold, each linked once")
    add("--programs", type=name_list, default=[], metavar="A,B",
        help=f"any of {', '.join(CORPUS.programs)}, or folders of bench/kernels")
    add("--rows", type=name_list, default=[], metavar="A,B",
        help="only these rows, and none, which is the reference. By section: " + "; ".join(
            f"{name}: {', '.join(row.name for row in section.all_rows)}"
            for name, section in SECTIONS.items()))
    add("--skip", type=name_list, default=[], metavar="A,B", help="rows to leave out")
    add("--repeat", type=at_least(1), metavar="N",
        help="links per row (default: 3, or 1 with --quick and for kernels)")
    add("--runs", type=at_least(0), default=5, metavar="N",
        help="workload runs per row; 0 also skips the check and cachegrind (default: 5)")
    add("--no-cachegrind", dest="cachegrind", action="store_false",
        help="do not count executed instructions")
    add_linker_options(parser)
    add("--json", type=Path, metavar="FILE",
        help="where to write the JSON (default: results.json in the cache)")
    add("--keep", type=Path, metavar="DIR",
        help="leave executables and their output in DIR/PROGRAM/ROW")
    add("--build-only", action="store_true", help="build the links and print their folders")
    add("--from-json", type=Path, metavar="FILE", help="measure nothing; report an earlier run")
    add("--charts", type=Path, metavar="DIR", help="draw the charts there, as SVG")
    add("--update-docs", action="store_true",
        help="rewrite the measured sections' tables and charts in docs/performance.md")
    arguments = parser.parse_args()
    if arguments.quick:
        if arguments.sections == [KERNELS]:
            parser.error("--quick is a part of the corpus, and cannot go with --kernels")
        arguments.programs = arguments.programs or [
            program for program in BINUTILS.outputs
            if any(program in section.programs for section in arguments.sections)]
        arguments.repeat = arguments.repeat or 1
    for folder in (arguments.json and arguments.json.parent, arguments.charts):
        if folder and not folder.is_dir():
            parser.error(f"there is no folder {folder}")
    return arguments


def _sections(text: str) -> list[Section]:
    try:
        return [SECTIONS[name] for name in dict.fromkeys(name_list(text))]
    except KeyError as error:
        raise argparse.ArgumentTypeError(
            f"unknown section {error}; choose from {', '.join(SECTIONS)}") from None


def add_linker_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--threads", type=at_least(1), default=len(os.sched_getaffinity(0)), metavar="N",
        help="threads for every linker and for compiling (default: all cores)")
    add("--slto", type=Path, default=CHECKOUT / "build/bin/ld.slto", metavar="PATH",
        help="the linker to measure (default: build/bin/ld.slto)")
    add("--slto-flags", type=shlex.split, default=[], metavar="FLAGS",
        help="more flags for it, written as --slto-flags='--a --b'")


def link_settings(arguments: argparse.Namespace) -> LinkSettings:
    # Not resolve(): lld tells its flavour from the name that it is run by.
    return LinkSettings(arguments.threads, arguments.slto.absolute(), tuple(arguments.slto_flags))


def check_linker(settings: LinkSettings) -> None:
    if not settings.slto.is_file():
        raise BenchError(f"{settings.slto} does not exist: build it, or give --slto")


def check_json_folder(json_path: Path) -> None:
    """Makes the cache, which is the default folder."""
    cache_root().mkdir(parents=True, exist_ok=True)
    if not json_path.parent.is_dir():
        raise BenchError(f"--json: there is no folder {json_path.parent}")


def name_list(text: str) -> list[str]:
    return text.split(",")


def at_least(minimum: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if int(text) < minimum:
            raise argparse.ArgumentTypeError(f"must be at least {minimum}")
        return int(text)
    return count


def counts(text: str) -> list[int]:
    return [at_least(1)(word) for word in name_list(text)]


def among(known: Collection[str]) -> Callable[[str], list[str]]:
    def names(text: str) -> list[str]:
        chosen = list(dict.fromkeys(name_list(text)))
        if not chosen or not set(chosen) <= set(known):
            raise argparse.ArgumentTypeError(f"choose from {', '.join(known)}")
        return chosen
    return names


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError("must be above 0")
    return float(text)
