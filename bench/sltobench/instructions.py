"""Executed instructions, counted by cachegrind and remembered per executable and workload."""

import hashlib
import re
from pathlib import Path

from .measure import DEBUG_SECTIONS, section_bytes
from .system import BenchError, cache_root, run
from .workloads import Workload


def count_instructions(executable: Path, workload: Workload) -> int:
    key = hashlib.sha256(executable.read_bytes() + repr(workload).encode()).hexdigest()
    remembered = cache_root() / "instructions" / key
    if not remembered.exists():
        count = _cachegrind(_without_debug_info(executable), workload)
        remembered.parent.mkdir(exist_ok=True)
        remembered.write_text(str(count))
    return int(remembered.read_text())


def _without_debug_info(executable: Path) -> Path:
    """Valgrind 3.19 gives up on clang's DWARF 5."""
    if not section_bytes(executable, DEBUG_SECTIONS):
        return executable
    copy = executable.parent / "stripped" / executable.name
    copy.parent.mkdir(exist_ok=True)
    run(["llvm-objcopy-22", "--strip-debug", executable, copy], executable.parent)
    return copy


def _cachegrind(executable: Path, workload: Workload) -> int:
    # A forked child inherits its parent's counts, so only the first process is reported.
    workload.run(executable, under=[
        "valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null",
        "--child-silent-after-fork=yes", "--log-file=cachegrind.log"])
    log = (executable.parent / "cachegrind.log").read_text()
    if match := re.search(r"I\s+refs:\s+([\d,]+)", log):
        return int(match[1].replace(",", ""))
    raise BenchError(f"cachegrind gave no count for {executable}:\n{log}")
