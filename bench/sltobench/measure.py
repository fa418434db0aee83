"""Measurements of one command or one executable."""

import hashlib
import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .system import Command, failure, run

TEXT_SECTIONS = ".text"
DEBUG_SECTIONS = ".debug_"


@dataclass(frozen=True)
class Usage:
    wall_s: float
    cpu_s: float
    peak_rss_bytes: int


def timed(command: Command, cwd: Path, env: Mapping[str, str],
          stdout: Path = Path(os.devnull)) -> Usage:
    """Runs the command with `env` as its whole environment. Its children count too."""
    # Not wait4(): a direct child's peak RSS starts from this process's own.
    with stdout.open("wb") as output, tempfile.NamedTemporaryFile("r") as report:
        start = time.perf_counter()
        result = subprocess.run(["/usr/bin/time", "-o", report.name, "-f", "%U %S %M", *command],
                                cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=output,
                                stderr=subprocess.PIPE, text=True, errors="replace")
        wall_s = time.perf_counter() - start
        if result.returncode != 0:
            raise failure(command, cwd, result.returncode,
                          result.stderr or stdout.read_text(errors="replace"))
        user_s, system_s, rss_kib = report.read().split()
    return Usage(wall_s, float(user_s) + float(system_s), int(rss_kib) * 1024)


def fine_seconds(command: Command, cwd: Path) -> tuple[float, float]:
    """Wall and CPU time, of a command too short for GNU time's steps of 10 ms."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    run(command, cwd)
    wall_s, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return wall_s, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def section_bytes(executable: Path, prefix: str) -> int:
    lines = run(["size", "-A", executable], executable.parent).splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(prefix))


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
