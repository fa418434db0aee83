"""What each program is given to do, and the digest of what it answers."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import astuple, dataclass
from functools import cache
from pathlib import Path

from . import sample
from .measure import Usage, timed
from .system import BENCH, Command, cache_root, run
from .variants import CLANG, NONE, Variant

# A fixed environment keeps output and instruction counts independent of the caller's.
_ENVIRONMENT = {"PATH": "/usr/bin:/bin", "LC_ALL": "C", "TZ": "UTC"}
_STDOUT = "stdout"
_PRODUCT = "product"


@dataclass(frozen=True)
class Workload:
    """Runs in the executable's folder, and leaves its output there."""
    arguments: tuple[str, ...] = ()
    outputs: tuple[str, ...] = (_STDOUT,)
    prints_pointers: bool = False  # Which differ from run to run.

    def command(self, executable: Path) -> list[str]:
        return [f"./{executable.name}", *self.arguments]

    def run(self, executable: Path, under: Command = ()) -> Usage:
        folder = executable.parent
        for name in self.outputs:
            (folder / name).unlink(missing_ok=True)
        return timed([*under, *self.command(executable)], folder, _ENVIRONMENT, folder / _STDOUT)

    def digest(self, executable: Path) -> str:
        """Of the latest run's output."""
        files = (executable.parent / name for name in self.outputs)
        output = b"".join(file.read_bytes() for file in files if file.exists())
        if self.prints_pointers:
            output = re.sub(rb"0x[0-9a-f]+", b"0x", output)
        return hashlib.sha256(output).hexdigest()


class _LibraryWorkload(Workload):
    """For a program that was built as a shared library."""

    def command(self, executable: Path) -> list[str]:
        return [str(_loader()), *super().command(executable)]


@cache
def _loader() -> Path:
    loader = cache_root() / "loader"
    run([CLANG.cc, "-O2", BENCH / "corpus" / "loader.c", "-o", loader], cache_root())
    return loader


def _assemble(inputs: Path) -> Workload:
    return Workload((str(inputs / "gtest-all.s"), "-o", _PRODUCT), (_STDOUT, _PRODUCT))


def _disassemble(inputs: Path) -> Workload:
    return Workload(("--disassemble", "--demangle", "--syms", "--dwarf=info,decodedline",
                     str(inputs / "program")))


def _link(inputs: Path) -> Workload:
    def paths(*names: str) -> list[str]:
        return [str(inputs / name) for name in names]

    return Workload(("-E", "--gc-sections", "--icf=all", "--gdb-index", "--eh-frame-hdr",
                     "-O2", "-o", _PRODUCT, *paths(*sample.STARTUP, *sample.OBJECTS),
                     "--whole-archive", *paths(sample.CXX_LIBRARY), "--no-whole-archive",
                     *paths(*sample.LIBRARIES, *sample.SHUTDOWN)), (_STDOUT, _PRODUCT))


def _debug(inputs: Path) -> Workload:
    queries = ("info functions testing::", "info types Matcher", "info variables",
               "ptype/o testing::internal::UnitTestImpl", "break testing::Test::Run",
               "disassemble/s testing::internal::UnitTestImpl::RunAllTests", "info breakpoints")
    return Workload(("-batch", "-nx", "-iex", "maint set worker-threads 0",
                     *(word for query in queries for word in ("-ex", query)),
                     str(inputs / "program")))


_ON_SAMPLE: dict[str, Callable[[Path], Workload]] = {
    "as": _assemble, "objdump": _disassemble, "gold": _link, "gdb": _debug}


def workload_for(program: str, variant: Variant = NONE) -> Workload:
    if variant.is_library:
        return _LibraryWorkload(*astuple(workload_for(program)))
    if program in _ON_SAMPLE:
        return _ON_SAMPLE[program](sample.ensure_sample())
    if program == "googlemock":
        return Workload(("--gtest_print_time=0",), prints_pointers=True)
    return Workload()  # A kernel carries its own input.
