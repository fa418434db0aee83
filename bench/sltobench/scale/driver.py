"""Compiles the generated program's main, which knows what each copy must write."""

import json
import tempfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..corpus import ensure_links
from ..rows import NO_LTO, LinkSettings, replay
from ..sources import PROGRAMS
from ..system import BENCH, run
from ..variants import CLANG, NONE
from ..workloads import workload_for


def compile_driver(mains: Mapping[str, str], folder: Path, settings: LinkSettings) -> str:
    """`mains` gives the corpus program of each copy's entry point. Returns the object's name."""
    expectations = {program: _expectation(program, settings) for program in set(mains.values())}
    declarations = [f'int copy{number}(int, char **) __asm__("{symbol}");'
                    for number, symbol in enumerate(mains)]
    checks = [f'  {{"{program} ({symbol})", copy{number}, {expectations[program]}}},'
              for number, (symbol, program) in enumerate(mains.items())]
    (folder / "checks.inc").write_text(
        "\n".join([*declarations, "static const struct Check checks[] = {", *checks, "};\n"]))
    run([CLANG.cc, "-O2", "-I.", "-c", BENCH / "generator" / "driver.c", "-o", "driver.o"], folder)
    return "driver.o"


def _expectation(program: str, settings: LinkSettings) -> str:
    """The workload, and the checksum of the non-LTO build's output, as fields of a Check."""
    link = ensure_links({program: PROGRAMS[program]}, [NONE], settings.threads)[program, NONE]
    workload = workload_for(program)
    with tempfile.TemporaryDirectory(prefix="slto-bench-") as scratch:
        reference = Path(scratch) / program
        replay(NO_LTO, link, settings, reference)
        workload.run(reference)
        crc = zlib.crc32(b"".join((reference.parent / name).read_bytes()
                                  for name in workload.outputs))
    return f"{_array(workload.command(reference))}, {_array(workload.outputs)}, {crc}u"


def _array(strings: Iterable[str]) -> str:
    return f"(char *[]){{{', '.join(json.dumps(each, ensure_ascii=False) for each in strings)}, 0}}"
